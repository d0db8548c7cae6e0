#include "app/options.h"

#include "base/lines.h"
#include "base/nearest.h"
#include "run/run.h"

#include <string.h>

enum {
    WINDOWED = PERCH_COMMAND_PLAY | PERCH_COMMAND_WATCH,
    TICKING = WINDOWED | PERCH_COMMAND_RUN,
    SEEDED = TICKING | PERCH_COMMAND_VERIFY,
    TUNED = SEEDED | PERCH_COMMAND_TUNING,
    ALL = TUNED | PERCH_COMMAND_CHECK,
};

typedef enum Kind { TEXT, SWITCH, SEED, TICKS, SET } Kind;

typedef struct Option {
    const char *name;
    const char *value; // What the help calls it; NULL for a switch.
    size_t offset;
    Kind kind;
    unsigned commands;
    const char *help;
} Option;

#define AT(member) offsetof(PerchOptions, member)

static const Option OPTIONS[] = {
    {"--seed", "N", 0, SEED, SEEDED, "the random seed"},
    {"--tuning", "NAME|FILE", AT(tuning), TEXT, TUNED, "a tuning that ships, or a tuning file"},
    {"--set", "KEY=VALUE", 0, SET, TUNED, "one tunable value; may be repeated"},
    {"--assets", "DIR", AT(assets), TEXT, ALL, "files here replace the game's own, by name"},
    {"--record", "FILE", AT(record), TEXT, TICKING, "write a replay"},
    {"--replay", "FILE", AT(replay), TEXT, PERCH_COMMAND_RUN, "take the input from a replay"},
    {"--ticks", "N", 0, TICKS, TICKING, "stop after this many ticks"},
    {"--trace", "FILE", AT(trace), TEXT, TICKING, "write each tick's observed values as JSON"},
    {"--log", "events", AT(log), TEXT, SEEDED, "print each event with its tick"},
    {"--screenshot", "PNG", AT(screenshot), TEXT, TICKING, "write the last frame"},
    {"--frames", "DIR", AT(frames), TEXT, PERCH_COMMAND_RUN, "write every frame"},
    {"--kernels", "NAME", AT(kernels), TEXT, TICKING, "draw with portable or avx2 code"},
    {"--update", NULL, AT(update), SWITCH, PERCH_COMMAND_VERIFY, "rewrite what fails"},
    {"--all", NULL, AT(all), SWITCH, PERCH_COMMAND_CHECK, "follow the exits to other maps"},
    {"--help", NULL, AT(help), SWITCH, ALL, "print this"},
    {"--version", NULL, AT(version), SWITCH, ALL, "print the version"},
};

typedef struct Command {
    const char *name;
    PerchCommand command;
    const char *usage, *usage_with_maps;
    const char *help;
} Command;

static const Command COMMANDS[] = {
    {"play", PERCH_COMMAND_PLAY, "", "[MAP]", "play in a window"},
    {"watch", PERCH_COMMAND_WATCH, "watch FILE", NULL, "watch a replay in a window"},
    {"run", PERCH_COMMAND_RUN, "run", "run [MAP]",
     "run without a window; needs --replay or --ticks"},
    {"verify", PERCH_COMMAND_VERIFY, "verify FILE...", NULL, "check each replay's expectations"},
    {"tuning", PERCH_COMMAND_TUNING, "tuning", NULL, "print every tunable value, as a tuning file"},
    {"check", PERCH_COMMAND_CHECK, NULL, "check [MAP...]", "say what is wrong with a level"},
};

enum {
    OPTION_COUNT = sizeof OPTIONS / sizeof OPTIONS[0],
    COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0],
};

static bool take_value(const PerchGame *game, const Option *option, const char *text,
                       PerchOptions *options, PerchError *error) {
    PerchPlace place = perch_place_of(option->name);
    PerchSpan value = perch_span_of(text);
    PerchSpan key;
    uint64_t ticks;
    switch (option->kind) {
    case TEXT: memcpy((char *)options + option->offset, &text, sizeof text); return true;
    case SWITCH: *((bool *)((char *)options + option->offset)) = true; return true;
    case SEED:
        options->has_seed = true;
        return perch_number_read_whole(value, UINT64_MAX, &options->seed) ||
               PERCH_FAIL(error, place, "needs a whole number from 0 to 2^64 - 1, not \"%s\"",
                          text);
    case TICKS:
        if (!perch_number_read_whole(value, PERCH_LAST_TICK, &ticks)) {
            return PERCH_FAIL(error, place, "needs a whole number from 0 to %d, not \"%s\"",
                              PERCH_LAST_TICK, text);
        }
        options->ticks = (int)ticks;
        return true;
    case SET:
        if (!perch_pair_split(value, &key, &value)) {
            return PERCH_FAIL(error, place, "needs KEY=VALUE, not \"%s\"", text);
        }
        return perch_tuning_set(game, key, value, place, &options->sets, error) >= 0;
    }
    return false;
}

