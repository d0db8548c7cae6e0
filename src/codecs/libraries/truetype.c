// TrueType, OpenType and bitmap fonts, through FreeType, with no hinting. A glyph is rasterised
// when it is first drawn, in memory that the font took at load, so a font of 30,000 characters
// costs little more than one of a hundred.
#include "base/memory.h"
#include "codecs/fonts.h"

#include <string.h>

#include <ft2build.h>
#include FT_ADVANCES_H
#include FT_MODULE_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

enum {
    SLOTS = 1024,        // Glyphs kept at once. Half of them full counts as full.
    POOL_SIZE = 2 << 20, // And half the file's size, for its indexes.
    FARTHEST_INK = 4096, // From the pen, in pixels.
};

typedef struct Slot {
    uint32_t code; // With the region in its top byte. 0 marks a free slot.
    PerchGlyph glyph;
} Slot;

// What comes before each block of the pool. A block has 2 to the power of `order` bytes in all.
typedef struct Block {
    _Alignas(16) struct Block *next_free;
    int order;
} Block;

// One allocation holds this, the pool, the coverage and the file. All that FreeType has lies in the
// pool, so there is nothing to close.
typedef struct TrueType {
    PerchFont font;
    struct FT_MemoryRec_ memory;
    FT_Library library;
    FT_Face face;
    FT_Face regional[PERCH_REGION_COUNT]; // Others of a collection, or NULL. They measure alike.
    float scale;
    int ascent;
    uint8_t *coverage; // Filled from the front; when it or the slots are full, all is forgotten.
    size_t coverage_size, coverage_used;
    int slots_used;
    Slot slots[SLOTS];
    Block *free_blocks[64]; // By order.
    size_t pool_size, pool_used;
    Block pool[];
} TrueType;

static void *pool_take(FT_Memory memory, long size) {
    TrueType *font = memory->user;
    int order = 64 - __builtin_clzll((unsigned long long)size + sizeof(Block) - 1);
    Block *block = order < 64 ? font->free_blocks[order] : NULL;
    if (block) {
        font->free_blocks[order] = block->next_free;
    } else if (order < 64 && 1ULL << order <= font->pool_size - font->pool_used) {
        block = font->pool + font->pool_used / sizeof(Block);
        block->order = order;
        font->pool_used += (size_t)1 << order;
    }
    return block ? block + 1 : NULL;
}

static void pool_give_back(FT_Memory memory, void *room) {
    TrueType *font = memory->user;
    Block *block = (Block *)room - 1;
    block->next_free = font->free_blocks[block->order];
    font->free_blocks[block->order] = block;
}

static void *pool_resize(FT_Memory memory, long old_size, long size, void *old) {
    void *room = pool_take(memory, size);
    if (room) {
        memcpy(room, old, (size_t)(size < old_size ? size : old_size));
        pool_give_back(memory, old);
    }
    return room;
}

static bool has(const PerchFont *font, uint32_t code) {
    return FT_Get_Char_Index(((const TrueType *)font)->face, code);
}

static int advance(const PerchFont *base, uint32_t code, uint32_t next) {
    const TrueType *font = (const TrueType *)base;
    FT_UInt glyph = FT_Get_Char_Index(font->face, code);
    FT_UInt second = glyph && next && code < PERCH_FIRST_UNKERNED && next < PERCH_FIRST_UNKERNED
                         ? FT_Get_Char_Index(font->face, next)
                         : 0;
    if (!FT_IS_SCALABLE(font->face)) {
        return PERCH_FALLBACK_SIZE;
    }
    FT_Fixed units = 0;
    FT_Vector kerning = {0};
    FT_Get_Advance(font->face, glyph, FT_LOAD_NO_SCALE, &units);
    if (second) {
        FT_Get_Kerning(font->face, glyph, second, FT_KERNING_UNSCALED, &kerning);
    }
    return perch_round(perch_clamp((float)units + (float)kerning.x, -131072, 131072) * font->scale);
}

static uint8_t *take_coverage(TrueType *font, int width, int height) {
    size_t area = (size_t)width * (size_t)height;
    if (!area || area > font->coverage_size / 16) {
        return NULL;
    }
    font->coverage_used += area;
    return memset(font->coverage + font->coverage_used - area, 0, area);
}

static PerchGlyph unpack(TrueType *font, FT_GlyphSlot slot) {
    const FT_Bitmap *bits = &slot->bitmap;
    int width = (int)bits->width;
    int height = (int)bits->rows;
    uint8_t *coverage =
        bits->pixel_mode == FT_PIXEL_MODE_MONO ? take_coverage(font, width, height) : NULL;
    for (int i = 0; coverage && i < width * height; i++) {
        coverage[i] =
            bits->buffer[i / width * bits->pitch + i % width / 8] & 0x80 >> i % width % 8 ? 255 : 0;
    }
    return coverage ? (PerchGlyph){coverage, width, height, slot->bitmap_left,
                                   font->ascent - slot->bitmap_top}
                    : (PerchGlyph){0};
}

