#include "codecs/fonts.h"

#include "base/memory.h"

#include <string.h>

typedef struct BakedFont {
    PerchFont font;
    const PerchDisk *disk;
    PerchPath path;
    int pixel_size;
    uint32_t count, coverage_size, codes_in_block;
    PerchBakedGlyph glyphs[]; // The last is that of PERCH_NO_CHARACTER. Their coverage follows.
} BakedFont;

static const PerchBakedGlyph *find(const PerchFont *font, uint32_t code, uint32_t next) {
    const BakedFont *baked = (const BakedFont *)font;
    uint32_t low = 0;
    for (uint32_t high = baked->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        const PerchBakedGlyph *glyph = &baked->glyphs[middle];
        if (glyph->code == code && glyph->next == next) {
            return glyph;
        }
        bool is_before = glyph->code < code || (glyph->code == code && glyph->next < next);
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    if (next) {
        return find(font, code, 0);
    }
    const PerchBakedGlyph *before = &baked->glyphs[low ? low - 1 : 0];
    return perch_glyph_is_run(before) && code - before->code < before->height
               ? before
               : &baked->glyphs[baked->count - 1];
}

static bool has(const PerchFont *font, uint32_t code) {
    const PerchBakedGlyph *glyph = find(font, code, 0);
    return glyph->code == code || perch_glyph_is_run(glyph);
}

static int advance(const PerchFont *font, uint32_t code, uint32_t next) {
    return find(font, code, next)->advance;
}

// It is blank until its block has come.
static PerchGlyph late_glyph(const BakedFont *baked, uint32_t code, uint8_t *room) {
    const PerchDisk *disk = baked->disk;
    PerchPath block =
        perch_font_block_path(baked->path.text, baked->pixel_size, code / baked->codes_in_block);
    PerchBakedGlyph glyph;
    if (!disk || !disk->read_late ||
        !disk->read_late(block.text, code % baked->codes_in_block * sizeof glyph, &glyph,
                         sizeof glyph)) {
        return (PerchGlyph){0};
    }
    size_t area = (size_t)glyph.width * glyph.height;
    return area <= baked->coverage_size && disk->read_late(block.text, glyph.offset, room, area)
               ? (PerchGlyph){room, glyph.width, glyph.height, glyph.left, glyph.top}
               : (PerchGlyph){0};
}

static PerchGlyph glyph_of(PerchFont *font, uint32_t code) {
    BakedFont *baked = (BakedFont *)font;
    const PerchBakedGlyph *glyph = find(font, code, 0);
    uint8_t *coverage = (uint8_t *)(baked->glyphs + baked->count);
    return perch_glyph_is_run(glyph) ? late_glyph(baked, code, coverage)
                                     : (PerchGlyph){coverage + glyph->offset, glyph->width,
                                                    glyph->height, glyph->left, glyph->top};
}

// A map can name any file as its font, so nothing in it is trusted.
static BakedFont *open_face(PerchBakedFace face, PerchSpan data) {
    enum { FARTHEST = 1 << 22 }; // Pixels. No TrueType font's measures reach it.
    BakedFont *baked = perch_allocate(1, sizeof *baked + data.length);
    baked->font = (PerchFont){face.line_height, has, advance, glyph_of};
    baked->pixel_size = face.pixel_size;
    baked->count = face.glyph_count;
    baked->coverage_size = face.coverage_size;
    baked->codes_in_block = face.codes_in_block;
    memcpy(baked->glyphs, data.start, data.length);
    bool ok = face.glyph_count && face.codes_in_block && face.line_height > 0 &&
              face.line_height < FARTHEST;
    for (const PerchBakedGlyph *at = baked->glyphs; at < baked->glyphs + baked->count; at++) {
        ok = ok && at->advance > -FARTHEST && at->advance < FARTHEST &&
             (uint64_t)at->width * at->height + at->offset <= face.coverage_size;
    }
    if (!ok) {
        free(baked);
        return NULL;
    }
    return baked;
}

static BakedFont *open_baked(PerchSpan rest, int pixel_size) {
    for (PerchBakedFace face; rest.length >= sizeof face;) {
        memcpy(&face, rest.start, sizeof face);
        uint64_t size = (uint64_t)face.glyph_count * sizeof(PerchBakedGlyph) + face.coverage_size;
        if (size > rest.length - sizeof face) {
            break;
        }
        PerchSpan data = {rest.start + sizeof face, (size_t)size};
        if (face.pixel_size == pixel_size) {
            return open_face(face, data);
        }
        rest = (PerchSpan){data.start + data.length, rest.length - sizeof face - data.length};
    }
    return NULL;
}

PerchFont *perch_font_open(PerchSpan file, int pixel_size, const PerchDisk *disk, const char *path,
                           PerchError *error) {
    PerchPlace place = perch_place_of(path);
    if (pixel_size < 4 || pixel_size > PERCH_LARGEST_FONT_SIZE) {
        perch_error_set(error, place, "a font's size must be from 4 to 256, not %d", pixel_size);
        return NULL;
    }
    if (!perch_span_skip(&file, PERCH_BAKED_FONT_MARK)) {
        return perch_truetype_open(file, pixel_size, place, error);
    }
    BakedFont *baked = open_baked(file, pixel_size);
    if (!baked) {
        perch_error_set(error, place, "this font was baked without the size %d, or is damaged",
                        pixel_size);
        return NULL;
    }
    baked->disk = disk;
    baked->path = perch_path_of(path ? path : "");
    return &baked->font;
}

PerchFont *perch_font_decode(const void *bytes, size_t size, int pixel_size, const char *name,
                             PerchError *error) {
    return perch_font_open((PerchSpan){size ? bytes : "", size}, pixel_size, NULL, name, error);
}
