// The table of commands, and finding the one that a line names.
#include "cli/cli.h"

#include "base/nearest.h"
#include "platform/system.h"
#include "replay/link.h"
#include "workbench/hooks.h"

#include <perch/perch.h>

#include <string.h>

// A page only plays and watches, so the linker can leave the rest out.
#define NATIVE(command) (PERCH_IN_PAGE ? NULL : (command))

// Playing is the first.
static const PerchCommand COMMANDS[] = {
    {"play", PERCH_COMMAND_PLAY, perch_command_play, "", "[MAP]", "play in a window"},
    {"watch", PERCH_COMMAND_WATCH, perch_command_play, "watch FILE", NULL,
     "watch a replay in a window"},
    {"run", PERCH_COMMAND_RUN, NATIVE(perch_command_run), "run", "run [MAP]",
     "run without a window; needs --replay or --ticks"},
    {"verify", PERCH_COMMAND_VERIFY, NATIVE(perch_command_verify), "verify FILE...", NULL,
     "check each replay's expectations"},
    {"tuning", PERCH_COMMAND_TUNING, NATIVE(perch_command_tuning), "tuning", NULL,
     "print every tunable value, as a tuning file"},
    {"solve", PERCH_COMMAND_SOLVE, NATIVE(perch_command_solve), "solve", "solve [MAP]",
     "look for a route to the goal"},
    {"survey", PERCH_COMMAND_SURVEY, NATIVE(perch_command_survey), "survey", "survey [MAP]",
     "find traps, pickups out of reach and tight jumps"},
    {"playtest", PERCH_COMMAND_PLAYTEST, NATIVE(perch_command_playtest), "playtest",
     "playtest [MAP]", "measure how hard it is for a model of a player"},
    {"selfcheck", PERCH_COMMAND_SELFCHECK, NATIVE(perch_command_selfcheck), "selfcheck",
     "selfcheck [MAP]", "find code that crashes or does not repeat exactly"},
    {"check", PERCH_COMMAND_CHECK, NATIVE(perch_command_check), "check", "check [MAP...]",
     "say what is wrong with its files"},
};

enum { COUNT = sizeof COMMANDS / sizeof COMMANDS[0] };

static void write_commands(const PerchGame *game, PerchWriter *out) {
    perch_write(out, "Usage:\n");
    for (int i = 0; i < COUNT; i++) {
        const PerchCommand *command = &COMMANDS[i];
        bool with_maps = command->usage_with_maps && perch_game_takes_maps(game);
        perch_write_format(out, "  %s %-16s %s\n", game->name,
                           with_maps ? command->usage_with_maps : command->usage, command->help);
    }
}

static PerchExit print_help(const PerchCli *cli) {
    const PerchGame *game = cli->content.game;
    PerchWriter *out = cli->out;
    write_commands(game, out);
    perch_write(
        out, "A link that a player has shared can stand for any replay, or be opened by itself.\n");
    perch_options_write_help(game, out);
    perch_write(out, game->presets.count ? "\nTunings:" : "");
    for (int i = 0; i < game->presets.count; i++) {
        perch_write_format(out, " %s", game->presets.items[i].name);
    }
    perch_write(out, game->presets.count ? "\n\nControls:\n" : "\nControls:\n");
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        if (!action->dev_only && (action->controls || !action->pause_label)) {
            perch_write_format(out, "  %-12s %s\n", action->name,
                               action->controls ? action->controls : "");
        }
    }
    perch_write(out, "  Escape or P pauses, F11 goes fullscreen, F12 takes a screenshot.\n"
                     "  F9 saves the last ten seconds as a GIF.\n"
                     "  With --dev, F1 lists the keys of the workbench.\n"
                     "\nExit codes: 0 done, 1 no (a failed check, no route), 2 bad usage or input, "
                     "3 unknown.\n");
    return PERCH_EXIT_DONE;
}

static PerchExit print_version(const PerchCli *cli) {
    perch_write_format(cli->out, "%s (Perch %s)\n", cli->content.game->name, PERCH_VERSION);
    return PERCH_EXIT_DONE;
}

