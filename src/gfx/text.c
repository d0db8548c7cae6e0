// Laying text out in lines, and drawing its glyphs.
#include "base/utf8.h"
#include "gfx/pixel_font.h"
#include "gfx/sprite.h"

static const PerchTextStyle PLAIN = {0};

static int scale_of(const PerchTextStyle *style) {
    return perch_int_min(perch_int_max(style->scale, 1), 256);
}

static int line_height(const PerchTextStyle *style) {
    return style->font ? perch_font_line_height(style->font) : PERCH_PIXEL_FONT_HEIGHT;
}

// Takes off the next character that is drawn; 0 at the end.
static uint32_t take_visible(PerchSpan *text) {
    while (text->length) {
        uint32_t code = perch_utf8_take(text);
        if (code == '\t' || (code >= ' ' && code != 0xfeff)) {
            return code == '\t' ? ' ' : code;
        }
    }
    return 0;
}

// How far the pen moves, in font pixels, for `code` with the text `rest` after it.
static int advance(const PerchTextStyle *style, uint32_t code, PerchSpan rest) {
    uint32_t next = take_visible(&rest);
    return style->font ? perch_font_advance(style->font, code, next)
                       : perch_pixel_font_advance(code, next);
}

static float width_of(PerchSpan line, const PerchTextStyle *style) {
    float width = 0;
    for (uint32_t code; (code = take_visible(&line));) {
        width += (float)(advance(style, code, line) * scale_of(style));
    }
    return width;
}

// Chinese and Japanese have no spaces: a line may end anywhere but before a closing mark.
static bool may_break_between(uint32_t before, uint32_t after) {
    static const uint16_t CLOSING[] = {' ',    ',',    '.',    '!',    '?',    0x3001,
                                       0x3002, 0x300b, 0x300d, 0x201d, 0xff01, 0xff09,
                                       0xff0c, 0xff1a, 0xff1b, 0xff1f};
    for (size_t i = 0; i < sizeof CLOSING / sizeof CLOSING[0]; i++) {
        if (after == CLOSING[i]) {
            return false;
        }
    }
    return before == ' ' || before >= 0x2e80 || after >= 0x2e80;
}

// How many bytes of `paragraph` fit on one line. A word wider than the line is split.
static size_t fitting_length(PerchSpan paragraph, const PerchTextStyle *style) {
    PerchSpan rest = paragraph;
    size_t at_break = 0;
    float pen = 0;
    for (uint32_t before = 0;;) {
        size_t length = paragraph.length - rest.length;
        uint32_t code = take_visible(&rest);
        if (!code) {
            return paragraph.length;
        }
        if (before && may_break_between(before, code)) {
            at_break = length;
        }
        float end = pen + (float)(advance(style, code, (PerchSpan){0}) * scale_of(style));
        if (before && code != ' ' && end > style->wrap_width) {
            return at_break ? at_break : length;
        }
        pen += (float)(advance(style, code, rest) * scale_of(style));
        before = code;
    }
}

static PerchSpan take_line(PerchSpan *text, const PerchTextStyle *style) {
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

static uint32_t coverage_at(PerchGlyph glyph, int x, int y, int spread) {
    uint32_t most = 0;
    int right = perch_int_min(x + spread, glyph.width - 1);
    int bottom = perch_int_min(y + spread, glyph.height - 1);
    for (int row = perch_int_max(y - spread, 0); row <= bottom; row++) {
        for (int column = perch_int_max(x - spread, 0); column <= right; column++) {
            uint32_t coverage = glyph.coverage[row * glyph.width + column];
            most = coverage > most ? coverage : most;
        }
    }
    return most;
}

// Draws a glyph grown by `spread` pixels all round, one small tile at a time.
static void draw_glyph(PerchCanvas *canvas, PerchGlyph glyph, PerchVec2 pen, int scale, int spread,
                       PerchPixel color) {
    enum { TILE = 32 };
    PerchPixel pixels[TILE * TILE];
    PerchImage tile = {pixels, TILE, TILE, 1, PERCH_COVER_TRANSLUCENT};
    for (int top = -spread; top < glyph.height + spread; top += TILE) {
        for (int left = -spread; left < glyph.width + spread; left += TILE) {
            int width = perch_int_min(TILE, glyph.width + spread - left);
            int height = perch_int_min(TILE, glyph.height + spread - top);
            PerchBox box = {pen.x + (float)((glyph.left + left) * scale),
                            pen.y + (float)((glyph.top + top) * scale), (float)(width * scale),
                            (float)(height * scale)};
            PerchEdges edges = perch_canvas_edges(canvas, box);
            if (perch_edges_empty(perch_edges_meet(edges, canvas->clip))) {
                continue;
            }
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    uint32_t coverage = coverage_at(glyph, left + x, top + y, spread);
                    pixels[y * TILE + x] = perch_pixel_scale(color, coverage);
                }
            }
            PerchBrush brush = {&tile, {0, 0, width, height}, .tint = PERCH_PIXEL_WHITE};
            perch_sprite_stretch(canvas, &brush, edges);
        }
    }
}

static void draw_lines(PerchCanvas *canvas, const char *text, PerchVec2 position,
                       const PerchTextStyle *style, int spread, PerchPixel color) {
    int scale = scale_of(style);
    float share = style->align == PERCH_ALIGN_RIGHT ? 1 : style->align ? 0.5f : 0;
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        PerchSpan line = take_line(&rest, style);
        float indent = share > 0 ? (float)perch_floor(width_of(line, style) * share) : 0;
        PerchVec2 pen = {position.x - indent, position.y};
        for (uint32_t code; (code = take_visible(&line));) {
            uint8_t room[PERCH_PIXEL_GLYPH_AREA];
            PerchGlyph glyph = style->font ? perch_font_glyph(style->font, code)
                                           : perch_pixel_font_glyph(code, room);
            draw_glyph(canvas, glyph, pen, scale, spread, color);
            pen.x += (float)(advance(style, code, line) * scale);
        }
        position.y += (float)(line_height(style) * scale);
    }
}

void perch_draw_text(PerchCanvas *canvas, const char *text, PerchVec2 position,
                     const PerchTextStyle *style) {
    style = style ? style : &PLAIN;
    if (style->outline.alpha) {
        PerchPixel outline = perch_pixel_tint(style->outline, style->transparency);
        draw_lines(canvas, text, position, style, 1, outline);
    }
    draw_lines(canvas, text, position, style, 0,
               perch_pixel_tint(style->color, style->transparency));
}

PerchVec2 perch_text_size(const char *text, const PerchTextStyle *style) {
    style = style ? style : &PLAIN;
    PerchVec2 size = {0};
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        size.x = perch_max(size.x, width_of(take_line(&rest, style), style));
        size.y += (float)(line_height(style) * scale_of(style));
    }
    return size;
}
