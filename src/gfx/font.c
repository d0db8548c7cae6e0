#include "gfx/pixel_font.h"

#include <stdlib.h>

void perch_font_free(PerchFont *font) {
    free(font);
}

bool perch_font_has(const PerchFont *font, uint32_t code) {
    return font ? font->has(font, code) : perch_pixel_font_has(code);
}
