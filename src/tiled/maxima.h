// What the readers refuse, before they take the memory for it. docs/limits.md lists these.
#pragma once

enum {
    PERCH_MOST_FILE_BYTES = 512 << 20,
    PERCH_MOST_TREE_BYTES = 96 << 20,   // The elements of a map's files, beyond the files' size.
    PERCH_MOST_MODEL_BYTES = 128 << 20, // Tiles, objects and properties, but not cells or pixels.
    PERCH_MOST_LAYER_CELLS = 1 << 25,
    PERCH_MOST_MAP_CELLS = 1 << 27,
    PERCH_MOST_MAP_PIXELS = 1 << 28, // In all of its images.
    PERCH_MOST_TILES = 1 << 20,      // In all of its tilesets.
    PERCH_MOST_INCLUDES = 16,        // Files within files.
    PERCH_MOST_CLASS_DEPTH = 64,
    PERCH_MOST_CELL_INDEX = 1 << 26,
    PERCH_MOST_COORDINATE = 1000000000,
};
