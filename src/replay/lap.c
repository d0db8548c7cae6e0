#include "replay/lap.h"

#include "base/number.h"
#include "level/levels.h"
#include "replay/recorder.h"

#include <math.h>

enum { ROOM = 256 << 10 }; // Some 9,000 presses.
enum { NEAR = 64 };        // In pixels.

static bool keep(void *user, const void *data, size_t size) {
    PerchBytes *text = &((PerchLaps *)user)->current.text;
    bool fits = text->size + size < text->capacity;
    if (fits) {
        perch_bytes_append(text, data, size);
    }
    text->size = fits ? text->size : 0;
    return fits;
}

void perch_laps_open(PerchLaps *laps) {
    perch_bytes_reserve(&laps->current.text, ROOM);
    perch_bytes_reserve(&laps->previous.text, ROOM);
}

void perch_laps_close(PerchLaps *laps) {
    perch_bytes_free(&laps->current.text);
    perch_bytes_free(&laps->previous.text);
}

float perch_lap_observed(PerchRun *run, const char *name) {
    PerchObservation observation;
    float number = 0;
    perch_run_observe(run, &observation);
    return perch_observation_number(&observation, name, &number) && isfinite(number) ? number : 0;
}

uint32_t perch_lap_version(const PerchRun *run) {
    uint32_t sum = run->level && run->game->maps ? perch_level_checksum(run->level) : 0;
    for (const PerchOverride *own = run->level ? run->level->overrides : NULL; own;
         own = own->next) {
        sum = perch_hash_text(sum + (uint32_t)own->tunable, perch_number_text(own->value).text);
    }
    for (int i = 0; i < run->game->tunables.count; i++) {
        sum += perch_hash_text(perch_hash_text(PERCH_HASH_START, run->game->tunables.items[i].name),
                               perch_number_text(run->tuning.of[i]).text);
    }
    return sum;
}

static PerchVec2 place_of(PerchRun *run) {
    return (PerchVec2){perch_lap_observed(run, "x"), perch_lap_observed(run, "y")};
}

// A lap from a checkpoint is another course. The grid is coarse and off the tiles', since the hero
// may have moved for a tick.
static uint32_t course_of(PerchRun *run) {
    uint32_t course = perch_lap_version(run);
    if (!run->game->maps && !run->game->make_map) {
        return course;
    }
    PerchVec2 place = place_of(run);
    int column = perch_floor((place.x + 4) / NEAR);
    int row = perch_floor((place.y + 4) / NEAR);
    return perch_hash_text(course + (uint32_t)column * 65599 + (uint32_t)row, run->level->name);
}

static void begin(PerchLaps *laps, PerchRun *run, const PerchSetup *setup, int offset,
                  float score) {
    PerchBytes room = laps->current.text;
    if (laps->current.is_over && laps->current.result.first_press) {
        room = laps->previous.text;
        laps->previous = laps->current;
    }
    room.size = 0;
    laps->current = (PerchLap){
        {setup->seed},          run->level,  offset, course_of(run), .score_before = score,
        .start = place_of(run), .text = room};
    laps->last = (PerchInput){0};
    perch_writer_start(&laps->out, keep, laps);
    const PerchLevel *level = run->game->maps || run->game->make_map ? run->level : NULL;
    if (room.capacity) {
        perch_write_format(&laps->out, "%*s\n", PERCH_LAP_HEADING - 1, "");
        perch_record_header(&laps->out, run, setup,
                            !level                   ? NULL
                            : level->shipped_name[0] ? level->shipped_name
                                                     : level->real_path);
    }
}

void perch_laps_begin(PerchLaps *laps, PerchRun *run) {
    PerchSetup setup = run->setup;
    setup.carry = run->carry;
    begin(laps, run, &setup, 0, perch_lap_observed(run, "score"));
}

