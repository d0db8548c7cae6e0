// `verify`: holding replays to their expectations, or bringing those up to date.
#include "base/memory.h"
#include "cli/cli.h"
#include "content/race.h"
#include "content/sessions.h"
#include "output/output.h"
#include "replay/replay_update.h"
#include "selfcheck/selfcheck.h"

#include <string.h>

enum { MISSES_SHOWN = 12 };

typedef struct Trial {
    const PerchCli *cli;
    const PerchOverrides *overrides;
    PerchSession *session;
    PerchObserved *updates; // With --update, one for each cue.
    int updated, missed;
    int first_miss; // Its tick.
} Trial;

static void note_miss(void *user, const PerchMiss *miss) {
    Trial *trial = user;
    const PerchReplay *replay = trial->session->playback->replay;
    trial->first_miss = trial->first_miss ? trial->first_miss : miss->tick;
    // One value cannot stand for all the ticks of a range, so such a line is left to its author.
    bool updated = trial->updates && miss->cue->first == miss->cue->last;
    if (updated) {
        trial->updates[miss->cue - replay->cues] = miss->actual;
        trial->updated++;
    }
    if (updated || ++trial->missed <= MISSES_SHOWN) {
        PerchError message;
        perch_miss_describe(replay, miss, &message);
        perch_report_write(trial->cli->out, "", updated ? "updated" : "failed", &message);
    }
}

// The header stays as it is, so values that came from the command line are not in the file.
static void warn_of_overrides(const Trial *trial, const char *file) {
    if (trial->overrides->has_seed || perch_changes_any(&trial->overrides->sets)) {
        perch_warner_say(trial->cli->content.warner, perch_place_of(file),
                         "it may now hold only with the same --seed, --tuning and --set");
    }
}

static bool rewrite(const Trial *trial, const char *file, PerchError *error) {
    const PerchReplay *replay = trial->session->playback->replay;
    const PerchLevels *levels = trial->session->run->setup.levels;
    PerchSpan old = perch_bytes_span(replay->text);
    if (strcmp(file, "-") == 0) {
        PerchOutput output;
        if (!perch_output_open(&output, PERCH_FILE_REPLAY, file, error)) {
            return false;
        }
        perch_replay_update(replay, old, trial->updates, levels, &output.writer);
        return perch_output_close(&output, error);
    }
    if (!trial->updated) {
        return true;
    }
    PerchBytes text = {0};
    PerchWriter writer;
    perch_writer_start(&writer, perch_sink_bytes, &text);
    perch_replay_update(replay, old, trial->updates, levels, &writer);
    perch_writer_flush(&writer);
    bool done = perch_file_replace(file, text.data, text.size, error);
    perch_bytes_free(&text);
    return done;
}

static void write_verdict(const Trial *trial, const char *file) {
    const PerchReplay *replay = trial->session->playback->replay;
    long long checks = 0;
    for (int i = 0; i < replay->cue_count; i++) {
        const PerchCue *cue = &replay->cues[i];
        checks += cue->kind == PERCH_CUE_EXPECT ? (cue->last - cue->first) / cue->every + 1 : 0;
    }
    PerchError verdict;
    PerchPlace place = perch_place_of(file);
    if (!checks) {
        perch_warner_say(trial->cli->content.warner, place,
                         "it has no expect lines, so it cannot fail");
    }
    if (trial->missed) {
        perch_error_set(&verdict, place, "FAILED: %d of %lld expectations%s", trial->missed, checks,
                        trial->updates ? "; --update leaves those with a range of ticks" : "");
    } else if (trial->updated) {
        warn_of_overrides(trial, file);
        perch_error_set(&verdict, place, "rewrote %d of %lld expectations", trial->updated, checks);
    } else {
        perch_error_set(&verdict, place, "ok: %lld expectations in %d ticks", checks,
                        replay->length);
    }
    perch_report_write(trial->cli->out, "", NULL, &verdict);
}

static bool hold_trial(Trial *trial, const char *file, PerchError *error) {
    const PerchCli *cli = trial->cli;
    PerchSession *session = perch_session_load(&cli->content, file, trial->overrides, error);
    trial->session = session;
    if (!session || !perch_session_check_names(session, error)) {
        return false;
    }
    const PerchReplay *replay = session->playback->replay;
    if (!replay->text.size) {
        return PERCH_FAIL(error, perch_place_of(file), "the file is empty");
    }
    if (cli->options.update && replay->link_version) {
        return PERCH_FAIL(error, perch_place_of("--update"), "cannot rewrite a link");
    }
    if (cli->options.update) {
        trial->updates = perch_allocate((size_t)replay->cue_count, sizeof *trial->updates);
    }
    session->event_log = cli->options.log ? cli->out : NULL;
    session->missed = note_miss;
    session->user = trial;
    session->unseen = true;
    perch_session_begin(session);
    while (session->run->tick < replay->length) {
        perch_session_tick(session, NULL);
        if (session->run->failed) {
            *error = session->run->failure;
            return false;
        }
    }
    if (trial->updates && !rewrite(trial, file, error)) {
        return false;
    }
    write_verdict(trial, replay->link_version ? replay->file.text : file);
    PerchRace race = {0};
    if (replay->link_version && perch_race_open(&race, &cli->content, file, error)) {
        perch_write_format(cli->out, "Its score is %s.\n",
                           perch_number_text(race.best.result.score).text);
        perch_race_close(&race);
    }
    return true;
}

static PerchExit verify(const PerchCli *cli, const PerchOverrides *overrides, const char *file,
                        PerchSelfcheck *check) {
    Trial trial = {cli, overrides};
    PerchError error;
    bool ok = hold_trial(&trial, file, &error);
    perch_writer_flush(cli->out);
    if (ok && trial.first_miss) {
        perch_explain_miss(cli, check, trial.session, trial.first_miss);
    }
    free(trial.updates);
    perch_session_close(trial.session);
    return !ok ? perch_cli_fail(cli, &error) : trial.missed ? PERCH_EXIT_NO : PERCH_EXIT_DONE;
}

PerchExit perch_command_verify(const PerchCli *cli) {
    // --tuning is read once for all the replays, since a pipe has nothing to give a second time.
    PerchOverrides settled = cli->options.overrides;
    PerchError error;
    if (!perch_tunings_read_overrides(&cli->content, &settled, &settled.sets, &error)) {
        return perch_cli_fail(cli, &error);
    }
    settled.tuning = NULL;
    PerchExit worst = PERCH_EXIT_DONE;
    PerchSelfcheck *check = perch_selfcheck_new(cli->content.game);
    for (int i = 0; i < cli->options.file_count; i++) {
        PerchExit code = verify(cli, &settled, cli->options.files[i], check);
        worst = code > worst ? code : worst;
    }
    perch_selfcheck_free(check);
    return worst;
}