// Sets `*length` to how many words named it.
static const PerchCommand *find(const PerchGame *game, const PerchArguments *line, int *length,
                                PerchError *error) {
    PerchSpan name = perch_span_of(line->word_count ? line->words[0] : "");
    PerchNearest nearest;
    int index = perch_name_find(name, COMMANDS, sizeof COMMANDS[0], COUNT, &nearest);
    *length = index >= 0;
    if (index >= 0 || !line->word_count || perch_link_code_in(name.start)) {
        return &COMMANDS[index >= 0 ? index : 0];
    }
    // What is no command is a map, unless it is only a slip away from one.
    bool is_slip = nearest.name[0] && !nearest.is_part;
    if (perch_game_takes_maps(game) && (!is_slip || strchr(name.start, '.'))) {
        return &COMMANDS[0];
    }
    if (strchr(name.start, '.')) {
        perch_error_set(error, perch_place_of(name.start),
                        "%s has no maps; to see a replay, use \"%s watch FILE\"", game->name,
                        game->name);
    } else {
        perch_name_fail(error, PERCH_NOWHERE, "command", &nearest);
    }
    return NULL;
}

// Gives the words after a command their meaning.
static bool take_files(PerchCommandBit command, const PerchArguments *line, PerchOptions *options,
                       PerchError *error) {
    const PerchGame *game = options->game;
    char **files = line->words;
    int count = line->word_count;
    options->files = files;
    options->file_count = count;
    if (command == PERCH_COMMAND_WATCH) {
        options->replay = count ? files[0] : NULL;
        return count == 1 ||
               PERCH_FAIL(error, PERCH_NOWHERE, "watch needs exactly one replay file");
    }
    if (command == PERCH_COMMAND_PLAY && count == 1 && perch_link_code_in(files[0])) {
        options->link = files[0];
        return true;
    }
    if (command == PERCH_COMMAND_VERIFY) {
        return count || PERCH_FAIL(error, PERCH_NOWHERE, "verify needs at least one replay file");
    }
    if (command == PERCH_COMMAND_CHECK && perch_game_takes_maps(game)) {
        return true;
    }
    if (perch_game_takes_maps(game) && command != PERCH_COMMAND_TUNING) {
        options->overrides.map = count ? files[0] : NULL;
        return count <= 1 ||
               PERCH_FAIL(
                   error, perch_place_of(files[1]),
                   "one map is enough; a replay goes after --replay, a tuning after --tuning");
    }
    return !count ||
           PERCH_FAIL(error, perch_place_of(files[0]),
                      "%s has no maps%s; a replay goes after --replay, a tuning after --tuning",
                      game->name, perch_game_takes_maps(game) ? " in this command" : "");
}

static bool check_workbench(const PerchOptions *options, PerchError *error) {
    const PerchShellHooks *hooks = PERCH_WORKBENCH_HOOKS;
    if (options->dev && perch_is_standard_output(options->record)) {
        return PERCH_FAIL(error, perch_place_of("--record"),
                          "needs a file with --dev, since rewinding takes lines back");
    }
    return hooks || !options->dev ||
           PERCH_FAIL(error, perch_place_of("--dev"), "this build has no workbench");
}

const PerchCommand *perch_command_read(const PerchGame *game, int count, char **arguments,
                                       PerchOptions *options, PerchError *error) {
    static const PerchCommand HELP = {.run = NATIVE(print_help)};
    static const PerchCommand VERSION = {.run = NATIVE(print_version)};
    PerchArguments line;
    int length;
    if (!perch_options_read(game, count, arguments, options, &line, error)) {
        return NULL;
    }
    if (options->help || options->version) {
        return options->help ? &HELP : &VERSION;
    }
    const PerchCommand *command = find(game, &line, &length, error);
    return command &&
                   perch_arguments_take_command(&line, length, command->name, command->bit,
                                                error) &&
                   take_files(command->bit, &line, options, error) &&
                   perch_options_check(options, error) && check_workbench(options, error)
               ? command
               : NULL;
}
