// `verify`: holding replays to their expectations, or bringing those up to date.
#include "app/launch.h"
#include "app/outputs.h"
#include "app/report.h"
#include "app/tunings.h"
#include "run/replay_update.h"

#include <stdlib.h>
#include <string.h>

enum { MISSES_SHOWN = 12 };

typedef struct Trial {
    const PerchApp *app;
    PerchLaunch launch;
    PerchObserved *updates; // With --update, one for each cue.
    int updated, missed;
} Trial;

static void note_miss(void *user, const PerchMiss *miss) {
    Trial *trial = user;
    const PerchReplay *replay = &trial->launch.replay;
    // One value cannot stand for all the ticks of a range, so such a line is left to its author.
    bool updated = trial->updates && miss->cue->first == miss->cue->last;
    if (updated) {
        trial->updates[miss->cue - replay->cues] = miss->actual;
        trial->updated++;
    }
    if (updated || ++trial->missed <= MISSES_SHOWN) {
        PerchError message;
        perch_miss_describe(replay, miss, &message);
        perch_report_write(trial->app->out, "", updated ? "updated" : "failed", &message);
    }
}

// The header stays as it is, so values that came from the command line are not in the file.
static void warn_of_overrides(const PerchApp *app, const char *file) {
    bool overridden = app->options.has_seed;
    for (int i = 0; i < app->game->tunables.count; i++) {
        overridden = overridden || app->options.sets.given[i];
    }
    if (overridden) {
        perch_warner_say(app->warner, perch_place_of(file),
                         "it may now hold only with the same --seed, --tuning and --set");
    }
}

static bool rewrite(const Trial *trial, const char *file, PerchError *error) {
    const PerchLaunch *launch = &trial->launch;
    PerchSpan old = perch_bytes_span(launch->text);
    if (strcmp(file, "-") == 0) {
        PerchOutput output;
        if (!perch_output_open(&output, PERCH_FILE_REPLAY, file, error)) {
            return false;
        }
        perch_replay_update(&launch->replay, old, trial->updates, launch->run->setup.levels,
                            &output.writer);
        return perch_output_close(&output, error);
    }
    if (!trial->updated) {
        return true;
    }
    PerchBytes text = {0};
    PerchWriter writer;
    perch_writer_start(&writer, perch_sink_bytes, &text);
    perch_replay_update(&launch->replay, old, trial->updates, launch->run->setup.levels, &writer);
    bool done = (perch_writer_flush(&writer) ||
                 PERCH_FAIL(error, perch_place_of(file), "not enough memory to rewrite it")) &&
                perch_file_replace(file, text.data, text.size, error);
    perch_bytes_free(&text);
    return done;
}

static void write_verdict(const Trial *trial, const char *file) {
    const PerchReplay *replay = &trial->launch.replay;
    long long checks = 0;
    for (int i = 0; i < replay->cue_count; i++) {
        const PerchCue *cue = &replay->cues[i];
        checks += cue->kind == PERCH_CUE_EXPECT ? (cue->last - cue->first) / cue->every + 1 : 0;
    }
    PerchError verdict;
    PerchPlace place = perch_place_of(file);
    if (!checks) {
        perch_warner_say(trial->app->warner, place, "it has no expect lines, so it cannot fail");
    }
    if (trial->missed) {
        perch_error_set(&verdict, place, "FAILED: %d of %lld expectations%s", trial->missed, checks,
                        trial->updates ? "; --update leaves those with a range of ticks" : "");
    } else if (trial->updated) {
        warn_of_overrides(trial->app, file);
        perch_error_set(&verdict, place, "rewrote %d of %lld expectations", trial->updated, checks);
    } else {
        perch_error_set(&verdict, place, "ok: %lld expectations in %d ticks", checks,
                        replay->length);
    }
    perch_report_write(trial->app->out, "", NULL, &verdict);
}

static bool hold_trial(Trial *trial, const char *file, PerchError *error) {
    const PerchApp *app = trial->app;
    PerchLaunch *launch = &trial->launch;
    if (!perch_launch_open(app, file, launch, error) ||
        !perch_launch_check_expectations(launch, error)) {
        return false;
    }
    if (!launch->text.size) {
        return PERCH_FAIL(error, perch_place_of(file), "the file is empty");
    }
    if (app->options.update) {
        trial->updates = calloc((size_t)launch->replay.cue_count + 1, sizeof *trial->updates);
        if (!trial->updates) {
            return PERCH_FAIL(error, perch_place_of(file), "not enough memory to rewrite it");
        }
    }
    PerchSession session = perch_launch_session(app, launch);
    session.missed = note_miss;
    session.user = trial;
    session.unseen = true;
    perch_session_begin(&session);
    while (launch->run->tick < launch->replay.length) {
        perch_session_tick(&session, NULL);
        if (launch->run->failed) {
            *error = launch->run->failure;
            return false;
        }
    }
    if (trial->updates && !rewrite(trial, file, error)) {
        return false;
    }
    write_verdict(trial, file);
    return true;
}

static PerchExit verify(const PerchApp *app, const char *file) {
    Trial trial = {app};
    PerchError error;
    bool sound = hold_trial(&trial, file, &error);
    perch_writer_flush(app->out);
    free(trial.updates);
    perch_launch_close(&trial.launch);
    return !sound ? perch_app_fail(app, &error) : trial.missed ? PERCH_EXIT_NO : PERCH_EXIT_DONE;
}

PerchExit perch_command_verify(const PerchApp *app) {
    // --tuning is read once for all the replays, since a pipe has nothing to give a second time.
    PerchApp settled = *app;
    PerchError error;
    if (!perch_tunings_read_overrides(app, &settled.options.sets, &error)) {
        return perch_app_fail(app, &error);
    }
    settled.options.tuning = NULL;
    PerchExit worst = PERCH_EXIT_DONE;
    for (int i = 0; i < app->options.file_count; i++) {
        PerchExit code = verify(&settled, app->options.files[i]);
        worst = code > worst ? code : worst;
    }
    return worst;
}
