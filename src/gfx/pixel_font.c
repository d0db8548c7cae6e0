#include "gfx/pixel_font.h"

#include "base/utf8.h"

#include <string.h>

static const PerchPixelGlyph *find(uint32_t code) {
    if (code - ' ' <= '~' - ' ') { // They come first.
        return &perch_pixel_glyphs[code - ' '];
    }
    int low = 0;
    int high = perch_pixel_glyph_count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (perch_pixel_glyphs[middle].code < code) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = perch_pixel_glyphs[low].code == code;
    return &perch_pixel_glyphs[found ? low : perch_pixel_glyph_count - 1];
}

bool perch_pixel_font_has(uint32_t code) {
    return find(code)->code == code;
}

static bool can_show(const PerchFont *font, const PerchLanguage *language, uint32_t code) {
    const PerchFont *fallback = language ? language->fallback : NULL;
    return (font && font->has(font, code)) || perch_pixel_font_has(code) ||
           (fallback && fallback->has(fallback, code));
}

PerchSpan perch_font_first_lack(const PerchFont *font, const PerchLanguage *language,
                                const char *text) {
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        const char *start = rest.start;
        uint32_t code = perch_utf8_take(&rest);
        if (code > ' ' && code != 0xfeff && !can_show(font, language, code)) {
            return (PerchSpan){start, (size_t)(rest.start - start)};
        }
    }
    return (PerchSpan){""};
}

bool perch_pixel_font_is_wide(uint32_t code) {
    enum { FIRST_GREEK = 0x370 };
    return code >= FIRST_GREEK && !perch_pixel_font_has(code);
}

int perch_pixel_font_advance(uint32_t code, uint32_t next) {
    return (perch_pixel_font_is_wide(code) ? PERCH_FALLBACK_SIZE - 1 : find(code)->width) +
           (next != 0);
}

PerchGlyph perch_pixel_font_glyph(uint32_t code, uint8_t room[PERCH_PIXEL_GLYPH_AREA]) {
    const PerchPixelGlyph *glyph = find(code);
    for (int y = 0; y < PERCH_PIXEL_FONT_HEIGHT; y++) {
        // A byte for each of its bits, from the highest. The next row replaces those past its
        // width.
        uint64_t bytes =
            (glyph->rows[y] * UINT64_C(0x8040201008040201) >> 7 & UINT64_C(0x0101010101010101)) *
            255;
        memcpy(room + y * glyph->width, &bytes, sizeof bytes);
    }
    return (PerchGlyph){room, glyph->width, PERCH_PIXEL_FONT_HEIGHT, 0, 0};
}
