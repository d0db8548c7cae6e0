// `selfcheck`: whether the game's code repeats exactly, over a replay or over made-up input.
#include "cli/cli.h"
#include "content/assets.h"
#include "output/output.h"
#include "platform/system.h"
#include "platform/timer.h"
#include "replay/recorder.h"
#include "selfcheck/tester.h"

#include <stdlib.h>

// One long run, and short ones from the next seeds, since random play seldom survives for long.
enum { LONG_TICKS = 3600, SHORT_TICKS = 600, SHORT_RUNS = 4, SHRINKING_PATIENCE_MS = 250 };
enum { TICKS_AFTER_SCRIPT = 20 }; // Some calls are not made, or not checked, in every tick.
// Cutting input down takes the shorter time, unless a slow machine has played too little in it.
static const int64_t SHRINKING_NS = 5000000000, LONGEST_SHRINKING_NS = 60000000000;
enum { FEWEST_SHRINKING_TICKS = 40000 };

typedef struct Job {
    const PerchCli *cli;
    PerchSelfcheck *check;
    PerchContent content;
    PerchAssets assets;
    PerchSetup setup;
    const PerchReplay *replay; // Or NULL.
    PerchScript script;        // That was last made up.
    PerchFault found;
    uint64_t first_seed;
    long long ticks;
    int64_t shrinking_since_ns;
} Job;

static bool open_job(Job *job, const PerchCli *cli, PerchSelfcheck *check, PerchError *error) {
    *job = (Job){cli, check, perch_content_quiet(&cli->content)};
    job->content.monitor = &check->monitor;
    return perch_assets_load(&job->content, &job->assets, error);
}

static void close_job(Job *job) {
    perch_assets_free(&job->assets);
    free(job->script.inputs);
}

// From the very beginning, as in a new process. A finding is no failure.
static bool play(Job *job, PerchTest test, PerchWriter *recording, const char *file,
                 PerchError *error) {
    PerchPlayback playback = {0};
    perch_selfcheck_reset(job->check);
    PerchSession *session = perch_session_open(&job->content, &job->setup, NULL, error);
    bool done = session;
    if (session) {
        PerchPath map = perch_content_map_line(&job->content, session->run, file);
        if (job->replay) {
            perch_playback_open(&playback, job->replay);
            session->playback = &playback;
        }
        session->recording = recording;
        session->map = map.text;
        test.art = job->assets.art;
        perch_session_begin(session);
        perch_test_play(session, &test);
        perch_session_abandon(session);
        job->ticks += session->run->tick;
        done = !session->run->failed;
        *error = done ? *error : session->run->failure;
    } else if (recording) { // The first level could not be made.
        PerchRun *run = perch_run_allocate(job->content.game, &job->setup);
        perch_record_start(recording, run, NULL);
        perch_run_free(run);
    }
    perch_playback_close(&playback);
    perch_session_close(session);
    return done || perch_selfcheck_finding(job->check);
}

static int fails(void *user, const PerchScript *script) {
    Job *job = user;
    bool has_played_enough =
        job->ticks >= FEWEST_SHRINKING_TICKS || perch_fault_is_hang(&job->found);
    if (perch_timer_now() - job->shrinking_since_ns >
            (has_played_enough ? SHRINKING_NS : LONGEST_SHRINKING_NS) ||
        perch_system_stop_requested()) {
        return -2;
    }
    play(job, (PerchTest){script->count + TICKS_AFTER_SCRIPT, script}, NULL, NULL,
         &(PerchError){0});
    const PerchFault *fault = perch_selfcheck_finding(job->check);
    return fault && perch_faults_match(fault, &job->found) ? fault->tick : -1;
}

// The fault is told first, since a crash may have left the program unfit to go on.
static bool write_short_replay(Job *job, PerchError *error) {
    const PerchCli *cli = job->cli;
    const char *name = cli->content.game->name;
    PerchPath usual = perch_path_format("%s-fault.replay", name);
    usual = perch_path_kind(usual.text) ? perch_output_vacant(usual.text, 2) : usual;
    const char *file = cli->options.record ? cli->options.record : usual.text;
    PerchOutput output;
    job->shrinking_since_ns = perch_timer_now();
    job->ticks = 0;
    int patience_ms = job->check->patience_ms;
    job->check->patience_ms = SHRINKING_PATIENCE_MS;
    perch_trap_mute(true);
    perch_script_shrink(&job->script, fails, job);
    perch_trap_mute(false);
    job->check->patience_ms =
        perch_fault_is_hang(&job->found) ? SHRINKING_PATIENCE_MS : patience_ms;
    if (!job->found.tick && job->setup.seed == job->first_seed && !cli->options.record) {
        return true; // Any run shows it.
    }
    if (!perch_output_open(&output, PERCH_FILE_REPLAY, file, error)) {
        return false;
    }
    job->ticks = 0;
    play(job, (PerchTest){job->script.count + TICKS_AFTER_SCRIPT, &job->script}, &output.writer,
         file, error);
    if (!perch_output_close(&output, error)) {
        return false;
    }
    perch_write_format(
        cli->out, "A replay of %lld tick%s that %s: ", job->ticks, job->ticks == 1 ? "" : "s",
        perch_selfcheck_finding(job->check) ? "shows it" : "has shown it, though not every time");
    perch_write_harmless(cli->out, file);
    perch_write(cli->out, "\n");
    return true;
}

