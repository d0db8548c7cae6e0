// stb_truetype trusts a font, and a map can name any file as one. These checks keep it inside the
// font's memory. They are part of truetype.c, since they need stb's private functions.
//
// Most of what stb follows are a few offsets of 16 bits in a row, from the start of a table. Those
// end within FONT_SLACK, which lies zeroed after the file. Only the wider ones are checked.
#ifndef PERCH_GFX_FONT_BOUNDS_H
#define PERCH_GFX_FONT_BOUNDS_H

enum {
    MOST_KERNING_TABLES = 4096,
    MOST_GLYPH_PARTS = 64,
    MOST_CFF_POINTS = 8192,
    MOST_CFF_STEPS = 32768,
    CFF_DEPTH = 10,
    CFF_STACK = 48,
    CFF_GLYPHS = 17,
    CFF_PRIVATE = 18,
    CFF_SUBROUTINES = 19,
    CFF_FONTS = 0x100 | 36,
};

static bool passes_index(stbtt__buf *cff, stbtt_uint32 at) {
    stbtt__buf_seek(cff, (int)at);
    stbtt__cff_get_index(cff);
    return cff->cursor < cff->size - 1; // At its end, stb steps back by one.
}

// stb opens a CFF table as if it were 512 MiB long. This goes to the same places within bounds.
static bool cff_opens_within(unsigned char *file, size_t size, int start) {
    stbtt_uint32 table = stbtt__find_table(file, (stbtt_uint32)start, "CFF ");
    stbtt__buf cff = stbtt__new_buf(file + table, size - table + 2);
    if (!table || !passes_index(&cff, file[table + 2])) {
        return !table;
    }
    stbtt__buf rest = cff;
    stbtt__buf top = stbtt__cff_index_get(stbtt__cff_get_index(&rest), 0);
    bool within = true;
    for (int i = 0; i < 3; i++) { // The top dictionaries, strings and shared subroutines.
        within = within && passes_index(&cff, (stbtt_uint32)cff.cursor);
    }
    stbtt_uint32 glyphs = 0;
    stbtt_uint32 fonts = 0;
    stbtt_uint32 private[2] = {0}; // Its size and place.
    stbtt_uint32 subroutines = 0;
    stbtt__dict_get_ints(&top, CFF_GLYPHS, 1, &glyphs);
    stbtt__dict_get_ints(&top, CFF_FONTS, 1, &fonts);
    stbtt__dict_get_ints(&top, CFF_PRIVATE, 2, private);
    stbtt__buf own = stbtt__buf_range(&cff, (int)private[1], (int)private[0]);
    stbtt__dict_get_ints(&own, CFF_SUBROUTINES, 1, &subroutines);
    return within && own.size == (int)private[0] && passes_index(&cff, glyphs) &&
           (!fonts || passes_index(&cff, fonts)) &&
           (!subroutines || passes_index(&cff, private[1] + subroutines));
}

static void cut_to_file(stbtt__buf *part, const unsigned char *end) {
    if (part->size) {
        part->size = part->data < end ? (int)(end - part->data) : 0;
    }
}

static bool kerning_is_within(const stbtt_fontinfo *info, size_t size) {
    enum { PAIRS = 2, BY_CLASS = 2 };
    stbtt_uint8 *list = info->data + info->gpos + ttUSHORT(info->data + info->gpos + 8);
    int tables = ttUSHORT(list);
    for (int i = 0; i < ttUSHORT(list); i++) {
        stbtt_uint8 *lookup = list + ttUSHORT(list + 2 + 2 * i);
        for (int j = 0; ttUSHORT(lookup) == PAIRS && j < ttUSHORT(lookup + 4); j++) {
            stbtt_uint8 *table = lookup + ttUSHORT(lookup + 6 + 2 * j);
            uint64_t end = (uint64_t)(table - info->data) +
                           UINT64_C(2) * ttUSHORT(table + 12) * ttUSHORT(table + 14);
            if (++tables > MOST_KERNING_TABLES || (ttUSHORT(table) == BY_CLASS && end > size)) {
                return false;
            }
        }
    }
    return tables <= MOST_KERNING_TABLES;
}

// Opens a font whose tables all begin within its `size` bytes.
static bool open_within(stbtt_fontinfo *info, unsigned char *file, size_t size, int start) {
    enum { FIRST_FORMAT_OF_GROUPS = 12, GROUP_SIZE = 12 };
    if (!cff_opens_within(file, size, start) || !stbtt_InitFont(info, file, start) ||
        (stbtt_uint32)info->index_map > size || info->hmtx < 4) {
        return false;
    }
    cut_to_file(&info->cff, file + size + 1);
    cut_to_file(&info->fdselect, file + size);
    stbtt_uint8 *characters = file + info->index_map;
    return (ttUSHORT(characters) < FIRST_FORMAT_OF_GROUPS ||
            ttULONG(characters + 12) <= (size - (size_t)info->index_map) / GROUP_SIZE) &&
           (!info->gpos || kerning_is_within(info, size));
}

