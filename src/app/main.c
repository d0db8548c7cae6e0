// From the command line to a command.
#include "app/edition.h"
#include "app/launch.h"
#include "app/report.h"
#include "platform/files.h"
#include "platform/system.h"
#include "run/descriptor.h"

#include <perch/perch.h>

PerchExit perch_app_fail(const PerchApp *app, const PerchError *error) {
    perch_writer_flush(app->out);
    perch_report(app->game->name ? app->game->name : "perch", "error", error);
    return PERCH_EXIT_BAD_INPUT;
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
    if (PERCH_IN_PAGE) { // The linker then leaves out the other commands.
        return perch_command_play(app);
    }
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
    perch_file_forget_reads();
    perch_writer_start(&out, perch_file_write, &file);
    if (!perch_file_create("-", &file, &error) || !perch_descriptor_check(game, &error) ||
        !perch_options_read(game, argument_count - 1, arguments + 1, &app.options, &error)) {
        return (int)perch_app_fail(&app, &error);
    }
    if (perch_options_take_standard_output(&app.options)) {
        file = perch_file_standard_error();
    }
    PerchHome home = perch_home_find(game, argument_count ? arguments[0] : "");
    PerchEdition edition;
    app.asset_folder = home.assets.text;
    app.export_folder = home.is_export ? home.folder.text : NULL;
    PerchExit code = perch_edition_apply(&edition, &home, &app, &error)
                         ? dispatch(&app)
                         : perch_app_fail(&app, &error);
    perch_writer_flush(&out);
    return (int)(perch_file_close(&file, "<stdout>", &error) ? code : perch_app_fail(&app, &error));
}
