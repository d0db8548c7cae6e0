// Loading a font, and what text layout needs of one, built in or TrueType.
#ifndef PERCH_GFX_GLYPH_H
#define PERCH_GFX_GLYPH_H

#include <perch/text.h>

typedef struct PerchGlyph {
    const uint8_t *coverage; // One byte a pixel, row by row. Good until the font's next glyph.
    int width, height;
    int left, top; // From the pen, which moves along the top of the line.
} PerchGlyph;

// Reads a copy of a .ttf, .otf or .ttc file's bytes, for letters of `pixel_size` (4 to 256) to the
// em. `name` is for the error. NULL if it cannot be read.
PerchFont *perch_font_decode(const void *bytes, size_t size, int pixel_size, const char *name,
                             PerchError *error);
// NULL is fine.
void perch_font_free(PerchFont *font);

int perch_font_line_height(const PerchFont *font);
// `font` may be NULL, for the pixel font.
bool perch_font_has(const PerchFont *font, uint32_t code);
// How far the pen moves for `code` when `next` follows it (0 at the end of a line).
int perch_font_advance(const PerchFont *font, uint32_t code, uint32_t next);
PerchGlyph perch_font_glyph(PerchFont *font, uint32_t code);

#endif
