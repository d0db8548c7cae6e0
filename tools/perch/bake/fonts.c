// Writing a baked font, by asking the real one all that text would ask of it.
#include "bake/bake.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "run/descriptor.h"

#include <stdlib.h>
#include <string.h>

// The number in an escape such as \u00e9 that stands at a place in a text, or 0.
static uint32_t escape_at(PerchSpan text, size_t at, char letter, size_t digits) {
    uint32_t code = 0;
    if (at + 2 + digits > text.length || text.start[at] != '\\' || text.start[at + 1] != letter) {
        return 0;
    }
    for (size_t i = at + 2; i < at + 2 + digits; i++) {
        if (perch_hex_digit(text.start[i]) < 0) {
            return 0;
        }
        code = code << 4 | (uint32_t)perch_hex_digit(text.start[i]);
    }
    return code;
}

// JSON and C may spell a character by its number. Beyond U+FFFF, JSON takes a surrogate pair.
static void note_characters(bool *used, PerchSpan text) {
    while (text.length) {
        uint32_t code = escape_at(text, 0, 'u', 4) | escape_at(text, 0, 'U', 8);
        uint32_t low = code >> 10 == 0xd800 >> 10 ? escape_at(text, 6, 'u', 4) : 0;
        if (low >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        }
        used[code < PERCH_NO_CHARACTER ? code : 0] = true;
        used[perch_utf8_take(&text)] = true;
    }
}

// The characters to keep, in order, and then PERCH_NO_CHARACTER.
static PerchBytes choose_characters(const PerchFont *font, const bool *used, size_t most) {
    PerchBytes all = {0};
    PerchBytes few = {0};
    for (uint32_t code = ' '; code <= PERCH_NO_CHARACTER; code++) {
        if (code == PERCH_NO_CHARACTER || font->has(font, code)) {
            perch_bytes_append(&all, &code, sizeof code);
            perch_bytes_append(&few, &code, used[code] || code <= 0xff ? sizeof code : 0);
        }
    }
    bool all_fit = all.size / sizeof(uint32_t) <= most;
    perch_bytes_free(all_fit ? &few : &all);
    return all_fit ? all : few;
}

static void write_face(PerchFont *font, int pixel_size, PerchBytes chosen, PerchBytes *out) {
    const uint32_t *codes = (const void *)chosen.data;
    PerchBytes glyphs = {0};
    PerchBytes coverage = {0};
    for (size_t i = 0; i < chosen.size / sizeof *codes; i++) {
        PerchGlyph glyph = font->glyph(font, codes[i]);
        PerchBakedGlyph baked = {codes[i],
                                 .advance = font->advance(font, codes[i], 0),
                                 .left = (int16_t)glyph.left,
                                 .top = (int16_t)glyph.top,
                                 .width = (uint16_t)glyph.width,
                                 .height = (uint16_t)glyph.height,
                                 .offset = (uint32_t)coverage.size};
        perch_bytes_append(&glyphs, &baked, sizeof baked);
        perch_bytes_append(&coverage, glyph.coverage, (size_t)baked.width * baked.height);
        for (size_t j = 0; codes[i] < PERCH_FIRST_UNKERNED && codes[j] < PERCH_FIRST_UNKERNED;
             j++) {
            PerchBakedGlyph pair = {codes[i], codes[j], font->advance(font, codes[i], codes[j])};
            perch_bytes_append(&glyphs, &pair, pair.advance != baked.advance ? sizeof pair : 0);
        }
    }
    PerchBakedFace face = {pixel_size, font->line_height,
                           (uint32_t)(glyphs.size / sizeof(PerchBakedGlyph)),
                           (uint32_t)coverage.size};
    perch_bytes_append(out, &face, sizeof face);
    perch_bytes_append(out, glyphs.data, glyphs.size);
    perch_bytes_append(out, coverage.data, coverage.size);
    perch_bytes_free(&glyphs);
    perch_bytes_free(&coverage);
}

bool bake_font(const Parcel *parcel, ParcelFile *file, const FontPlan *plan, PerchError *error) {
    bool *used = perch_allocate(PERCH_NO_CHARACTER + 1, sizeof *used);
    used[PERCH_NO_CHARACTER] = true;
    note_characters(used, perch_span_of(plan->title));
    note_characters(used, perch_span_of(plan->credits));
    note_characters(used, plan->code);
    for (size_t i = 0; i < parcel->count; i++) {
        if (!perch_asset_kind(parcel->files[i].name) && &parcel->files[i] != file) {
            note_characters(used, perch_bytes_span(parcel->files[i].data));
        }
    }
    PerchBytes out = {0};
    perch_bytes_append(&out, PERCH_BAKED_FONT_MARK, sizeof PERCH_BAKED_FONT_MARK - 1);
    bool done = true;
    for (int size = 1; done && size <= PERCH_LARGEST_FONT_SIZE; size++) {
        if (!plan->sizes[size]) {
            continue;
        }
        PerchFont *font =
            perch_font_decode(file->data.data, file->data.size, size, file->source, error);
        done = font;
        if (font) {
            PerchBytes chosen = choose_characters(font, used, plan->room / (size_t)(size * size));
            write_face(font, size, chosen, &out);
            perch_bytes_free(&chosen);
        }
        perch_font_free(font);
    }
    free(used);
    perch_bytes_free(&file->data);
    file->data = out;
    return done;
}