// `score` is the one before its first tick.
static void begin_later(PerchLaps *laps, PerchRun *run, uint64_t seed, const void *carry,
                        int offset, float score) {
    PerchSetup setup = {seed, run->tuning, carry};
    begin(laps, run, &setup, offset, score);
}

static void write_end(PerchLap *lap, PerchRun *run, PerchWriter *out) {
    lap->result.score = perch_lap_observed(run, "score") - lap->score_before;
    lap->is_over = true;
    perch_record_expectation(out, run, lap->result.ticks);
    perch_record_stop(out, lap->result.ticks);
}

static void take_tick(PerchLaps *laps, PerchRun *run) {
    PerchLapResult *result = &laps->current.result;
    PerchInput input = run->input;
    input.from_save = NULL;
    result->ticks++;
    for (int player = 0; !result->first_press && player < PERCH_MAX_PLAYERS; player++) {
        const PerchPlayerInput *own = &input.of[player];
        bool has_acted = own->pressed || (!run->game->waits_for_press && own->held) ||
                         own->axes[0] != 0 || own->axes[1] != 0;
        result->first_press = has_acted ? result->ticks : 0;
    }
    result->waited += run->game->waits_for_press && !result->first_press;
    perch_record_input(&laps->out, run->game, result->ticks, &laps->last, &input);
    laps->last = input;
}

// To leave a level by the way in, with nothing gained, is not to finish it.
static bool has_turned_back(const PerchLap *lap, PerchRun *run) {
    PerchVec2 way = perch_vec2_subtract(place_of(run), lap->start);
    return (lap->start.x != 0 || lap->start.y != 0) && perch_vec2_length(way) < NEAR &&
           perch_lap_observed(run, "score") <= lap->score_before;
}

// In a level, to lose is only to try again.
unsigned perch_laps_follow(PerchLaps *laps, PerchRun *run) {
    PerchLap *lap = &laps->current;
    const PerchEvent *round = NULL;
    unsigned news = 0;
    for (int i = 0; i < run->event_count; i++) {
        round = run->events[i].type == PERCH_EVENT_ROUND ? &run->events[i] : round;
    }
    if (run->level && run->level_tick == run->tick) {
        begin_later(laps, run, run->setup.seed, run->crossing, run->tick - 1,
                    lap->score_before + lap->result.score);
        news = PERCH_LAP_BEGAN;
    }
    if (!lap->is_over) {
        take_tick(laps, run);
        bool has_lost = perch_run_emitted(run, PERCH_EVENT_LOST);
        lap->result.is_finished = perch_run_emitted(run, PERCH_EVENT_WON) ||
                                  (run->next_level && !has_lost && !has_turned_back(lap, run));
        if (lap->result.is_finished || run->next_level || round || (has_lost && !run->game->maps)) {
            write_end(lap, run, &laps->out);
            news |= PERCH_LAP_ENDED;
        }
    }
    if (round) {
        begin_later(laps, run, round->seed, run->state, run->tick,
                    perch_lap_observed(run, "score"));
        news |= PERCH_LAP_BEGAN;
    }
    return news;
}

const PerchLap *perch_laps_ended(const PerchLaps *laps) {
    return laps->current.is_over ? &laps->current : &laps->previous;
}

PerchLap perch_laps_so_far(PerchLaps *laps, PerchRun *run) {
    PerchWriter out;
    perch_writer_flush(&laps->out);
    PerchLap lap = laps->current;
    lap.text = (PerchBytes){0};
    perch_bytes_append(&lap.text, perch_bytes_span(laps->current.text).start,
                       laps->current.text.size);
    perch_writer_start(&out, lap.text.size ? perch_sink_bytes : NULL, &lap.text);
    if (!lap.is_over) {
        write_end(&lap, run, &out);
    }
    return lap;
}

bool perch_lap_beats(PerchLapResult result, PerchLapResult other) {
    return result.is_finished != other.is_finished ? result.is_finished
           : result.is_finished ? result.ticks - result.waited < other.ticks - other.waited
                                : result.score > other.score;
}
