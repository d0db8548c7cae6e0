#include "gfx/text_layout.h"

#include "base/utf8.h"
#include "gfx/canvas.h"
#include "gfx/pixel_font.h"

const PerchTextStyle *perch_text_style_or_plain(const PerchTextStyle *style) {
    static const PerchTextStyle PLAIN = {0};
    return style ? style : &PLAIN;
}

int perch_text_scale(const PerchTextStyle *style) {
    return perch_int_min(perch_int_max(style->scale, 1), 256);
}

int perch_text_font_height(const PerchTextStyle *style) {
    return style->font ? style->font->line_height : PERCH_PIXEL_FONT_HEIGHT;
}

int perch_text_stand_in_scale(const PerchTextStyle *style, uint32_t code) {
    const PerchFont *font = style->font;
    return font && font->has(font, code)
               ? 0
               : perch_int_min(perch_int_max(perch_text_font_height(style) / 13, 1), 32);
}

// Squares fill the pixel font's lines to the brim, and need a gap to be read.
float perch_text_line_height(const char *text, const PerchTextStyle *style) {
    style = perch_text_style_or_plain(style);
    bool has_squares = false;
    for (PerchSpan rest = perch_span_of(text); !style->font && !has_squares && rest.length;) {
        has_squares = perch_pixel_font_is_wide(perch_text_take_visible(&rest));
    }
    return (float)((perch_text_font_height(style) + 2 * has_squares) * perch_text_scale(style));
}

uint32_t perch_text_take_visible(PerchSpan *text) {
    while (text->length) {
        uint32_t code = perch_utf8_take(text);
        if (code == '\t' || (code >= ' ' && code != 0xfeff)) {
            return code == '\t' ? ' ' : code;
        }
    }
    return 0;
}

int perch_text_advance(const PerchTextStyle *style, uint32_t code, PerchSpan rest) {
    uint32_t next = perch_text_take_visible(&rest);
    int stand_in = perch_text_stand_in_scale(style, code);
    return stand_in || !style->font ? stand_in * perch_pixel_font_advance(code, next)
                                    : style->font->advance(style->font, code, next);
}

float perch_text_line_width(PerchSpan line, const PerchTextStyle *style) {
    float width = 0;
    for (uint32_t code; (code = perch_text_take_visible(&line));) {
        width += (float)(perch_text_advance(style, code, line) * perch_text_scale(style));
    }
    return width;
}

static bool is_one_of(uint32_t code, const char *characters) {
    for (PerchSpan rest = perch_span_of(characters); rest.length;) {
        if (perch_utf8_take(&rest) == code) {
            return true;
        }
    }
    return false;
}

static bool may_start_line(uint32_t code) {
    return !is_one_of(code, " ,.:;!?)]’”…‥、。〉》」』】〕］｝！），．：；？・ー〜～々ゝゞヽヾ"
                            "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ");
}

// Chinese and Japanese have no spaces: a line may end anywhere that parts no mark from its word.
static bool may_break_between(uint32_t before, uint32_t after) {
    enum { FIRST_IDEOGRAPHIC = 0x2e80 };
    return (before == ' ' || before >= FIRST_IDEOGRAPHIC || after >= FIRST_IDEOGRAPHIC) &&
           may_start_line(after) && !is_one_of(before, "([‘“〈《「『【（〔［｛");
}

// How many bytes of `paragraph` fit on one line. A word wider than the line is split.
static size_t fitting_length(PerchSpan paragraph, const PerchTextStyle *style) {
    PerchSpan rest = paragraph;
    size_t at_break = 0;
    float pen = 0;
    for (uint32_t before = 0;;) {
        size_t length = paragraph.length - rest.length;
        uint32_t code = perch_text_take_visible(&rest);
        if (!code) {
            return paragraph.length;
        }
        if (before && may_break_between(before, code)) {
            at_break = length;
        }
        float end = pen + (float)(perch_text_advance(style, code, (PerchSpan){0}) *
                                  perch_text_scale(style));
        if (before && code != ' ' && end > style->wrap_width) {
            return at_break ? at_break : length;
        }
        pen += (float)(perch_text_advance(style, code, rest) * perch_text_scale(style));
        before = code;
    }
}

PerchSpan perch_text_take_line(PerchSpan *text, const PerchTextStyle *style) {
    PerchSpan rest = *text;
    PerchSpan line = perch_span_take_until(&rest, "\n");
    size_t length = style->wrap_width > 0 ? fitting_length(line, style) : line.length;
    if (length == line.length) {
        perch_span_skip(&rest, "\n");
        *text = rest;
        return line;
    }
    *text = (PerchSpan){text->start + length, text->length - length};
    while (length && line.start[length - 1] == ' ') {
        length--;
    }
    return (PerchSpan){line.start, length};
}

PerchVec2 perch_text_size(const char *text, const PerchTextStyle *style) {
    style = perch_text_style_or_plain(style);
    PerchVec2 size = {0};
    float line_height = perch_text_line_height(text, style);
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        size.x =
            perch_max(size.x, perch_text_line_width(perch_text_take_line(&rest, style), style));
        size.y += line_height;
    }
    return size;
}
