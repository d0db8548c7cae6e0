// TrueType fonts, through stb_truetype. A glyph is rasterised when it is first drawn, in memory
// that the font took at load, so a font of 30,000 characters costs no more than one of a hundred.
#include "base/error.h"
#include "gfx/pixel_font.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 1024,           // Glyphs kept at once. Half of them full counts as full.
    SCRATCH_SIZE = 1 << 20, // For the rasteriser's outlines and edges.
    FONT_SLACK = 1 << 20,   // See font_bounds.h.
    LARGEST_FONT = 1 << 28,
    WIDEST_GLYPH = 2048,
};

typedef struct Slot {
    uint32_t code; // 0 marks a free slot.
    PerchGlyph glyph;
} Slot;

typedef struct Scratch {
    size_t used;
    _Alignas(16) unsigned char bytes[SCRATCH_SIZE];
} Scratch;

// It never gives more than half of what is left: stb does not check that it got its last row.
static inline void *scratch_take(Scratch *scratch, size_t size) {
    size = (size + 15) & ~(size_t)15;
    if (size > (SCRATCH_SIZE - scratch->used) / 2) {
        return NULL;
    }
    scratch->used += size;
    return scratch->bytes + scratch->used - size;
}

// A private copy, so that a game may use stb itself. The static analyser sees only its interface.
#ifndef __clang_analyzer__
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#define STBTT_malloc(size, user) scratch_take(user, size)
#define STBTT_free(block, user) ((void)(block), (void)(user))
#define STBTT_assert(condition) ((void)0)
#include <stb_truetype.h>
#ifdef __clang_analyzer__
bool open_within(stbtt_fontinfo *info, unsigned char *file, size_t size, int start);
bool outline_is_within(const stbtt_fontinfo *info, size_t size, int glyph);
#else
#include "gfx/font_bounds.h"
#endif

struct PerchFont {
    stbtt_fontinfo info;
    float scale;
    int ascent, line_height;
    unsigned char *file;
    size_t file_size;
    uint8_t *coverage; // Filled from the front; when it or the slots are full, all is forgotten.
    size_t coverage_size, coverage_used;
    int slots_used;
    Slot slots[SLOTS];
    Scratch scratch;
};

