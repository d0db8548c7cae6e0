// `perch map` works on one map, or on the maps of a world.
#pragma once

#include "tiled/tiled.h"
#include "tool.h"

// One map at (0, 0), or the maps of a world.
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
