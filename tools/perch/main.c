// From the command line to a command.
#include "app/report.h"
#include "base/nearest.h"
#include "platform/files.h"
#include "platform/system.h"
#include "tool.h"

#include <perch/perch.h>

#include <limits.h>
#include <string.h>

typedef struct Command {
    const char *name;
    PerchExit (*run)(const Call *call);
    int least_files, most_files;
    const char *usage; // Also says which options it takes.
    const char *help;
} Command;

static const Command COMMANDS[] = {
    {"new", new_project, 1, 1, "DIR [--from minimal|flappy|burrow|levels]",
     "start a project; levels is the kind that needs no C"},
    {"dev", dev, 0, 1, "[DIR] [-- GAME_OPTION...]",
     "build and play it, and reload what you change"},
    {"export desktop", export_desktop, 0, 1, "[DIR] [--out PATH] [--zip]",
     "make a folder that runs where Perch is not installed"},
    {"export web", export_web, 0, 1, "[DIR] [--out PATH] [--zip] [--single-file]",
     "make a page that plays it in a browser"},
    {"map info", map_info, 1, 1, "MAP [--json]", "say what a map or world holds"},
    {"map render", map_render, 2, 2, "MAP OUT.png [--no-objects] [--rect X,Y,W,H]",
     "draw it as Tiled does"},
    {"map check", map_check, 1, INT_MAX, "MAP...",
     "report missing files, gids with no tile and references to no object"},
    {"bake", bake, 2, 2, "FOLDER OUT",
     "copy a folder of assets with its maps baked, for a build with no XML library"},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0] };

PerchExit tool_fail(const Call *call, const PerchError *error) {
    perch_writer_flush(call->out);
    perch_report("perch", "error", error);
    return PERCH_EXIT_BAD_INPUT;
}

static void write_help(PerchWriter *out) {
    perch_write(out, "Usage:\n");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        perch_write_format(out, "  perch %s %s\n      %s\n", COMMANDS[i].name, COMMANDS[i].usage,
                           COMMANDS[i].help);
    }
    perch_write(out, "\nA file of - is standard input or output.\n"
                     "Exit codes: 0 done, 1 a check found a fault, 2 bad usage or input.\n");
}

// Reads the option at `arguments[*at]`, moving past its value.
static bool read_option(const Command *command, int count, char **arguments, int *at, Call *call,
                        PerchError *error) {
    const struct {
        const char *name;
        bool *given;
        const char **value;
    } options[] = {
        {"--json", &call->json},
        {"--no-objects", &call->no_objects},
        {"--zip", &call->zip},
        {"--single-file", &call->single_file},
        {"--rect", .value = &call->rect},
        {"--from", .value = &call->from},
        {"--out", .value = &call->out_path},
    };
    PerchSpan rest = perch_span_of(arguments[*at]);
    PerchSpan name = perch_span_take_until(&rest, "=");
    PerchNearest nearest;
    int index = perch_name_find(name, options, sizeof options[0],
                                sizeof options / sizeof options[0], &nearest);
    if (index < 0) {
        perch_name_fail(error, PERCH_NOWHERE, "option", &nearest);
        return false;
    }
    PerchPlace place = perch_place_of(options[index].name);
    if (!strstr(command->usage, place.file)) {
        return PERCH_FAIL(error, place, "does not go with \"%s\"; see --help", command->name);
    }
    if (options[index].given) {
        *options[index].given = true;
        return !rest.length || PERCH_FAIL(error, place, "needs nothing after it");
    }
    const char *value = perch_span_skip(&rest, "=") ? rest.start
                        : ++*at < count             ? arguments[*at]
                                                    : "";
    *options[index].value = value;
    return (value[0] && strncmp(value, "--", 2) != 0) ||
           PERCH_FAIL(error, place, "needs a value: perch %s %s", command->name, command->usage);
}

// A command has one word or two.
static const Command *find_command(int count, char **arguments, PerchError *error) {
    PerchPath both = perch_path_format("%s %s", arguments[0], count > 1 ? arguments[1] : "");
    PerchNearest nearest = {perch_span_of(arguments[0])};
    bool begins_one = false;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        PerchSpan rest = perch_span_of(COMMANDS[i].name);
        if (perch_span_is(nearest.typed, rest.start) || perch_span_is(rest, both.text)) {
            return &COMMANDS[i];
        }
        perch_nearest_offer(&nearest, rest.start);
        begins_one = begins_one || perch_span_is(perch_span_take_word(&rest), arguments[0]);
    }
    if (begins_one || !nearest.name[0]) {
        perch_name_find(perch_span_trim(perch_span_of(both.text)), COMMANDS, sizeof COMMANDS[0],
                        COMMAND_COUNT, &nearest);
    }
    perch_name_fail(error, PERCH_NOWHERE, "command", &nearest);
    return NULL;
}

static const Command *read_line(int count, char **arguments, Call *call, PerchError *error) {
    const Command *command = find_command(count, arguments, error);
    if (!command) {
        return NULL;
    }
    bool only_files = false;
    call->files = arguments;
    for (int at = strchr(command->name, ' ') ? 2 : 1; at < count; at++) {
        if (only_files || arguments[at][0] != '-' || !arguments[at][1]) {
            call->files[call->file_count++] = arguments[at];
        } else if (strcmp(arguments[at], "--") == 0 && strstr(command->usage, "[-- ")) {
            call->passed = arguments + at + 1;
            call->passed_count = count - at - 1;
            break;
        } else if (strcmp(arguments[at], "--") == 0) {
            only_files = true;
        } else if (!read_option(command, count, arguments, &at, call, error)) {
            return NULL;
        }
    }
    if (call->file_count < command->least_files || call->file_count > command->most_files) {
        perch_error_set(error, PERCH_NOWHERE, "usage: perch %s %s", command->name, command->usage);
        return NULL;
    }
    return command;
}

static bool has_argument(int count, char **arguments, const char *wanted) {
    for (int i = 0; i < count && strcmp(arguments[i], "--") != 0; i++) {
        if (strcmp(arguments[i], wanted) == 0) {
            return true;
        }
    }
    return false;
}

static PerchExit dispatch(int count, char **arguments, Call *call) {
    PerchError error;
    if (has_argument(count, arguments, "--help") || has_argument(count, arguments, "-h")) {
        write_help(call->out);
        return PERCH_EXIT_DONE;
    }
    if (has_argument(count, arguments, "--version")) {
        perch_write(call->out, "perch " PERCH_VERSION "\n");
        return PERCH_EXIT_DONE;
    }
    if (count < 1) {
        perch_error_set(&error, PERCH_NOWHERE, "it needs a command; see perch --help");
        return tool_fail(call, &error);
    }
    const Command *command = read_line(count, arguments, call, &error);
    return command ? command->run(call) : tool_fail(call, &error);
}

int main(int argument_count, char **arguments) {
    PerchError error;
    PerchFile file;
    PerchWriter out;
    Call call = {.out = &out, .warner = perch_report_warner("perch")};
    perch_system_start(&argument_count, &arguments);
    PerchPath bin = perch_system_program_folder(argument_count ? arguments[0] : "");
    call.prefix = perch_path_folder(perch_path_real(bin.text).text);
    perch_file_create("-", &file, &error);
    perch_writer_start(&out, perch_file_write, &file);
    PerchExit code = dispatch(argument_count - 1, arguments + 1, &call);
    perch_writer_flush(&out);
    return (int)(perch_file_close(&file, "<stdout>", &error) ? code : tool_fail(&call, &error));
}
