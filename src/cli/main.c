// From a game's arguments to a command.
#include "cli/cli.h"
#include "content/languages.h"
#include "content/project.h"
#include "platform/files.h"
#include "platform/system.h"
#include "run/descriptor.h"
#include "selfcheck/fault.h"

// Fills in which files make the game: its own, with --assets or a levels project over them.
static bool find_content(PerchCli *cli, const PerchHome *home, PerchProject *project,
                         PerchError *error) {
    const PerchOptions *options = &cli->options;
    PerchContent *content = &cli->content;
    const PerchGame *game = content->game;
    bool has_ini =
        game->maps && perch_path_kind(perch_path_join(home->folder.text, "game.ini").text);
    const char *folder = options->project ? options->project : has_ini ? home->folder.text : NULL;
    content->assets = home->assets.text;
    content->skin = options->assets;
    content->export_folder = home->is_export ? home->folder.text : NULL;
    if (folder && !game->maps) {
        return PERCH_FAIL(error, perch_place_of("--project"), "%s has no maps", game->name);
    }
    if (folder && options->assets) {
        return PERCH_FAIL(error, perch_place_of("--assets"),
                          "does not go with a game.ini; put the files in its folder assets");
    }
    if (folder) {
        return perch_project_open(project, folder, content, error);
    }
    if (options->help || options->version) {
        return true;
    }
    // A designer who forgets the option would be told that another game's levels are fine.
    if (game->maps && !options->assets && !options->file_count && perch_path_kind("game.ini") &&
        !perch_path_kind("CMakeLists.txt")) {
        perch_warner_say(content->warner, perch_place_of("game.ini"),
                         "this is %s with its own levels; add \"--project .\" for these",
                         game->name);
    }
    return !options->assets || perch_path_kind(options->assets) == PERCH_PATH_FOLDER ||
           PERCH_FAIL(error, perch_place_of(options->assets), "--assets names no folder");
}

// `check` tells of a translation's faults by itself.
static bool find_language(PerchCli *cli, const PerchHome *home, bool is_check, PerchError *error) {
    PerchLanguage *language = cli->content.language;
    language->fallback = perch_fallback_load(home->folder.text);
    perch_languages_load(language, &cli->content,
                         is_check ? (PerchWarner){0} : cli->content.warner);
    perch_languages_choose(language, cli->options.json ? "en" : ""); // Scripts read that.
    return !cli->options.language || perch_languages_demand(language, cli->options.language, error);
}

int perch_main(const PerchGame *game, int argument_count, char **arguments) {
    PerchError error;
    PerchFile file;
    PerchWriter out;
    PerchLanguage language = {0};
    PerchCli cli = {{game, .warner = perch_report_warner(game->name), .language = &language},
                    .out = &out};
    perch_system_start(&argument_count, &arguments);
    perch_file_forget_reads();
    perch_writer_start(&out, perch_file_write, &file);
    const PerchCommand *command =
        perch_file_create("-", &file, &error) && perch_descriptor_check(game, &error)
            ? perch_command_read(game, argument_count - 1, arguments + 1, &cli.options, &error)
            : NULL;
    if (!command) {
        return (int)perch_cli_fail(&cli, &error);
    }
    if (perch_options_take_standard_output(&cli.options)) {
        file = perch_file_standard_error();
    }
    out.language = &language;
    cli.options.program = argument_count ? arguments[0] : "";
    PerchHome home = perch_home_find(game, cli.options.program);
    PerchProject project;
    perch_system_explain_crashes(PERCH_IN_PAGE ? NULL : perch_crash_report, game);
    PerchExit code = find_content(&cli, &home, &project, &error) &&
                             find_language(&cli, &home, command->bit == PERCH_COMMAND_CHECK, &error)
                         ? command->run(&cli)
                         : perch_cli_fail(&cli, &error);
    perch_languages_free(&language);
    perch_system_explain_crashes(NULL, NULL);
    perch_writer_flush(&out);
    return (int)(perch_file_close(&file, "<stdout>", &error) ? code : perch_cli_fail(&cli, &error));
}