// A glyph may be made of others. Each takes one of `parts`, so that none can be made of itself.
static bool parts_are_within(const stbtt_fontinfo *info, size_t size, int glyph, int *parts) {
    enum { WORDS = 1, OFFSET = 2, SCALE = 8, MORE = 32, TWO_SCALES = 64, MATRIX = 128 };
    int at = stbtt__GetGlyfOffset(info, glyph);
    if (at < 0) {
        return true;
    }
    if ((size_t)at > size) {
        return false;
    }
    stbtt_uint8 *part = info->data + at + 10;
    for (int flags = ttSHORT(info->data + at) < 0 ? MORE : 0; flags & MORE;) {
        flags = ttUSHORT(part);
        if (--*parts < 0 || !parts_are_within(info, size, ttUSHORT(part + 2), parts)) {
            return false;
        }
        part += !(flags & OFFSET) ? 4 : flags & WORDS ? 8 : 6;
        part += flags & SCALE ? 2 : flags & TWO_SCALES ? 4 : flags & MATRIX ? 8 : 0;
    }
    return true;
}

// What stb's course through a CFF glyph's program depends on.
typedef struct CffWalk {
    stbtt__buf shared, own; // Subroutines.
    stbtt__buf code, callers[CFF_DEPTH];
    int depth;
    int stack[CFF_STACK];
    int height;
    int stems; // Each has a bit in the masks, which lie among the code.
    bool stems_ended;
} CffWalk;

// Takes one number or operator as stb does, but draws nothing. False where stb stops.
static bool cff_step(CffWalk *walk) {
    enum { HSTEM = 1, VSTEM = 3, VMOVE = 4, CALL_OWN = 10, RETURN = 11, ESCAPE = 12, END = 14 };
    enum { MASKED_HSTEM = 18, HINT_MASK, COUNTER_MASK, MOVE, HMOVE, MASKED_VSTEM };
    enum { SHORT = 28, CALL_SHARED = 29, FIRST_NUMBER = 32, FIXED = 255 };
    stbtt__buf *code = &walk->code;
    int byte = stbtt__buf_peek8(code);
    if (byte == SHORT || byte >= FIRST_NUMBER) {
        if (walk->height == CFF_STACK) {
            return false;
        }
        stbtt__buf_skip(code, byte == FIXED);
        walk->stack[walk->height++] =
            byte == FIXED ? (int)((float)(stbtt_int32)stbtt__buf_get32(code) / 0x10000)
                          : (stbtt_int16)stbtt__cff_int(code);
        return true;
    }
    switch (stbtt__buf_get8(code)) {
    case CALL_OWN:
    case CALL_SHARED:
        if (!walk->height || walk->depth == CFF_DEPTH) {
            return false;
        }
        walk->callers[walk->depth++] = *code;
        *code = stbtt__get_subr(byte == CALL_OWN ? walk->own : walk->shared,
                                walk->stack[--walk->height]);
        return true;
    case RETURN:
        if (!walk->depth) {
            return false;
        }
        *code = walk->callers[--walk->depth];
        return true;
    case HSTEM:
    case VSTEM:
    case MASKED_HSTEM:
    case MASKED_VSTEM: walk->stems += walk->height / 2; break;
    case HINT_MASK:
    case COUNTER_MASK:
        walk->stems += walk->stems_ended ? 0 : walk->height / 2;
        walk->stems_ended = true;
        stbtt__buf_skip(code, (walk->stems + 7) / 8);
        break;
    case MOVE:
    case HMOVE:
    case VMOVE: walk->stems_ended = true; break;
    case ESCAPE: stbtt__buf_skip(code, 1); break;
    default: break;
    }
    walk->height = 0;
    return byte != END;
}

// stb limits only how deep subroutines go, so ten that each call the next often all but never end.
static bool cff_glyph_ends(const stbtt_fontinfo *info, int glyph) {
    CffWalk walk = {info->gsubrs,
                    info->fdselect.size ? stbtt__cid_get_glyph_subrs(info, glyph) : info->subrs,
                    stbtt__cff_index_get(info->charstrings, glyph)};
    for (int steps = 0; steps < MOST_CFF_STEPS; steps++) {
        if (walk.code.cursor >= walk.code.size || !cff_step(&walk)) {
            return true;
        }
    }
    return false;
}

static bool outline_is_within(const stbtt_fontinfo *info, size_t size, int glyph) {
    int parts = MOST_GLYPH_PARTS;
    return info->cff.size
               ? cff_glyph_ends(info, glyph) &&
                     stbtt__GetGlyphInfoT2(info, glyph, NULL, NULL, NULL, NULL) <= MOST_CFF_POINTS
               : parts_are_within(info, size, glyph, &parts);
}

#endif
