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
    {"map info", map_info, 1, 1, "MAP [--json]", "say what a map or world holds"},
    {"map render", map_render, 2, 2, "MAP OUT.png [--no-objects] [--rect X,Y,W,H]",
     "draw it as Tiled does"},
    {"map check", map_check, 1, INT_MAX, "MAP...",
     "report missing files, gids with no tile and references to no object"},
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
    static const char *const NAMES[] = {"--json", "--no-objects", "--rect"};
    PerchSpan rest = perch_span_of(arguments[*at]);
    PerchSpan name = perch_span_take_until(&rest, "=");
    const char *nearest;
    int index = perch_name_find(name, NAMES, sizeof NAMES[0], 3, &nearest);
    if (index < 0) {
        perch_name_fail(error, PERCH_NOWHERE, "option", name, nearest);
        return false;
    }
    PerchPlace place = perch_place_of(NAMES[index]);
    if (!strstr(command->usage, NAMES[index])) {
        return PERCH_FAIL(error, place, "does not go with \"%s\"; see --help", command->name);
    }
    if (index < 2) {
        *(index ? &call->no_objects : &call->json) = true;
        return !rest.length || PERCH_FAIL(error, place, "needs nothing after it");
    }
    call->rect = perch_span_skip(&rest, "=") ? rest.start : ++*at < count ? arguments[*at] : "";
    return true;
}

static const Command *read_line(int count, char **arguments, Call *call, PerchError *error) {
    PerchPath name = perch_path_format("%s%s%s", arguments[0], count > 1 ? " " : "",
                                       count > 1 ? arguments[1] : "");
    const char *nearest;
    int index = perch_name_find(perch_span_of(name.text), COMMANDS, sizeof COMMANDS[0],
                                COMMAND_COUNT, &nearest);
    if (index < 0) {
        perch_name_fail(error, PERCH_NOWHERE, "command", perch_span_of(name.text), nearest);
        return NULL;
    }
    const Command *command = &COMMANDS[index];
    bool only_files = false;
    call->files = arguments;
    for (int at = 2; at < count; at++) {
        if (only_files || arguments[at][0] != '-' || !arguments[at][1]) {
            call->files[call->file_count++] = arguments[at];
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
    perch_file_create("-", &file, &error);
    perch_writer_start(&out, perch_file_write, &file);
    PerchExit code = dispatch(argument_count - 1, arguments + 1, &call);
    perch_writer_flush(&out);
    return (int)(perch_file_close(&file, "<stdout>", &error) ? code : tool_fail(&call, &error));
}
