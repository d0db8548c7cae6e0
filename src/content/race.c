#include "content/race.h"

#include "content/links.h"

#include <string.h>

enum { LONGEST_RACE = 1000000 }; // In ticks. What comes after is left out.

static void note_miss(void *race, const PerchMiss *miss) {
    ((PerchRace *)race)->has_strayed = true;
}

static void add_lap(PerchRace *race, PerchLap lap) {
    if (!race->laps.size || perch_lap_beats(lap.result, race->best.result)) {
        race->best = lap;
    }
    perch_bytes_append(&race->laps, &lap, sizeof lap);
}

static void list_laps(PerchRace *race) {
    PerchSession *session = race->session;
    PerchRun *run = session->run;
    PerchLaps laps = {0};
    perch_laps_begin(&laps, run);
    while (run->tick < perch_int_min(perch_session_length(session), LONGEST_RACE) &&
           perch_session_is_ready(session)) {
        perch_session_tick(session, NULL);
        if (run->failed) {
            break;
        }
        if (perch_laps_follow(&laps, run) & PERCH_LAP_ENDED) {
            add_lap(race, *perch_laps_ended(&laps));
            if (session->playback->replay->link_version) { // Whatever else it holds, it is one lap.
                return;
            }
        }
    }
    if (!laps.current.is_over) {
        PerchLap last = perch_laps_so_far(&laps, run);
        perch_bytes_free(&last.text);
        add_lap(race, last);
    }
}

bool perch_race_open(PerchRace *race, const PerchContent *content, const char *file,
                     PerchError *error) {
    PerchContent quiet = perch_content_quiet(content);
    quiet.monitor = NULL;
    perch_race_close(race);
    PerchSession *session = perch_session_load(&quiet, file, &(PerchOverrides){0}, error);
    if (!session || !perch_session_check_names(session, error)) {
        perch_session_close(session);
        return false;
    }
    *race = (PerchRace){session, .has_strayed = perch_link_is_outdated(session),
                        .ghost = {session->run, perch_run_new_canvas(session->run, NULL)}};
    session->missed = note_miss;
    session->user = race;
    session->unseen = true;
    list_laps(race);
    session->missed = NULL;
    session->unseen = false;
    perch_session_rewind(session);
    return true;
}

void perch_race_close(PerchRace *race) {
    perch_session_close(race->session);
    perch_canvas_free(race->ghost.canvas);
    perch_bytes_free(&race->laps);
    *race = (PerchRace){0};
}

static bool is_same_level(const PerchLap *a, const PerchLap *b) {
    return !a->level || (b->level && strcmp(a->level->name, b->level->name) == 0);
}

static void run_to(PerchRace *race, int tick) {
    while (race->session->run->tick < tick && !race->session->run->failed) {
        perch_session_tick(race->session, NULL);
    }
}

static int start_of(const PerchLap *lap) {
    return lap->offset + lap->result.waited;
}

// Of the same level, one of the same seed comes first, and then the better.
void perch_race_meet(PerchRace *race, const PerchLap *own) {
    const PerchLap *laps = (const PerchLap *)(const void *)race->laps.data;
    const PerchLap *found = NULL;
    for (size_t i = 0; i < race->laps.size / sizeof *laps; i++) {
        int nearer = found ? (laps[i].result.seed == own->result.seed) -
                                 (found->result.seed == own->result.seed)
                           : 1;
        if (is_same_level(&laps[i], own) &&
            (nearer > 0 || (!nearer && perch_lap_beats(laps[i].result, found->result)))) {
            found = &laps[i];
        }
    }
    race->lap = found;
    if (found && race->session->run->tick > start_of(found)) {
        perch_session_rewind(race->session);
    }
    if (found) {
        run_to(race, start_of(found));
        race->ghost.stands_still = true;
    }
}

void perch_race_keep_up(PerchRace *race, const PerchLap *own, int tick) {
    const PerchLap *lap = race->lap;
    if (lap && tick > start_of(own)) {
        int due = start_of(lap) + tick - start_of(own);
        race->ghost.stands_still = due > lap->offset + lap->result.ticks;
        run_to(race, perch_int_min(due, lap->offset + lap->result.ticks));
    }
}

PerchFrameGhost *perch_race_ghost(PerchRace *race, PerchRun *own) {
    if (!race->lap || race->session->run->level != race->lap->level) {
        return NULL;
    }
    race->ghost.hero = own->level ? perch_run_hero(race->session->run) : 0;
    race->ghost.own_hero = own->level ? perch_run_hero(own) : 0;
    race->ghost.is_drawn = false;
    return &race->ghost;
}
