#include "cli/bots.h"

#include "bots/report/report.h"
#include "content/assets.h"
#include "content/sessions.h"
#include "gfx/canvas.h"
#include "output/output.h"
#include "platform/system.h"
#include "platform/threads.h"
#include "platform/timer.h"
#include "selfcheck/tester.h"

enum { USUAL_MEMORY_MIB = 1024, TICKS_CHECKED = 150, TICKS_SCOUTED = 1500 };

// It is asked all along, since the next `start` may undo what a search has done.
static bool is_sound(PerchBotCommand *command) {
    command->has_strayed =
        command->has_strayed || perch_selfcheck_find_stray(command->check, &(PerchError){0});
    return !command->has_strayed && !perch_selfcheck_finding(command->check);
}

static bool go_on(void *user, const char *level, const char *doing, long long count) {
    PerchBotCommand *command = user;
    if (perch_progress_is_due(&command->progress)) {
        perch_progress_show(&command->progress, "%.40s: %s, %lld", level, doing, count);
    }
    return perch_timer_now() < command->deadline_ns && !perch_system_stop_requested() &&
           is_sound(command);
}

static bool check_options(const PerchCli *cli, PerchError *error) {
    const PerchOptions *options = &cli->options;
    bool is_endless = cli->content.game->bots.point;
    if (options->goal && !is_endless) {
        perch_warner_say(cli->content.warner, perch_place_of("--goal"),
                         "a score is for endless games, so it is ignored");
    }
    if (options->named_goal && (is_endless || options->all)) {
        return PERCH_FAIL(error, perch_place_of("--goal"), "%s, not \"%s\"",
                          is_endless ? "needs a whole number from 1 to 1000000"
                                     : "with --all the goal is the win",
                          options->named_goal);
    }
    return !(options->json && perch_is_standard_output(options->report)) ||
           PERCH_FAIL(error, PERCH_NOWHERE, "--json and --report - both need standard output");
}

// With no monitor it is quick, so it plays on for longer before threads are let loose. The monitor
// stays if the rules write a static variable: that may make a difference only where a search gets
// to.
static void check_code(PerchBotCommand *command, const PerchArt *art) {
    PerchSelfcheck *check = command->check;
    PerchSession *session = command->session;
    perch_test_play(session, &(PerchTest){TICKS_CHECKED, .art = art, .is_brief = true});
    if (perch_selfcheck_finding(check)) {
        return;
    }
    if (perch_selfcheck_needs_one_thread(check)) {
        check->is_searching = true;
        command->allowance.threads = 1;
    } else {
        perch_selfcheck_share(check, true);
        session->run->setup.monitor = perch_session_levels(session)->monitor = NULL;
        perch_session_rewind(session);
        perch_test_play(session, &(PerchTest){TICKS_SCOUTED, .is_brief = true});
    }
    if (is_sound(command)) {
        perch_session_rewind(session);
    }
}

static bool is_fit(PerchBotCommand *command, PerchError *error) {
    PerchContent quiet = perch_content_quiet(&command->cli->content);
    PerchWarner warner = command->session->warner;
    PerchAssets assets;
    bool has_art = perch_assets_load(&quiet, &assets, &(PerchError){0});
    command->session->warner = (PerchWarner){0};
    check_code(command, has_art ? assets.art : NULL);
    command->session->warner = warner;
    perch_assets_free(&assets);
    return perch_bot_command_confirm(command, error);
}

bool perch_bot_command_confirm(PerchBotCommand *command, PerchError *error) {
    perch_progress_end(&command->progress);
    const PerchFault *fault = perch_selfcheck_finding(command->check);
    if (fault) {
        perch_fault_report(command->cli->content.game->name, fault);
    }
    return is_sound(command) ||
           PERCH_FAIL(error, PERCH_NOWHERE,
                      "no bot's answer would hold until that is mended; selfcheck looks for more");
}