static size_t big_endian(const unsigned char *bytes, int count) {
    size_t number = 0;
    for (int i = 0; i < count; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

// Where the first font in the file begins, or -1. stb trusts the table of contents, so a file that
// was cut short has to be caught here.
static int font_start(const unsigned char *file, size_t size) {
    int start = size >= 16 && size <= LARGEST_FONT ? stbtt_GetFontOffsetForIndex(file, 0) : -1;
    if (start < 0 || (size_t)start > size - 12) {
        return -1;
    }
    size_t tables = big_endian(file + start + 4, 2);
    if (tables * 16 > size - 12 - (size_t)start) {
        return -1;
    }
    for (size_t i = 0; i < tables; i++) {
        const unsigned char *entry = file + start + 12 + 16 * i;
        size_t offset = big_endian(entry + 8, 4);
        if (offset > size || big_endian(entry + 12, 4) > size - offset) {
            return -1;
        }
    }
    return start;
}

static bool open_font(PerchFont *font, size_t size, int pixel_size) {
    int start = font_start(font->file, size);
    if (start < 0 || !open_within(&font->info, font->file, size, start)) {
        return false;
    }
    int ascent;
    int descent;
    int gap;
    stbtt_GetFontVMetrics(&font->info, &ascent, &descent, &gap);
    font->file_size = size;
    font->info.userdata = &font->scratch;
    font->scale = stbtt_ScaleForMappingEmToPixels(&font->info, (float)pixel_size);
    font->ascent = perch_ceil((float)ascent * font->scale);
    font->line_height = font->ascent + perch_ceil((float)(gap - descent) * font->scale);
    return font->scale <= 16 && font->line_height > 0; // The format has 16 units to the em or more.
}

PerchFont *perch_font_decode(const void *bytes, size_t size, int pixel_size, const char *name,
                             PerchError *error) {
    PerchPlace place = perch_place_of(name);
    if (pixel_size < 4 || pixel_size > 256) {
        perch_error_set(error, place, "a font's size must be from 4 to 256, not %d", pixel_size);
        return NULL;
    }
    PerchFont *font = calloc(1, sizeof *font);
    if (font) {
        font->coverage_size = (size_t)pixel_size * (size_t)pixel_size * SLOTS / 2;
        font->coverage = malloc(font->coverage_size);
        font->file = calloc(1, size + FONT_SLACK);
    }
    if (!font || !font->coverage || !font->file) {
        perch_error_set(error, place, "not enough memory for the font");
    } else {
        memcpy(font->file, size ? bytes : "", size);
        if (open_font(font, size, pixel_size)) {
            return font;
        }
        perch_error_set(error, place, "this is not a TrueType font, or it is damaged or cut short");
    }
    perch_font_free(font);
    return NULL;
}

void perch_font_free(PerchFont *font) {
    if (font) {
        free(font->coverage);
        free(font->file);
        free(font);
    }
}

// 0 for a character that the font lacks.
static int glyph_of(const PerchFont *font, uint32_t code) {
    int glyph = stbtt_FindGlyphIndex(&font->info, (int)code);
    return glyph > 0 && glyph < font->info.numGlyphs ? glyph : 0;
}

bool perch_font_has(const PerchFont *font, uint32_t code) {
    return font ? glyph_of(font, code) != 0 : perch_pixel_font_has(code);
}

int perch_font_line_height(const PerchFont *font) {
    return font->line_height;
}

int perch_font_advance(const PerchFont *font, uint32_t code, uint32_t next) {
    int advance;
    int glyph = glyph_of(font, code);
    stbtt_GetGlyphHMetrics(&font->info, glyph, &advance, NULL);
    if (next) {
        advance += stbtt_GetGlyphKernAdvance(&font->info, glyph, glyph_of(font, next));
    }
    return perch_round((float)advance * font->scale);
}

static PerchGlyph rasterise(PerchFont *font, uint32_t code) {
    int index = glyph_of(font, code);
    if (!outline_is_within(&font->info, font->file_size, index)) {
        return (PerchGlyph){0};
    }
    int left;
    int top;
    int right;
    int bottom;
    stbtt_GetGlyphBitmapBox(&font->info, index, font->scale, font->scale, &left, &top, &right,
                            &bottom);
    int width = right - left;
    int height = bottom - top;
    if (width <= 0 || width > WIDEST_GLYPH || height <= 0 ||
        (int64_t)width * height > (int64_t)font->coverage_size / 16) {
        return (PerchGlyph){0};
    }
    uint8_t *coverage = font->coverage + font->coverage_used;
    font->coverage_used += (size_t)width * (size_t)height;
    memset(coverage, 0, (size_t)width * (size_t)height);
    font->scratch.used = 0;
    stbtt_vertex *outline;
    int count = stbtt_GetGlyphShape(&font->info, index, &outline);
    if (font->scratch.used <= SCRATCH_SIZE / 2) {
        stbtt_Rasterize(&(stbtt__bitmap){width, height, width, coverage}, 0.35f, outline, count,
                        font->scale, font->scale, 0, 0, left, top, 1, &font->scratch);
    }
    return (PerchGlyph){coverage, width, height, left, font->ascent + top};
}

PerchGlyph perch_font_glyph(PerchFont *font, uint32_t code) {
    if (font->slots_used == SLOTS / 2 || font->coverage_used > font->coverage_size / 16 * 15) {
        memset(font->slots, 0, sizeof font->slots);
        font->slots_used = 0;
        font->coverage_used = 0;
    }
    uint32_t at = code * 2654435761u >> 16;
    while (font->slots[at % SLOTS].code && font->slots[at % SLOTS].code != code) {
        at++;
    }
    Slot *slot = &font->slots[at % SLOTS];
    if (!slot->code) {
        *slot = (Slot){code, rasterise(font, code)};
        font->slots_used++;
    }
    return slot->glyph;
}
