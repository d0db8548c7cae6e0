// What text needs of a font. codecs/ makes them.
#pragma once

#include "language/language.h"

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
    PerchRegion region; // Set it before asking for a glyph.
};

// NULL is fine.
static inline void perch_font_free(PerchFont *font) {
    free(font);
}

// A character that a text's font lacks comes from the pixel font, and else from the language's
// fallback, which is a bitmap font of this size. Text measures the same with and without that.
enum { PERCH_FALLBACK_SIZE = 12 };

// The first character of a text that none of the three has. It is empty if there is none. `font`
// and `language` may be NULL.
PerchSpan perch_font_first_lack(const PerchFont *font, const PerchLanguage *language,
                                const char *text);

// What follows "which", in a message about such a character.
static inline const char *perch_font_advice(const PerchLanguage *language) {
    return language && language->fallback
               ? "no font here has; name a TrueType file that has it in the map's \"font\" property"
               : "needs the fallback font; install it with: sudo apt-get install xfonts-wqy";
}