static bool open_session(PerchBotCommand *command, const PerchSetup *setup, PerchError *error) {
    const PerchCli *cli = command->cli;
    // A second attempt does not repeat the warnings of the first level.
    PerchContent content = command->has_strayed ? perch_content_quiet(&cli->content) : cli->content;
    content.monitor = &command->check->monitor;
    command->has_strayed = false;
    command->progress = perch_progress_start();
    command->session = perch_session_open(&content, setup, NULL, error);
    if (!command->session || !perch_options_check_outputs(&cli->options, &cli->content, error)) {
        return false;
    }
    PerchLevels *levels = perch_session_levels(command->session);
    command->session->warner = levels->warner = levels->faults = cli->content.warner;
    bool fits = is_fit(command, error);
    command->setup = command->session->run->setup;
    command->setup.carry = NULL; // The run's own copy changes with each start.
    return fits;
}

static PerchExit attempt(PerchBotCommand *command, const PerchSetup *setup, PerchBotWork *work,
                         PerchError *error) {
    PerchExit code =
        open_session(command, setup, error) ? work(command, error) : PERCH_EXIT_BAD_INPUT;
    perch_progress_end(&command->progress);
    perch_session_close(command->session);
    return code;
}

PerchExit perch_bot_command_run(const PerchCli *cli, double usual_budget, PerchBotWork *work,
                                const void *user) {
    const PerchOptions *options = &cli->options;
    double budget = options->budget >= 0 ? options->budget : usual_budget;
    PerchError error;
    PerchSetup setup;
    if (!check_options(cli, &error) ||
        !perch_setup_read(&cli->content, NULL, &options->overrides, &setup, &error)) {
        return perch_cli_fail(cli, &error);
    }
    PerchBotCommand command = {
        cli, user, .check = perch_selfcheck_new(cli->content.game),
        .allowance = {(size_t)(options->memory >= 0 ? options->memory : USUAL_MEMORY_MIB) << 20,
                      options->threads >= 0 ? (int)options->threads : perch_threads_available(),
                      perch_threads_run, go_on, &command},
        .deadline_ns = perch_timer_now() + (int64_t)(budget * 1e9)};
    PerchExit code = attempt(&command, &setup, work, &error);
    if (command.has_strayed) { // Only the monitor can tell whether that matters.
        perch_selfcheck_reset_for_one_thread(command.check);
        code = attempt(&command, &setup, work, &error);
    }
    perch_selfcheck_free(command.check);
    return code == PERCH_EXIT_BAD_INPUT ? perch_cli_fail(cli, &error) : code;
}

void perch_bot_command_record(const PerchBotCommand *command, const PerchSetup *setup,
                              PerchWriter *recording, const char *file, PerchPath *map) {
    PerchSession *session = command->session;
    perch_session_restart(session, setup);
    *map = perch_content_map_line(&command->cli->content, session->run, file);
    session->recording = recording;
    session->map = map->text;
    session->warner = (PerchWarner){0};
    perch_session_begin(session);
}

static PerchCanvas *last_frame(const PerchBotCommand *command, PerchError *error) {
    PerchAssets assets;
    PerchCanvas *canvas = NULL;
    if (perch_assets_load(&command->cli->content, &assets, error)) {
        canvas = perch_run_new_canvas(command->session->run, NULL);
        perch_run_draw(command->session->run, (PerchFrame){canvas, assets.art, .blend = 1});
    }
    perch_assets_free(&assets);
    return canvas;
}

bool perch_bot_command_picture(const PerchBotCommand *command, int index, const PerchSurvey *survey,
                               const PerchSeries *series, PerchError *error) {
    const char *first = command->cli->options.picture;
    if (!first || (index && perch_is_standard_output(first))) {
        return true;
    }
    PerchPath path = perch_output_numbered(first, index + 1);
    PerchCanvas *canvas =
        survey->goals.level ? perch_report_picture(survey, series) : last_frame(command, error);
    bool done =
        canvas && perch_output_png(
                      perch_canvas_image(canvas), index ? path.text : first,
                      perch_system_stop_requested() ? &command->cli->content.warner : NULL, error);
    perch_canvas_free(canvas);
    return done;
}
