// The two kinds of font. A baked one holds ready glyphs, for a build with no FreeType. It is a
// build product: after its mark comes, for each size, a PerchBakedFace, its glyphs and their
// coverage.
//
// A page's font may have *late* glyphs, of which it holds only the advances. Their pixels are in
// blocks, each a file with a PerchBakedGlyph for every code of its range, and then their coverage.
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
    uint32_t glyph_count, coverage_size, codes_in_block;
} PerchBakedFace;

// Sorted by `code` and then `next`. One with a `next` is a kerned pair, and has only an advance.
// One with a height and no width is a run of that many late glyphs with one advance. The face's
// coverage then begins with room for the largest of them.
typedef struct PerchBakedGlyph {
    uint32_t code, next;
    int32_t advance;
    int16_t left, top;
    uint16_t width, height;
    uint32_t offset; // In the face's coverage.
} PerchBakedGlyph;

static inline bool perch_glyph_is_run(const PerchBakedGlyph *glyph) {
    return glyph->height && !glyph->width;
}

static inline PerchPath perch_font_block_path(const char *font, int pixel_size, uint32_t block) {
    return perch_path_format("%s/%d-%u", font, pixel_size, (unsigned)block);
}

// As perch_font_decode, for a font that may find late glyphs on `disk`, which may be NULL.
PerchFont *perch_font_open(PerchSpan file, int pixel_size, const PerchDisk *disk, const char *path,
                           PerchError *error);
PerchFont *perch_truetype_open(PerchSpan file, int pixel_size, PerchPlace place, PerchError *error);
