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
static const PerchFault *find_fault(PerchSelfcheck *check) {
    if (!perch_selfcheck_finding(check)) {
        perch_selfcheck_find_stray(check, &check->fault);
    }
    return perch_selfcheck_finding(check);
}

static bool go_on(void *user, const char *level, const char *doing, long long count) {
    PerchBotCommand *command = user;
    if (perch_progress_is_due(&command->progress)) {
        perch_progress_show(&command->progress, "%.40s: %s, %lld", level, doing, count);
    }
    return perch_timer_now() < command->deadline_ns && !perch_system_stop_requested() &&
           !find_fault(command->check);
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

static bool refuse(const PerchBotCommand *command, const PerchFault *fault, PerchError *error) {
    perch_fault_report(command->cli->content.game->name, fault);
    return PERCH_FAIL(error, PERCH_NOWHERE,
                      "no bot's answer would hold until that is mended; selfcheck looks for more");
}

static void set_monitor(PerchBotCommand *command, bool is_on) {
    PerchSession *session = command->session;
    perch_selfcheck_share(command->check, !is_on);
    session->run->setup.monitor = perch_session_levels(session)->monitor =
        is_on ? &command->check->monitor : NULL;
    perch_session_rewind(session);
}

// It plays on for longer with no monitor, which is quick, and goes over that too if it has done
// something new. The search has none either, unless the rules write a static variable: that may
// make a difference only where the search gets to.
static const PerchFault *check_code(PerchBotCommand *command, const PerchArt *art) {
    PerchSelfcheck *check = command->check;
    PerchFault stray;
    perch_test_play(command->session, &(PerchTest){TICKS_CHECKED, .art = art, .is_brief = true});
    if (!perch_selfcheck_finding(check) && !perch_selfcheck_needs_one_thread(check)) {
        set_monitor(command, false);
        perch_test_play(command->session, &(PerchTest){TICKS_SCOUTED, .is_brief = true});
    }
    if (check->is_shared && perch_selfcheck_find_stray(check, &stray)) {
        perch_selfcheck_undo_stray(check);
        set_monitor(command, true);
        perch_test_play(command->session, &(PerchTest){TICKS_SCOUTED, .is_brief = true});
    }
    if (!perch_selfcheck_finding(check)) {
        check->is_searching = perch_selfcheck_needs_one_thread(check);
        set_monitor(command, check->is_searching);
    }
    return perch_selfcheck_finding(check);
}

static bool is_fit(PerchBotCommand *command, PerchError *error) {
    PerchContent quiet = perch_content_quiet(&command->cli->content);
    PerchWarner warner = command->session->warner;
    PerchAssets assets;
    bool has_art = perch_assets_load(&quiet, &assets, &(PerchError){0});
    command->session->warner = (PerchWarner){0};
    const PerchFault *fault = check_code(command, has_art ? assets.art : NULL);
    command->session->warner = warner;
    perch_assets_free(&assets);
    if (perch_selfcheck_needs_one_thread(command->check)) {
        command->allowance.threads = 1;
    }
    return !fault || refuse(command, fault, error);
}

bool perch_bot_command_confirm(PerchBotCommand *command, PerchError *error) {
    perch_progress_end(&command->progress);
    const PerchFault *fault = find_fault(command->check);
    return !fault || refuse(command, fault, error);
}

bool perch_bot_command_open(PerchBotCommand *command, const PerchCli *cli, double usual_budget,
                            PerchError *error) {
    const PerchOptions *options = &cli->options;
    double budget = options->budget >= 0 ? options->budget : usual_budget;
    *command = (PerchBotCommand){
        cli,
        .allowance = {(size_t)(options->memory >= 0 ? options->memory : USUAL_MEMORY_MIB) << 20,
                      options->threads >= 0 ? (int)options->threads : perch_threads_available(),
                      perch_threads_run, go_on, command},
        .progress = perch_progress_start(),
        .deadline_ns = perch_timer_now() + (int64_t)(budget * 1e9)};
    PerchContent content = cli->content;
    command->check = perch_selfcheck_new(content.game);
    content.monitor = &command->check->monitor;
    command->session = check_options(cli, error)
                           ? perch_session_load(&content, NULL, &options->overrides, error)
                           : NULL;
    if (!command->session || !perch_options_check_outputs(options, &cli->content, error) ||
        !is_fit(command, error)) {
        return false;
    }
    command->setup = command->session->run->setup;
    command->setup.carry = NULL; // The run's own copy changes with each start.
    return true;
}

void perch_bot_command_close(PerchBotCommand *command) {
    perch_progress_end(&command->progress);
    perch_session_close(command->session);
    perch_selfcheck_free(command->check);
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
