// The two kinds of font. A baked one holds ready glyphs, for a build with no FreeType. It is a
// build product: after its mark comes, for each size, a PerchBakedFace, its glyphs and their
// coverage.
#pragma once

#include "codecs/codecs.h"

#define PERCH_BAKED_FONT_MARK "Perch baked font"

enum {
    PERCH_LARGEST_FONT_SIZE = 256,
    PERCH_FIRST_UNKERNED = 0x2e80, // Ideographs. They are too many to bake in pairs.
    PERCH_NO_CHARACTER = 0x110000, // Its glyph stands for any that a font lacks.
};

typedef struct PerchBakedFace {
    int32_t pixel_size, line_height;
    uint32_t glyph_count, coverage_size;
} PerchBakedFace;

// Sorted by `code` and then `next`. One with a `next` is a kerned pair, and has only an advance.
typedef struct PerchBakedGlyph {
    uint32_t code, next;
    int32_t advance;
    int16_t left, top;
    uint16_t width, height;
    uint32_t offset; // In the face's coverage.
} PerchBakedGlyph;

PerchFont *perch_truetype_open(PerchSpan file, int pixel_size, PerchPlace place, PerchError *error);