// A glyph that is damaged or out of all proportion is left blank.
static PerchGlyph rasterise(TrueType *font, uint32_t code) {
    FT_Face face =
        font->regional[font->font.region] ? font->regional[font->font.region] : font->face;
    if (FT_Load_Char(face, code,
                     FT_IS_SCALABLE(face) ? FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP : 0)) {
        return (PerchGlyph){0};
    }
    if (!FT_IS_SCALABLE(face)) {
        return unpack(font, face->glyph);
    }
    FT_Outline *outline = &face->glyph->outline;
    FT_BBox box; // In 64ths of a pixel, and upward.
    FT_Outline_Get_CBox(outline, &box);
    const FT_Pos farthest = FARTHEST_INK * 64L;
    if (box.xMin < -farthest || box.yMin < -farthest || box.xMax > farthest ||
        box.yMax > farthest) {
        return (PerchGlyph){0};
    }
    int left = (int)(box.xMin >> 6);
    int bottom = (int)(box.yMin >> 6);
    int width = (int)((box.xMax + 63) >> 6) - left;
    int height = (int)((box.yMax + 63) >> 6) - bottom;
    uint8_t *coverage = take_coverage(font, width, height);
    if (!coverage) {
        return (PerchGlyph){0};
    }
    FT_Outline_Translate(outline, left * -64L, bottom * -64L);
    FT_Outline_Get_Bitmap(
        font->library, outline,
        &(FT_Bitmap){(unsigned)height, (unsigned)width, width, coverage, 256, FT_PIXEL_MODE_GRAY});
    return (PerchGlyph){coverage, width, height, left, font->ascent - bottom - height};
}

static PerchGlyph glyph_of(PerchFont *base, uint32_t code) {
    TrueType *font = (TrueType *)base;
    if (font->slots_used == SLOTS / 2 || font->coverage_used > font->coverage_size / 16 * 15) {
        memset(font->slots, 0, sizeof font->slots);
        font->slots_used = 0;
        font->coverage_used = 0;
    }
    uint32_t key = code | (uint32_t)base->region << 24;
    uint32_t at = code * 2654435761u >> 16;
    while (font->slots[at % SLOTS].code && font->slots[at % SLOTS].code != key) {
        at++;
    }
    Slot *slot = &font->slots[at % SLOTS];
    if (!slot->code) {
        *slot = (Slot){key, rasterise(font, code)};
        font->slots_used++;
    }
    return slot->glyph;
}

// A collection such as Noto Sans CJK has a face for each region, and says which in its name.
static void open_regional_faces(TrueType *font, const uint8_t *file, size_t size, int pixel_size) {
    static const char *const ENDINGS[PERCH_REGION_COUNT] = {" SC", " TC", " HK", " JP", " KR"};
    for (FT_Long index = 0; font->face->num_faces > 1 && index < PERCH_REGION_COUNT; index++) {
        FT_Face face;
        if (FT_New_Memory_Face(font->library, file, (FT_Long)size, index, &face)) {
            return;
        }
        const char *ending = face->family_name ? strrchr(face->family_name, ' ') : NULL;
        for (int region = 0; ending && region < PERCH_REGION_COUNT; region++) {
            if (strcmp(ending, ENDINGS[region]) == 0 && !font->regional[region] &&
                FT_IS_SCALABLE(face) && !FT_Set_Pixel_Sizes(face, 0, (FT_UInt)pixel_size)) {
                font->regional[region] = face;
            }
        }
    }
}

// Only the fallback font is one.
static bool open_bitmaps(TrueType *font, int pixel_size) {
    FT_Face face = font->face;
    if (pixel_size != PERCH_FALLBACK_SIZE || !face->charmap ||
        FT_Set_Pixel_Sizes(face, 0, PERCH_FALLBACK_SIZE)) {
        return false;
    }
    font->ascent = PERCH_FALLBACK_SIZE;
    font->font = (PerchFont){PERCH_FALLBACK_SIZE + 3, has, advance, glyph_of};
    return true;
}

static bool open_face(TrueType *font, const uint8_t *file, size_t size, int pixel_size) {
    font->memory = (struct FT_MemoryRec_){font, pool_take, pool_give_back, pool_resize};
    FT_New_Library(&font->memory, &font->library);
    FT_Add_Default_Modules(font->library);
    if (FT_New_Memory_Face(font->library, file, (FT_Long)size, 0, &font->face)) {
        return false;
    }
    if (!FT_IS_SFNT(font->face) && !FT_IS_SCALABLE(font->face)) {
        return open_bitmaps(font, pixel_size);
    }
    const TT_HoriHeader *lines = FT_Get_Sfnt_Table(font->face, FT_SFNT_HHEA);
    if (!lines || !FT_IS_SCALABLE(font->face) || !font->face->charmap ||
        font->face->units_per_EM < 16 || FT_Set_Pixel_Sizes(font->face, 0, (FT_UInt)pixel_size)) {
        return false;
    }
    font->scale = (float)pixel_size / (float)font->face->units_per_EM;
    font->ascent = perch_ceil((float)lines->Ascender * font->scale);
    int below = perch_ceil((float)(lines->Line_Gap - lines->Descender) * font->scale);
    font->font = (PerchFont){font->ascent + below, has, advance, glyph_of};
    open_regional_faces(font, file, size, pixel_size);
    return font->font.line_height > 0 && abs(font->ascent) < FARTHEST_INK;
}

PerchFont *perch_truetype_open(PerchSpan file, int pixel_size, PerchPlace place,
                               PerchError *error) {
    size_t pool_size = POOL_SIZE + file.length / 2;
    size_t coverage_size = (size_t)pixel_size * (size_t)pixel_size * SLOTS / 2;
    TrueType *font = perch_allocate(1, sizeof *font + pool_size + coverage_size + file.length);
    font->pool_size = pool_size;
    font->coverage = (uint8_t *)font->pool + pool_size;
    font->coverage_size = coverage_size;
    const uint8_t *copy = memcpy(font->coverage + coverage_size, file.start, file.length);
    if (!open_face(font, copy, file.length, pixel_size)) {
        perch_error_set(error, place, "%s",
                        font->face && font->face->num_charmaps && !font->face->charmap
                            ? "this font has no table of Unicode characters"
                            : "this is not a TrueType font, or it is damaged or cut short");
        free(font);
        return NULL;
    }
    return &font->font;
}
