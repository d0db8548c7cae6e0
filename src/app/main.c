// From the command line to a command.
#include "app/launch.h"
#include "app/report.h"
#include "base/encoding.h"
#include "platform/files.h"
#include "platform/system.h"
#include "run/descriptor.h"

#include <perch/perch.h>

PerchExit perch_app_fail(const PerchApp *app, const PerchError *error) {
    perch_writer_flush(app->out);
    perch_report(app->game->name ? app->game->name : "perch", "error", error);
    return PERCH_EXIT_BAD_INPUT;
}

bool perch_app_read_text(const char *path, PerchBytes *text, PerchError *error) {
    const size_t limit = (size_t)64 << 20; // About four days of Flappy, recorded.
    if (perch_file_read(path, limit, text, error) && perch_text_decode(text, path, error)) {
        return true;
    }
    perch_bytes_free(text);
    return false;
}

// An exported game has its assets beside it. A built or installed one has them in ../share.
static PerchPath find_asset_folder(const PerchGame *game, const char *invoked_as) {
    PerchPath home = perch_system_program_folder(invoked_as);
    PerchPath beside = perch_path_format("%s/assets", home.text);
    PerchPath shared = perch_path_format("%s/../share/perch/%s", home.text, game->name);
    return perch_path_kind(shared.text) != PERCH_PATH_FOLDER &&
                   perch_path_kind(beside.text) == PERCH_PATH_FOLDER
               ? beside
               : shared;
}

static PerchExit print_tuning(const PerchApp *app) {
    PerchError error;
    PerchLaunch launch;
    if (!perch_launch_open(app, NULL, &launch, &error)) {
        return perch_app_fail(app, &error);
    }
    perch_run_check_tuning(launch.run, app->warner);
    perch_tuning_write(app->game, &launch.run->tuning, app->out);
    perch_launch_close(&launch);
    return PERCH_EXIT_DONE;
}

static PerchExit dispatch(const PerchApp *app) {
    const PerchOptions *options = &app->options;
    if (options->help) {
        perch_options_write_help(app->game, app->out);
        return PERCH_EXIT_DONE;
    }
    if (options->version) {
        perch_write_format(app->out, "%s (Perch %s)\n", app->game->name, PERCH_VERSION);
        return PERCH_EXIT_DONE;
    }
    if (options->assets && perch_path_kind(options->assets) != PERCH_PATH_FOLDER) {
        PerchError error;
        perch_error_set(&error, perch_place_of(options->assets), "--assets names no folder");
        return perch_app_fail(app, &error);
    }
    switch (options->command) {
    case PERCH_COMMAND_RUN: return perch_command_run(app);
    case PERCH_COMMAND_VERIFY: return perch_command_verify(app);
    case PERCH_COMMAND_CHECK: return perch_command_check(app);
    case PERCH_COMMAND_SOLVE: return perch_command_solve(app);
    case PERCH_COMMAND_PLAYTEST: return perch_command_playtest(app);
    case PERCH_COMMAND_TUNING: return print_tuning(app);
    default: return perch_command_play(app);
    }
}

int perch_main(const PerchGame *game, int argument_count, char **arguments) {
    PerchError error;
    PerchFile file;
    PerchWriter out;
    PerchApp app = {game, .out = &out, .warner = perch_report_warner(game->name)};
    perch_system_start(&argument_count, &arguments);
    perch_writer_start(&out, perch_file_write, &file);
    if (!perch_file_create("-", &file, &error) || !perch_descriptor_check(game, &error) ||
        !perch_options_read(game, argument_count - 1, arguments + 1, &app.options, &error)) {
        return (int)perch_app_fail(&app, &error);
    }
    if (perch_options_take_standard_output(&app.options)) {
        file = perch_file_standard_error();
    }
    PerchPath asset_folder = find_asset_folder(game, argument_count ? arguments[0] : "");
    app.asset_folder = asset_folder.text;
    PerchExit code = dispatch(&app);
    perch_writer_flush(&out);
    return (int)(perch_file_close(&file, "<stdout>", &error) ? code : perch_app_fail(&app, &error));
}
