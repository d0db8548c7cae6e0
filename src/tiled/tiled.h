// Reading Tiled's files from a disk that is passed in.
//
// XML and JSON both become one small tree in the shape of TMX (xml.c; json_tree.c and
// json_shape.c), and everything after that is shared.
#pragma once

#include "base/disk.h"

#include <perch/tiled.h>

typedef struct PerchTiledOptions {
    const PerchDisk *disk;
    PerchWarner warner; // Hears of what was forgiven.
    PerchWarner faults; // Hears of what is wrong but can be shown anyway.
    bool go_on;         // A missing tileset is a fault, and not the end.
    // Optional: a new image of the given size to take the place of a file's, or NULL.
    PerchImage *(*reskin)(const void *user, const char *path, int width, int height);
    const void *user;
    // Optional: hears of missing pictures and of the missing files of properties. Then only a
    // missing picture that the map shows is a fault.
    PerchWarner lacks;
} PerchTiledOptions;

static inline PerchWarner perch_tiled_lacks(PerchTiledOptions options) {
    return options.lacks.warn ? options.lacks : options.faults;
}

// A map's place in a world.
typedef struct PerchPlacedMap {
    const char *file; // For perch_map_load.
    PerchRect area;   // In pixels. Its size is 0 where the world does not give one.
} PerchPlacedMap;

// A .world file: maps laid out side by side.
typedef struct PerchWorldFile {
    const PerchPlacedMap *maps; // Those that it lists, then those that its patterns match, by name.
    int map_count;
} PerchWorldFile;

PerchMap *perch_tiled_read_map(const char *path, PerchTiledOptions options, PerchError *error);
// Reads a world's list of maps, but not the maps. NULL on failure.
PerchWorldFile *perch_tiled_read_world(const char *path, PerchTiledOptions options,
                                       PerchError *error);
// NULL is fine.
void perch_world_file_free(PerchWorldFile *world);
