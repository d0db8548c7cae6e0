// The `perch` command: what its parts share.
#ifndef PERCH_TOOL_H
#define PERCH_TOOL_H

#include "app/app.h"
#include "tiled/tiled.h"

// One call of a command, as its line gives it.
typedef struct Call {
    char **files;
    int file_count;
    char **passed; // What follows "--", for a command that hands it on.
    int passed_count;
    bool json, no_objects, zip, single_file;
    const char *rect, *from, *out_path;
    PerchPath prefix; // Perch's own: where it is installed, or its build tree.
    PerchWriter *out;
    PerchWarner warner;
} Call;

// Prints an error and returns the exit code for it.
PerchExit tool_fail(const Call *call, const PerchError *error);

// Takes a line, as it stands, off a list that a program has written.
static inline PerchPath take_line(PerchSpan *text) {
    PerchSpan line = perch_span_take_until(text, "\r\n");
    perch_span_skip(text, "\r");
    perch_span_skip(text, "\n");
    return perch_path_format("%.*s", (int)line.length, line.start);
}

PerchExit new_project(const Call *call);
PerchExit dev(const Call *call);
PerchExit export_desktop(const Call *call);
PerchExit export_web(const Call *call);
PerchExit bake(const Call *call);
PerchExit map_info(const Call *call);
PerchExit map_render(const Call *call);
PerchExit map_check(const Call *call);

// What a command is pointed at: one map at (0, 0), or the maps of a world.
typedef struct Scene {
    PerchWorldFile *world; // NULL for a single map.
    PerchMap **maps;
    int count;
} Scene;

bool scene_is_world(const char *path);
// Close it even on failure.
bool scene_open(Scene *scene, const char *path, PerchWarner warner, PerchError *error);
PerchRect scene_place(const Scene *scene, int index);
void scene_close(Scene *scene);

#endif
