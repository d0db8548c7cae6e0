// The `perch` command: what its parts share. This folder makes, builds and starts projects.
//   map/      `perch map`
//   bake/     maps, pictures and fonts for builds that have no readers for them
//   export/   what goes into any export, and the one for the desktop
//   web/      the export for the web
#pragma once

#include "base/memory.h"
#include "cli/arguments.h"
#include "language/language.h"
#include "output/messages.h"
#include "platform/text.h"
#include "tiled/tiled.h"

// One call of a command, as its line gives it.
typedef struct Call {
    char **files;
    int file_count;
    char **passed; // What follows "--", for a command that hands it on.
    int passed_count;
    bool json, no_objects, zip, single_file, help, version;
    const char *rect, *from, *out_path, *font_sizes, *language;
    PerchPath prefix; // Perch's own: where it is installed, or its build tree.
    PerchWriter *out;
    PerchWarner warner;
} Call;

// Whose forms of the Chinese characters a font is baked with.
static inline PerchRegion tool_region(const Call *call) {
    return perch_language_region(perch_language_code_of(perch_span_of(call->language)).text);
}

static inline PerchPath tool_programs(const Call *call) {
    return perch_path_join(call->prefix.text, "bin");
}

// Prints an error and returns the exit code for it.
static inline PerchExit tool_fail(const Call *call, const PerchError *error) {
    perch_writer_flush(call->out);
    perch_report("perch", "error", error);
    return PERCH_EXIT_BAD_INPUT;
}

// Takes a line, as it stands, off a list that a program has written.
static inline PerchPath take_line(PerchSpan *text) {
    PerchSpan line = perch_span_take_until(text, "\r\n");
    perch_span_skip(text, "\r");
    perch_span_skip(text, "\n");
    return perch_path_of_span(line);
}

PerchExit new_project(const Call *call);
PerchExit words(const Call *call);
PerchExit dev(const Call *call);
PerchExit export_desktop(const Call *call);
PerchExit export_web(const Call *call);
PerchExit bake(const Call *call);
PerchExit map_info(const Call *call);
PerchExit map_render(const Call *call);
PerchExit map_check(const Call *call);
