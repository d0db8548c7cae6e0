#include "content/sharing.h"

#include "content/sessions.h"

#include <stdio.h>
#include <string.h>

static void note_miss(void *has_strayed, const PerchMiss *miss) {
    *(bool *)has_strayed |=
        strcmp(miss->actual.name, "x") == 0 || strcmp(miss->actual.name, "y") == 0;
}

// Plays it through, and writes its timed lines with an expectation of what it has come to.
static bool play(PerchSession *session, PerchSpan lap, PerchBytes *lines) {
    PerchRun *run = session->run;
    bool has_strayed = false;
    session->missed = note_miss;
    session->user = &has_strayed;
    session->unseen = true;
    while (run->tick < perch_session_length(session) && !run->next_level) {
        perch_session_tick(session, NULL);
    }
    session->missed = NULL;
    session->user = NULL;
    PerchWriter out;
    PerchObservation observation;
    perch_writer_start(&out, perch_sink_bytes, lines);
    for (; lap.length; perch_span_skip(&lap, "\n")) {
        PerchSpan line = perch_span_take_until(&lap, "\n");
        PerchSpan rest = line;
        perch_span_take_word(&rest);
        PerchSpan word = perch_span_take_word(&rest);
        if (!perch_span_is(word, "expect") && !perch_span_is(word, "end")) {
            perch_write_span(&out, line);
            perch_write(&out, "\n");
        }
    }
    perch_run_observe(run, &observation);
    int kept = 0;
    for (int i = 0; i < observation.count; i++) {
        const char *name = observation.items[i].name;
        if (strcmp(name, "score") == 0 || strcmp(name, "x") == 0 || strcmp(name, "y") == 0) {
            observation.items[kept++] = observation.items[i];
        }
    }
    observation.count = kept;
    perch_write_format(&out, "%d %s", run->tick, kept ? "expect" : "end");
    perch_clauses_write(&out, &observation);
    perch_writer_flush(&out);
    return !has_strayed && run->tick == perch_session_length(session);
}

// The name of the shipped tuning that has just a run's values, or NULL.
static const char *tuning_of(const PerchContent *content, const PerchRun *run) {
    const PerchGame *game = content->game;
    for (int i = -1; i < game->presets.count; i++) {
        PerchOverrides overrides = {.tuning = i < 0 ? NULL : game->presets.items[i].name};
        PerchSetup setup;
        if (perch_setup_read(content, NULL, &overrides, &setup, &(PerchError){0}) &&
            perch_values_equal(game->tunables, &setup.tuning, &run->setup.tuning)) {
            return i < 0 ? "default" : overrides.tuning;
        }
    }
    return NULL;
}

// NULL if all is well.
static const char *encode(const PerchContent *content, PerchSession *session, PerchSpan lap,
                          PerchLinkCode *code) {
    const PerchRun *run = session->run;
    const char *level = run->game->maps || run->game->make_map ? run->level->shipped_name : "-";
    const char *tuning = tuning_of(content, run);
    if (!tuning || !level[0] || !perch_link_may_name(level)) {
        return "its tuning or its level does not come with the game";
    }
    if (perch_session_length(session) > PERCH_MOST_LINK_TICKS) {
        return "it is too long";
    }
    PerchPath header =
        perch_path_format("%s %u %llu %s %s", run->game->name, (unsigned)perch_link_version(run),
                          (unsigned long long)run->setup.seed, tuning, level);
    PerchBytes lines = {0};
    const char *trouble = !play(session, lap, &lines) ? "it depends on how the run before it went"
                          : !perch_link_encode(header.text, perch_bytes_span(lines), code)
                              ? "it is too long"
                              : NULL;
    perch_bytes_free(&lines);
    return trouble;
}

bool perch_link_make(const PerchContent *content, PerchSpan lap, PerchLinkText *link,
                     PerchError *error) {
    PerchContent quiet = perch_content_quiet(content);
    PerchReplay replay;
    PerchSetup setup;
    PerchLinkCode code;
    if (!perch_replay_read(content->game, lap, "lap", &replay, error)) {
        return false;
    }
    if (!replay.length || !perch_setup_read(&quiet, &replay, &(PerchOverrides){0}, &setup, error)) {
        perch_replay_free(&replay);
        return PERCH_FAIL(error, PERCH_NOWHERE,
                          "no link can hold this run: it is too long, or its level is gone");
    }
    setup.carry = NULL;
    setup.is_placed = false;
    PerchSession *session = perch_session_open(&quiet, &setup, &replay, error);
    const char *trouble =
        session ? encode(&quiet, session, lap, &code) : "its level cannot be loaded";
    perch_session_close(session);
    snprintf(link->text, sizeof link->text, "%.1000s" PERCH_LINK_MARK "%s",
             content->game->address ? content->game->address : "", trouble ? "" : code.text);
    return !trouble || PERCH_FAIL(error, PERCH_NOWHERE, "no link can hold this run: %s", trouble);
}
