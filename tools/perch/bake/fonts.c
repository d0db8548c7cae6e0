// Writing a baked font, by asking the real one all that text would ask of it.
#include "bake/bake.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/pixel_font.h"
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

typedef struct Character {
    uint32_t code;
    bool is_late;
} Character;

typedef struct Face {
    const ParcelFile *file;
    const FontPlan *plan;
    PerchFont *font;
    int pixel_size;
    uint32_t codes_in_block;
    Character *characters; // In order, and then PERCH_NO_CHARACTER.
    size_t count;
} Face;

static void choose_characters(Face *face, const bool *used) {
    size_t all = 0;
    for (uint32_t code = ' '; code <= PERCH_NO_CHARACTER; code++) {
        if (code == PERCH_NO_CHARACTER || face->font->has(face->font, code)) {
            face->characters[all++] = (Character){code};
        }
    }
    bool all_fit = all <= face->plan->room / (size_t)(face->pixel_size * face->pixel_size);
    for (size_t i = 0; i < all; i++) {
        uint32_t code = face->characters[i].code;
        bool is_kept = all_fit || used[code] || code <= 0xff;
        if (face->plan->is_fallback) {
            bool is_last = code == PERCH_NO_CHARACTER;
            face->characters[face->count] = (Character){code, face->plan->take_block && !is_last};
            face->count +=
                is_last || ((used[code] || face->plan->keeps_all) && !perch_pixel_font_has(code));
        } else if (is_kept || code < face->plan->late_below) {
            face->characters[face->count++] = (Character){code, !is_kept};
        }
    }
    if (face->count < all) {
        perch_warner_say(face->plan->warner, perch_place_of(face->file->source),
                         "at size %d, %zu characters that no map or text file has are left out; "
                         "put any that the game's code shows in a .txt file",
                         face->pixel_size, all - face->count);
    }
}

static PerchBakedGlyph add_glyph(PerchFont *font, uint32_t code, PerchBytes *coverage) {
    PerchGlyph glyph = font->glyph(font, code);
    PerchBakedGlyph baked = {.left = (int16_t)glyph.left,
                             .top = (int16_t)glyph.top,
                             .width = (uint16_t)glyph.width,
                             .height = (uint16_t)glyph.height,
                             .offset = (uint32_t)coverage->size};
    perch_bytes_append(coverage, glyph.coverage, (size_t)baked.width * baked.height);
    return baked;
}

// Returns the area of the largest late glyph.
static size_t write_blocks(const Face *face) {
    size_t largest = 0;
    for (size_t i = 0; i < face->count;) {
        uint32_t first = face->characters[i].code;
        if (!face->characters[i].is_late) {
            i++;
            continue;
        }
        size_t table_size = face->codes_in_block * sizeof(PerchBakedGlyph);
        PerchBakedGlyph *table = perch_allocate(1, table_size);
        PerchBytes block = {0};
        perch_bytes_append(&block, table, table_size);
        for (; face->characters[i].code / face->codes_in_block == first / face->codes_in_block;
             i++) {
            uint32_t code = face->characters[i].code;
            size_t before = block.size;
            if (face->characters[i].is_late) {
                table[code % face->codes_in_block] = add_glyph(face->font, code, &block);
            }
            largest = block.size - before > largest ? block.size - before : largest;
        }
        memcpy(block.data, table, table_size);
        face->plan->take_block(
            face->plan->user,
            perch_font_block_path(face->file->name, face->pixel_size, first / face->codes_in_block)
                .text,
            perch_bytes_span(block));
        perch_bytes_free(&block);
        free(table);
    }
    return largest;
}

static bool extend_run(PerchBytes *glyphs, PerchBakedGlyph late) {
    PerchBakedGlyph *run =
        glyphs->size ? (PerchBakedGlyph *)(void *)(glyphs->data + glyphs->size) - 1 : NULL;
    bool fits = run && perch_glyph_is_run(run) && run->code + run->height == late.code &&
                run->advance == late.advance && run->height < UINT16_MAX;
    if (fits) {
        run->height++;
    }
    return fits;
}

static void write_face(const Face *face, PerchBytes *out) {
    PerchFont *font = face->font;
    PerchBytes glyphs = {0};
    PerchBytes coverage = {0};
    for (size_t room = write_blocks(face); room; room--) {
        perch_bytes_append(&coverage, "", 1);
    }
    for (size_t i = 0; i < face->count; i++) {
        Character character = face->characters[i];
        PerchBakedGlyph baked = character.is_late ? (PerchBakedGlyph){.height = 1}
                                                  : add_glyph(font, character.code, &coverage);
        baked.code = character.code;
        baked.advance = font->advance(font, baked.code, 0);
        if (!character.is_late || !extend_run(&glyphs, baked)) {
            perch_bytes_append(&glyphs, &baked, sizeof baked);
        }
        for (const Character *next = face->characters;
             baked.code < PERCH_FIRST_UNKERNED && next->code < PERCH_FIRST_UNKERNED; next++) {
            PerchBakedGlyph pair = {baked.code, next->code,
                                    font->advance(font, baked.code, next->code)};
            perch_bytes_append(&glyphs, &pair, pair.advance != baked.advance ? sizeof pair : 0);
        }
    }
    PerchBakedFace header = {face->pixel_size, font->line_height,
                             (uint32_t)(glyphs.size / sizeof(PerchBakedGlyph)),
                             (uint32_t)coverage.size, face->codes_in_block};
    perch_bytes_append(out, &header, sizeof header);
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
    Character *characters = perch_allocate(PERCH_NO_CHARACTER + 1, sizeof *characters);
    bool done = true;
    for (int size = 1; done && size <= PERCH_LARGEST_FONT_SIZE; size++) {
        if (!plan->sizes[size]) {
            continue;
        }
        PerchFont *font =
            perch_font_decode(file->data.data, file->data.size, size, file->source, error);
        done = font;
        if (font) {
            Face face = {file, plan, font, size, plan->is_fallback ? 0x10000 : 1024, characters};
            font->region = plan->region;
            choose_characters(&face, used);
            write_face(&face, &out);
        }
        perch_font_free(font);
    }
    free(characters);
    free(used);
    perch_bytes_free(&file->data);
    file->data = out;
    return done;
}
