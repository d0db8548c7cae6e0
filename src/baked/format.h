// A baked map: the map model as fixed-width fields and offsets, for builds that have no XML or
// compression library. It is a build product, which only the same version of Perch reads.
//
// After the header comes one table for each kind of struct, and then the texts. A record holds its
// struct's fields in the order of its layout, with the index of a record or text for each pointer.
// So that it compresses well, a table is stored as the first byte of every record, then the second
// and so on; and each as its difference from the record before.
#pragma once

#include "gfx/image.h"
#include "map/model.h"
#include "tiled/tiled.h"

#define PERCH_BAKED_MAGIC "Perch baked map"
#define PERCH_BAKED_NONE UINT32_MAX // The index of a null pointer.

typedef enum PerchTable {
    PERCH_TABLE_MAP,
    PERCH_TABLE_TILESETS,
    PERCH_TABLE_TILES,
    PERCH_TABLE_FRAMES,
    PERCH_TABLE_LAYERS,
    PERCH_TABLE_CELLS, // Of PerchBakedCells.
    PERCH_TABLE_OBJECTS,
    PERCH_TABLE_LABELS,
    PERCH_TABLE_PROPERTIES,
    PERCH_TABLE_IMAGES, // Of PerchBakedImage.
    PERCH_TABLE_PAIRS,  // Points, and the keys of blocks.
    PERCH_TABLE_WORDS,  // Cells and pixels.
    PERCH_TABLE_TEXTS,  // Each is a PerchTextMark, its letters and a terminator.
    PERCH_TABLE_COUNT,
} PerchTable;

typedef enum PerchTextMark {
    PERCH_MARK_TEXT = 'T',
    PERCH_MARK_PATH = 'P', // From the map's folder.
} PerchTextMark;

typedef struct PerchBakedHeader {
    char magic[sizeof PERCH_BAKED_MAGIC];
    uint32_t checksum; // See perch_baked_checksum.
    uint32_t counts[PERCH_TABLE_COUNT];
    uint32_t level_checksum; // See PerchMapIndex.
} PerchBakedHeader;

// Each of these two begins with the model's struct, and adds what that leaves unsaid.
typedef struct PerchBakedCells {
    PerchLayerIndex index;
    int value_count, key_count;
} PerchBakedCells;

typedef struct PerchBakedImage {
    PerchImage image;
    int pixel_count; // 0 if the pixels are in a file.
    const char *file;
} PerchBakedImage;

typedef enum PerchSlotKind {
    PERCH_SLOT_END,
    PERCH_SLOT_PLAIN, // Numbers that lie in memory the same way on every target.
    PERCH_SLOT_SWITCH,
    PERCH_SLOT_TEXT,
    PERCH_SLOT_PATH,
    PERCH_SLOT_VALUE, // A property's text, which is a path if that is its type.
    PERCH_SLOT_ONE,
    PERCH_SLOT_OPTIONAL,
    PERCH_SLOT_MANY, // An array, whose length is an int in the same struct.
} PerchSlotKind;

// One field of a struct.
typedef struct PerchSlot {
    PerchSlotKind kind;
    size_t offset;
    size_t width;     // In the file.
    PerchTable table; // That it points into.
    size_t count_offset;
} PerchSlot;

typedef struct PerchLayout {
    size_t size; // In memory.
    const PerchSlot *slots;
} PerchLayout;

extern const PerchLayout PERCH_LAYOUTS[PERCH_TABLE_TEXTS];

// The size of a record in the file.
size_t perch_layout_width(const PerchLayout *layout);
// Covers the layouts, so another version's file is refused, and all that follows the checksum.
uint32_t perch_baked_checksum(PerchSpan file);

// Reads a baked map as perch_tiled_read_map reads its source.
PerchMap *perch_baked_read_map(const char *path, PerchTiledOptions options, PerchError *error);
