// From the arguments of `perch` to one of its commands.
#include "base/nearest.h"
#include "platform/files.h"
#include "platform/system.h"
#include "tool.h"

#include <perch/perch.h>

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    NEW = 1,
    DEV = 2,
    DESKTOP = 4,
    WEB = 8,
    INFO = 16,
    RENDER = 32,
    CHECK = 64,
    BAKE = 128,
    WORDS = 256
};

typedef struct Command {
    const char *name;
    unsigned bit;
    PerchExit (*run)(const Call *call);
    int least_files, most_files;
    const char *usage, *help;
} Command;

static const Command COMMANDS[] = {
    {"new", NEW, new_project, 1, 1, "DIR [--from minimal|flappy|burrow|levels]",
     "start a project; levels is the kind that needs no C"},
    {"dev", DEV, dev, 0, 1, "[DIR] [-- GAME_OPTION...]",
     "build and play it, and reload what you change"},
    {"words", WORDS, words, 0, 1, "[DIR] [--language CODE]",
     "gather its words for translators, and begin or update each .po file"},
    {"export desktop", DESKTOP, export_desktop, 0, 1, "[DIR] [--out PATH] [--zip]",
     "make a folder that runs where Perch is not installed"},
    {"export web", WEB, export_web, 0, 1, "[DIR] [--out PATH] [--zip] [--single-file]",
     "make a page that plays it in a browser"},
    {"map info", INFO, map_info, 1, 1, "MAP [--json]", "say what a map or world holds"},
    {"map render", RENDER, map_render, 2, 2, "MAP OUT.png [--no-objects] [--rect X,Y,W,H]",
     "draw it as Tiled does"},
    {"map check", CHECK, map_check, 1, INT_MAX, "MAP...",
     "report missing files, gids with no tile and references to no object"},
    {"bake", BAKE, bake, 2, 2, "FOLDER OUT [--font-sizes LIST]",
     "bake a folder's maps, pictures and fonts, for a build with no libraries"},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0] };

#define AT(member, kind) offsetof(Call, member), PERCH_OPTION_##kind

static const PerchOption OPTIONS[] = {
    {"--from", "minimal, flappy, burrow or levels", AT(from, TEXT), NEW},
    {"--out", "PATH", AT(out_path, TEXT), DESKTOP | WEB},
    {"--zip", NULL, AT(zip, SWITCH), DESKTOP | WEB},
    {"--single-file", NULL, AT(single_file, SWITCH), WEB},
    {"--json", NULL, AT(json, SWITCH), INFO},
    {"--no-objects", NULL, AT(no_objects, SWITCH), RENDER},
    {"--rect", "X,Y,W,H", AT(rect, TEXT), RENDER},
    {"--font-sizes", "LIST", AT(font_sizes, TEXT), BAKE},
    {"--language", "CODE", AT(language, TEXT), WORDS | WEB | BAKE},
    {"--help", NULL, AT(help, SWITCH)},
    {"--version", NULL, AT(version, SWITCH)},
};

static void write_help(PerchWriter *out) {
    perch_write(out, "Usage:\n");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        perch_write_format(out, "  perch %s %s\n      %s\n", COMMANDS[i].name, COMMANDS[i].usage,
                           COMMANDS[i].help);
    }
    perch_write(out, "\nA file of - is standard input or output.\n"
                     "Exit codes: 0 done, 1 a check found a fault, 2 bad usage or input.\n");
}

// A command has one word or two.
static const Command *find_command(int count, char **arguments, PerchError *error) {
    char both[128];
    snprintf(both, sizeof both, "%s %s", arguments[0], count > 1 ? arguments[1] : "");
    PerchNearest nearest = {perch_span_of(arguments[0])};
    bool begins_one = false;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        PerchSpan rest = perch_span_of(COMMANDS[i].name);
        if (perch_span_is(nearest.typed, rest.start) || perch_span_is(rest, both)) {
            return &COMMANDS[i];
        }
        perch_nearest_offer(&nearest, rest.start);
        begins_one = begins_one || perch_span_is(perch_span_take_word(&rest), arguments[0]);
    }
    if (begins_one || !nearest.name[0]) {
        perch_name_find(perch_span_trim(perch_span_of(both)), COMMANDS, sizeof COMMANDS[0],
                        COMMAND_COUNT, &nearest);
    }
    perch_name_fail(error, PERCH_NOWHERE, "command", &nearest);
    return NULL;
}

static bool take_files(const Command *command, PerchArguments *line, Call *call,
                       PerchError *error) {
    if (!perch_arguments_take_command(line, strchr(command->name, ' ') ? 2 : 1, command->name,
                                      command->bit, error)) {
        return false;
    }
    call->files = line->words;
    call->file_count = command->bit == DEV ? line->plain_count : line->word_count;
    call->passed = line->words + call->file_count;
    call->passed_count = line->word_count - call->file_count;
    return (call->file_count >= command->least_files && call->file_count <= command->most_files) ||
           PERCH_FAIL(error, PERCH_NOWHERE, "usage: perch %s %s", command->name, command->usage);
}

static PerchExit dispatch(int count, char **arguments, Call *call) {
    PerchArguments line = {OPTIONS, sizeof OPTIONS / sizeof OPTIONS[0]};
    PerchError error;
    if (!perch_arguments_read(&line, count, arguments, call, &error)) {
        if (line.word_count && strcmp(line.words[0], "dev") == 0) {
            perch_error_set(
                &error, PERCH_NOWHERE,
                "the game's options go after two dashes, as in: perch dev . -- --seed 7");
        }
        return tool_fail(call, &error);
    }
    if (call->help) {
        write_help(call->out);
        return PERCH_EXIT_DONE;
    }
    if (call->version) {
        perch_write(call->out, "perch " PERCH_VERSION "\n");
        return PERCH_EXIT_DONE;
    }
    if (!line.word_count) {
        perch_error_set(&error, PERCH_NOWHERE, "it needs a command; see perch --help");
        return tool_fail(call, &error);
    }
    const Command *command = find_command(line.word_count, line.words, &error);
    return command && take_files(command, &line, call, &error) ? command->run(call)
                                                               : tool_fail(call, &error);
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
