// What text needs of a font. codecs/ makes them.
#pragma once

#include <perch/text.h>

#include <stdlib.h>

typedef struct PerchGlyph {
    const uint8_t *coverage; // One byte a pixel, row by row. Good until the font's next glyph.
    int width, height;
    int left, top; // From the pen, which moves along the top of the line.
} PerchGlyph;

// The start of one block of memory that holds all of a font. None of its functions allocates.
struct PerchFont {
    int line_height;
    bool (*has)(const PerchFont *font, uint32_t code);
    // How far the pen moves for `code` when `next` follows it (0 at the end of a line).
    int (*advance)(const PerchFont *font, uint32_t code, uint32_t next);
    PerchGlyph (*glyph)(PerchFont *font, uint32_t code);
};

// NULL is fine.
static inline void perch_font_free(PerchFont *font) {
    free(font);
}

// `font` may be NULL, for the pixel font.
bool perch_font_has(const PerchFont *font, uint32_t code);
