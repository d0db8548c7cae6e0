// The built-in font.
#pragma once

#include "gfx/font.h"

enum { PERCH_PIXEL_FONT_HEIGHT = 12, PERCH_PIXEL_GLYPH_AREA = 8 * PERCH_PIXEL_FONT_HEIGHT };

typedef struct PerchPixelGlyph {
    uint16_t code;
    uint8_t width;
    uint8_t rows[PERCH_PIXEL_FONT_HEIGHT]; // 0x80 is the leftmost column.
} PerchPixelGlyph;

// Sorted by code. The last is the box that stands for a missing glyph.
extern const PerchPixelGlyph perch_pixel_glyphs[];
extern const int perch_pixel_glyph_count;

bool perch_pixel_font_has(uint32_t code);
// Whether it is left to the fallback font, which draws it as a square.
bool perch_pixel_font_is_wide(uint32_t code);
// As a PerchFont's `advance` and `glyph`. The glyph's coverage is put in `room`.
int perch_pixel_font_advance(uint32_t code, uint32_t next);
PerchGlyph perch_pixel_font_glyph(uint32_t code, uint8_t room[PERCH_PIXEL_GLYPH_AREA]);