// Reads the option at `arguments[*at]`, moving past its value. Returns its index, or -1.
static int read_option(const PerchGame *game, int count, char **arguments, int *at,
                       PerchOptions *options, PerchError *error) {
    PerchSpan rest = perch_span_of(strcmp(arguments[*at], "-h") ? arguments[*at] : "--help");
    PerchSpan name = perch_span_take_until(&rest, "=");
    const char *nearest;
    int index = perch_name_find(name, OPTIONS, sizeof OPTIONS[0], OPTION_COUNT, &nearest);
    if (index < 0) {
        perch_name_fail(error, PERCH_NOWHERE, "option", name, nearest);
        return -1;
    }
    const Option *option = &OPTIONS[index];
    const char *value = perch_span_skip(&rest, "=") ? rest.start : NULL;
    if (option->value && !value && *at + 1 < count && strncmp(arguments[*at + 1], "--", 2) != 0) {
        value = arguments[++*at];
    }
    if (option->value ? !value || !value[0] : value != NULL) {
        perch_error_set(error, perch_place_of(option->name), "needs %s after it",
                        option->value ? option->value : "nothing");
        return -1;
    }
    return take_value(game, option, value, options, error) ? index : -1;
}

static bool has_maps(const PerchGame *game) {
    return game->maps || game->make_map;
}

// Takes the command off the front of the files.
static const Command *read_command(const PerchGame *game, PerchOptions *options,
                                   PerchError *error) {
    if (!options->file_count) {
        return &COMMANDS[0];
    }
    PerchSpan name = perch_span_of(options->files[0]);
    const char *nearest;
    int index =
        perch_name_find(name, COMMANDS, sizeof COMMANDS[0], COMMAND_COUNT - !game->maps, &nearest);
    if (index >= 0) {
        options->files++;
        options->file_count--;
        return &COMMANDS[index];
    }
    // What is no command is a map, unless it is only a slip away from one.
    PerchNearest slip = {name};
    perch_nearest_offer(&slip, nearest);
    if (has_maps(game) && (slip.distance > 2 || strchr(name.start, '.'))) {
        return &COMMANDS[0];
    }
    if (strchr(name.start, '.')) {
        perch_error_set(error, perch_place_of(name.start),
                        "%s has no maps; to see a replay, use \"%s watch FILE\"", game->name,
                        game->name);
    } else {
        perch_name_fail(error, PERCH_NOWHERE, "command", name, nearest);
    }
    return NULL;
}

static bool check_files(const PerchGame *game, PerchOptions *options, PerchError *error) {
    bool watching = options->command == PERCH_COMMAND_WATCH;
    if (watching || options->command == PERCH_COMMAND_VERIFY) {
        options->replay = watching ? options->files[0] : NULL;
        return (watching ? options->file_count == 1 : options->file_count > 0) ||
               PERCH_FAIL(error, PERCH_NOWHERE, "%s replay file",
                          watching ? "watch needs exactly one" : "verify needs at least one");
    }
    if (options->command == PERCH_COMMAND_CHECK) {
        return true;
    }
    if (has_maps(game) && options->command != PERCH_COMMAND_TUNING) {
        options->map = options->file_count ? options->files[0] : NULL;
        return options->file_count <= 1 ||
               PERCH_FAIL(
                   error, perch_place_of(options->files[1]),
                   "one map is enough; a replay goes after --replay, a tuning after --tuning");
    }
    return !options->file_count ||
           PERCH_FAIL(error, perch_place_of(options->files[0]),
                      "%s has no maps%s; a replay goes after --replay, a tuning after --tuning",
                      game->name, has_maps(game) ? " in this command" : "");
}

static bool is_same(const char *path, const char *other) {
    return path && other && strcmp(path, other) == 0;
}

static int count_piped_replays(const PerchOptions *options) {
    int count = options->command == PERCH_COMMAND_RUN && is_same(options->replay, "-");
    for (int i = 0; i < options->file_count; i++) {
        count += is_same(options->files[i], "-");
    }
    return count;
}