static bool play_all(Job *job, PerchError *error) {
    int ticks = job->cli->options.ticks;
    job->first_seed = job->setup.seed;
    if (job->replay) {
        int length = job->replay->length ? job->replay->length : 1;
        return play(job, (PerchTest){ticks >= 0 ? ticks : length}, NULL, NULL, error);
    }
    bool done = play(job, (PerchTest){ticks >= 0 ? ticks : LONG_TICKS, .played = &job->script},
                     NULL, NULL, error);
    for (int i = 0; done && ticks < 0 && i < SHORT_RUNS && !perch_selfcheck_finding(job->check);
         i++) {
        job->setup.seed++;
        job->script.count = 0;
        done = play(job, (PerchTest){SHORT_TICKS, .played = &job->script}, NULL, NULL, error);
    }
    return done;
}

static void write_findings(const Job *job) {
    const PerchFault *findings[] = {&job->check->fault, &job->check->crash};
    for (int i = 0; i < 2; i++) {
        if (findings[i]->kind) {
            perch_fault_write(job->cli->out, job->content.game->name, findings[i]);
        }
    }
    perch_writer_flush(job->cli->out);
}

static PerchExit conclude(Job *job) {
    PerchError error;
    const PerchFault *finding = perch_selfcheck_finding(job->check);
    if (!finding) {
        bool is_stopped = perch_system_stop_requested();
        perch_write_format(job->cli->out, "%s: %s in %lld ticks of %s\n", job->content.game->name,
                           is_stopped ? "stopped, with no fault" : "ok: it repeats exactly",
                           job->ticks, job->replay ? "the replay" : "random input");
        if (!job->check->statics.range_count) {
            perch_write(job->cli->out,
                        "This build cannot see clocks, pointers or static variables.\n");
        }
        return is_stopped ? PERCH_EXIT_UNKNOWN : PERCH_EXIT_DONE;
    }
    job->found = *finding;
    write_findings(job);
    if (!job->replay && !write_short_replay(job, &error)) {
        perch_cli_fail(job->cli, &error);
    }
    return PERCH_EXIT_NO;
}

PerchExit perch_command_selfcheck(const PerchCli *cli) {
    const PerchOptions *options = &cli->options;
    PerchReplay replay = {0};
    PerchError error;
    Job job;
    bool ok = open_job(&job, cli, perch_selfcheck_new(cli->content.game), &error);
    job.replay = options->replay ? &replay : NULL;
    ok = ok &&
         (!job.replay || !options->record ||
          PERCH_FAIL(&error, perch_place_of("--record"), "is for made-up input, not for --replay"));
    ok = ok &&
         (!job.replay || perch_replay_load(job.content.game, options->replay, &replay, &error)) &&
         perch_setup_read(&cli->content, job.replay, &options->overrides, &job.setup, &error) &&
         perch_options_check_outputs(options, &cli->content, &error);
    perch_system_catch_stop();
    PerchExit code = ok && play_all(&job, &error) ? conclude(&job) : perch_cli_fail(cli, &error);
    perch_replay_free(&replay);
    perch_selfcheck_free(job.check);
    close_job(&job);
    return code;
}

void perch_explain_miss(const PerchCli *cli, PerchSelfcheck *check, const PerchSession *session,
                        int tick) {
    PerchError unused;
    Job job;
    if (open_job(&job, cli, check, &unused)) {
        job.setup = session->run->setup;
        job.replay = session->playback->replay;
        play(&job, (PerchTest){tick}, NULL, NULL, &unused);
    }
    if (perch_selfcheck_finding(check)) {
        perch_write(cli->out, "The game's code does not repeat exactly, which can be the cause:\n");
        write_findings(&job);
    }
    perch_selfcheck_reset(check);
    close_job(&job);
}
