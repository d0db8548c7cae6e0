#include "app/usage.h"

#include "base/lines.h"
#include "base/nearest.h"
#include "run/run.h"

#include <string.h>

static bool take_number(const PerchOption *option, const char *text, PerchOptions *options,
                        PerchError *error) {
    double number;
    bool whole = option->kind == PERCH_OPTION_WHOLE;
    if (!perch_number_read_unrounded(perch_span_of(text), &number) ||
        (float)number < option->least || number > option->most ||
        (whole && number != (int)number)) {
        return PERCH_FAIL(error, perch_place_of(option->name),
                          "needs a %snumber from %s to %s, not \"%s\"", whole ? "whole " : "",
                          perch_number_text(option->least).text,
                          perch_number_text(option->most).text, text);
    }
    memcpy((char *)options + option->offset, &number, sizeof number);
    return true;
}

static bool take_value(const PerchGame *game, const PerchOption *option, const char *text,
                       PerchOptions *options, PerchError *error) {
    PerchPlace place = perch_place_of(option->name);
    PerchSpan value = perch_span_of(text);
    PerchSpan key;
    uint64_t ticks;
    switch (option->kind) {
    case PERCH_OPTION_TEXT:
        memcpy((char *)options + option->offset, &text, sizeof text);
        return true;
    case PERCH_OPTION_SWITCH: *((bool *)((char *)options + option->offset)) = true; return true;
    case PERCH_OPTION_SEED:
        options->has_seed = true;
        return perch_number_read_whole(value, UINT64_MAX, &options->seed) ||
               PERCH_FAIL(error, place, "needs a whole number from 0 to 2^64 - 1, not \"%s\"",
                          text);
    case PERCH_OPTION_TICKS:
        if (!perch_number_read_whole(value, PERCH_LAST_TICK, &ticks)) {
            return PERCH_FAIL(error, place, "needs a whole number from 0 to %d, not \"%s\"",
                              PERCH_LAST_TICK, text);
        }
        options->ticks = (int)ticks;
        return true;
    case PERCH_OPTION_WHOLE:
    case PERCH_OPTION_NUMBER: return take_number(option, text, options, error);
    case PERCH_OPTION_SET:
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
    PerchNearest nearest;
    int index =
        perch_name_find(name, PERCH_OPTIONS, sizeof PERCH_OPTIONS[0], PERCH_OPTION_COUNT, &nearest);
    if (index < 0) {
        perch_name_fail(error, PERCH_NOWHERE, "option", &nearest);
        return -1;
    }
    const PerchOption *option = &PERCH_OPTIONS[index];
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

// Takes the command off the front of the files.
static const PerchUsage *read_command(const PerchGame *game, PerchOptions *options,
                                      PerchError *error) {
    if (!options->file_count) {
        return &PERCH_USAGES[0];
    }
    PerchSpan name = perch_span_of(options->files[0]);
    PerchNearest nearest;
    int index =
        perch_name_find(name, PERCH_USAGES, sizeof PERCH_USAGES[0], PERCH_USAGE_COUNT, &nearest);
    if (index >= 0) {
        options->files++;
        options->file_count--;
        return &PERCH_USAGES[index];
    }
    // What is no command is a map, unless it is only a slip away from one.
    bool is_slip = nearest.name[0] && !nearest.is_part;
    if (perch_usage_has_maps(game) && (!is_slip || strchr(name.start, '.'))) {
        return &PERCH_USAGES[0];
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

static bool check_files(const PerchGame *game, PerchOptions *options, PerchError *error) {
    bool watching = options->command == PERCH_COMMAND_WATCH;
    if (watching || options->command == PERCH_COMMAND_VERIFY) {
        options->replay = watching ? options->files[0] : NULL;
        return (watching ? options->file_count == 1 : options->file_count > 0) ||
               PERCH_FAIL(error, PERCH_NOWHERE, "%s replay file",
                          watching ? "watch needs exactly one" : "verify needs at least one");
    }
    if (options->command == PERCH_COMMAND_CHECK && perch_usage_has_maps(game)) {
        return true;
    }
    if (perch_usage_has_maps(game) && options->command != PERCH_COMMAND_TUNING) {
        options->map = options->file_count ? options->files[0] : NULL;
        return options->file_count <= 1 ||
               PERCH_FAIL(
                   error, perch_place_of(options->files[1]),
                   "one map is enough; a replay goes after --replay, a tuning after --tuning");
    }
    return !options->file_count ||
           PERCH_FAIL(error, perch_place_of(options->files[0]),
                      "%s has no maps%s; a replay goes after --replay, a tuning after --tuning",
                      game->name, perch_usage_has_maps(game) ? " in this command" : "");
}

static bool is_same(const char *path, const char *other) {
    return path && other && strcmp(path, other) == 0;
}

bool perch_is_standard_output(const char *path) {
    return is_same(path, "-") || is_same(path, "/dev/stdout");
}

static int count_piped_files(const PerchOptions *options) {
    int count = 0;
    for (int i = 0; i < options->file_count; i++) {
        count += is_same(options->files[i], "-");
    }
    return count;
}

static int count_piped_inputs(const PerchOptions *options) {
    int count = options->command == PERCH_COMMAND_WATCH ? 0 : count_piped_files(options);
    for (int i = 0; i < PERCH_OPTION_COUNT; i++) {
        count += PERCH_OPTIONS[i].file == PERCH_FILE_INPUT &&
                 is_same(perch_option_text(options, i), "-");
    }
    return count;
}

static int count_piped_outputs(const PerchOptions *options) {
    int count = options->update ? count_piped_files(options) : 0;
    for (int i = 0; i < PERCH_OPTION_COUNT; i++) {
        count += PERCH_OPTIONS[i].file > PERCH_FILE_INPUT &&
                 perch_is_standard_output(perch_option_text(options, i));
    }
    return count;
}

static bool check_values(const PerchOptions *options, PerchError *error) {
    if (options->log && !is_same(options->log, "events")) {
        return PERCH_FAIL(error, perch_place_of("--log"), "can log \"events\", not \"%s\"",
                          options->log);
    }
    if (options->target && !is_same(options->target, "desktop") &&
        !is_same(options->target, "web")) {
        return PERCH_FAIL(error, perch_place_of("--target"), "is desktop or web, not \"%s\"",
                          options->target);
    }
    if (is_same(options->frames, "-")) {
        return PERCH_FAIL(error, perch_place_of("--frames"), "needs a folder, not standard output");
    }
    if (count_piped_inputs(options) > 1) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "only one file can come from standard input");
    }
    return count_piped_outputs(options) <= 1 ||
           PERCH_FAIL(error, PERCH_NOWHERE, "only one file can go to standard output");
}

bool perch_options_read(const PerchGame *game, int count, char **arguments, PerchOptions *options,
                        PerchError *error) {
    *options = (PerchOptions){.files = arguments, .ticks = -1};
    bool given[PERCH_OPTION_COUNT] = {0};
    bool only_files = false;
    for (int i = 0; i < PERCH_OPTION_COUNT; i++) {
        if (PERCH_OPTIONS[i].kind >= PERCH_OPTION_WHOLE) {
            memcpy((char *)options + PERCH_OPTIONS[i].offset, &(double){-1}, sizeof(double));
        }
    }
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
    const PerchUsage *command = read_command(game, options, error);
    if (!command) {
        return false;
    }
    options->command = command->command;
    for (int i = 0; i < PERCH_OPTION_COUNT; i++) {
        if (given[i] && !(PERCH_OPTIONS[i].commands & command->command)) {
            return PERCH_FAIL(error, perch_place_of(PERCH_OPTIONS[i].name),
                              "does not go with the command \"%s\"; see --help", command->name);
        }
    }
    return check_files(game, options, error) && check_values(options, error);
}

bool perch_options_take_standard_output(const PerchOptions *options) {
    return count_piped_outputs(options) > 0;
}