static int count_piped_outputs(const PerchOptions *options) {
    const char *outputs[] = {options->record, options->trace, options->screenshot};
    int count = options->update ? count_piped_replays(options) : 0;
    for (size_t i = 0; i < sizeof outputs / sizeof outputs[0]; i++) {
        count += is_same(outputs[i], "-") || is_same(outputs[i], "/dev/stdout");
    }
    return count;
}

// A slip of the shell's completion must not write a trace over a replay. Recording over the replay
// that is being played is allowed: that is how a typed one becomes a recording.
static bool check_clashes(const PerchOptions *options, PerchError *error) {
    const char *pairs[][2] = {
        {options->trace, options->replay},      {options->trace, options->record},
        {options->trace, options->screenshot},  {options->screenshot, options->replay},
        {options->screenshot, options->record}, {options->trace, options->map},
        {options->screenshot, options->map},    {options->record, options->map},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++) {
        const char *path = pairs[i][0];
        if (is_same(path, pairs[i][1]) && !is_same(path, "-") && !is_same(path, "/dev/null")) {
            return PERCH_FAIL(error, perch_place_of(path),
                              "two options name this file, and one would overwrite the other");
        }
    }
    return true;
}

static bool check_values(const PerchOptions *options, PerchError *error) {
    if (options->log && !is_same(options->log, "events")) {
        return PERCH_FAIL(error, perch_place_of("--log"), "can log \"events\", not \"%s\"",
                          options->log);
    }
    if (is_same(options->frames, "-")) {
        return PERCH_FAIL(error, perch_place_of("--frames"), "needs a folder, not standard output");
    }
    if (count_piped_replays(options) + is_same(options->tuning, "-") > 1) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "only one file can come from standard input");
    }
    if (count_piped_outputs(options) > 1) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "only one file can go to standard output");
    }
    return check_clashes(options, error);
}

bool perch_options_read(const PerchGame *game, int count, char **arguments, PerchOptions *options,
                        PerchError *error) {
    *options = (PerchOptions){.files = arguments, .ticks = -1};
    bool given[OPTION_COUNT] = {0};
    bool only_files = false;
    for (int at = 0; at < count; at++) {
        if (only_files || arguments[at][0] != '-' || !arguments[at][1]) {
            arguments[options->file_count++] = arguments[at];
        } else if (strcmp(arguments[at], "--") == 0) {
            only_files = true;
        } else {
            int index = read_option(game, count, arguments, &at, options, error);
            if (index < 0) {
                return false;
            }
            given[index] = true;
        }
    }
    if (options->help || options->version) {
        return true;
    }
    const Command *command = read_command(game, options, error);
    if (!command) {
        return false;
    }
    options->command = command->command;
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (given[i] && !(OPTIONS[i].commands & command->command)) {
            return PERCH_FAIL(error, perch_place_of(OPTIONS[i].name),
                              "does not go with the command \"%s\"; see --help", command->name);
        }
    }
    return check_files(game, options, error) && check_values(options, error);
}

bool perch_options_take_standard_output(const PerchOptions *options) {
    return count_piped_outputs(options) > 0;
}

void perch_options_write_help(const PerchGame *game, PerchWriter *out) {
    perch_write(out, "Usage:\n");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = &COMMANDS[i];
        const char *usage =
            command->usage_with_maps && (command->usage ? has_maps(game) : game->maps != NULL)
                ? command->usage_with_maps
                : command->usage;
        if (usage) {
            perch_write_format(out, "  %s %-16s %s\n", game->name, usage, command->help);
        }
    }
    perch_write(out, "\nOptions (a FILE of - is standard input or output):\n");
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &OPTIONS[i];
        if (option->commands == PERCH_COMMAND_CHECK && !game->maps) {
            continue;
        }
        perch_write_format(out, "  %s %-*s %s\n", option->name, 20 - (int)strlen(option->name),
                           option->value ? option->value : "", option->help);
    }
    perch_write(out, game->presets.count ? "\nTunings:" : "");
    for (int i = 0; i < game->presets.count; i++) {
        perch_write_format(out, " %s", game->presets.items[i].name);
    }
    perch_write(out, game->presets.count ? "\n\nControls:\n" : "\nControls:\n");
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        perch_write_format(out, "  %-12s %s\n", action->name,
                           action->controls ? action->controls : "");
    }
    perch_write(out,
                "  Escape or P pauses, F11 goes fullscreen, F12 takes a screenshot.\n"
                "\nExit codes: 0 done, 1 an expectation or check failed, 2 bad usage or input.\n");
}
