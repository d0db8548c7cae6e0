// The `perch` command: what its parts share.
#ifndef PERCH_TOOL_H
#define PERCH_TOOL_H

#include "app/app.h"

#include <perch/tiled.h>

// One call of a command, as its line gives it.
typedef struct Call {
    char **files;
    int file_count;
    bool json, no_objects;
    const char *rect;
    PerchWriter *out;
    PerchWarner warner;
} Call;

// Prints an error and returns the exit code for it.
PerchExit tool_fail(const Call *call, const PerchError *error);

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
