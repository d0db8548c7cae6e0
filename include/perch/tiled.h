// Loading Tiled's maps, as XML or JSON. A program that uses this header links with perch::tiled.
// docs/maps.md says what is supported, what is forgiven and where the limits lie.
#ifndef PERCH_TILED_H
#define PERCH_TILED_H

#include <perch/map.h>

// Loads a map with its tilesets, templates and images, or returns NULL. `warner` hears of what is
// wrong but can be shown anyway, such as a missing image. Free it with perch_map_free.
PerchMap *perch_map_load(const char *path, PerchWarner warner, PerchError *error);

// For a game's descriptor, `.maps = &perch_tiled_maps`: its levels are Tiled's files.
extern const struct PerchMapReader perch_tiled_maps;

// A map's place in a world.
typedef struct PerchWorldMap {
    const char *file; // For perch_map_load.
    PerchRect area;   // In pixels. Its size is 0 where the world does not give one.
} PerchWorldMap;

// A .world file: maps laid out side by side.
typedef struct PerchWorldFile {
    const PerchWorldMap *maps; // Those that it lists, then those that its patterns match, by name.
    int map_count;
} PerchWorldFile;

// Reads a world's list of maps, but not the maps. NULL on failure.
PerchWorldFile *perch_world_file_load(const char *path, PerchWarner warner, PerchError *error);
// NULL is fine.
void perch_world_file_free(PerchWorldFile *world);

#endif
