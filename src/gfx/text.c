// Drawing text. A line's letters and outline are put together first, a tile at a time, and then
// laid down once. Glyph by glyph, faded text would show its outline through the letters and darken
// where two outlines meet.
#include "gfx/pixel_font.h"
#include "gfx/sprite.h"
#include "gfx/text_layout.h"

#include <assert.h>
#include <string.h>

enum {
    TILE_WIDTH = 128,
    TILE_HEIGHT = 24,
    FARTHEST_PEN = 1 << 24, // Floats cannot place a pixel beyond it.
};

// One line of text. Its own coordinates are font pixels from its top left corner.
typedef struct Line {
    PerchSpan text;
    const PerchTextStyle *style;
    PerchEdges corner;   // Its left and top, in canvas pixels.
    float zoom;          // Canvas pixels per font pixel.
    PerchFont *fallback; // Or NULL.
} Line;

// How much of each pixel of a tile the letters cover, with a margin of one pixel all round.
typedef struct Coverage {
    uint8_t rows[TILE_HEIGHT + 2][TILE_WIDTH + 2];
} Coverage;

// Steps through a line's glyphs.
typedef struct Pen {
    PerchSpan rest;
    int x;
    PerchGlyph glyph;
    int enlargement; // Of `glyph`.
    PerchEdges ink;  // Where it lies.
    uint8_t room[PERCH_PIXEL_GLYPH_AREA];
} Pen;

// For a character that the text's own font lacks, in a line of the pixel font.
static PerchGlyph stand_in_for(uint32_t code, PerchFont *fallback, uint8_t *room) {
    enum { FALLBACK_RISE = 2 }; // Its squares then fill the first 11 rows.
    if (perch_pixel_font_has(code) || !fallback || !fallback->has(fallback, code)) {
        return perch_pixel_font_glyph(code, room);
    }
    PerchGlyph glyph = fallback->glyph(fallback, code);
    glyph.top -= FALLBACK_RISE + !perch_pixel_font_is_wide(code);
    return glyph;
}

static bool pen_next(Pen *pen, const Line *line) {
    const PerchTextStyle *style = line->style;
    uint32_t code = perch_text_take_visible(&pen->rest);
    if (!code || pen->x > FARTHEST_PEN || pen->x < -FARTHEST_PEN) {
        return false;
    }
    int stand_in = perch_text_stand_in_scale(style, code);
    PerchGlyph glyph = stand_in || !style->font ? stand_in_for(code, line->fallback, pen->room)
                                                : style->font->glyph(style->font, code);
    int times = stand_in ? stand_in : 1;
    int left = pen->x + glyph.left * times;
    int top =
        glyph.top * times +
        (stand_in ? (perch_text_font_height(style) - PERCH_PIXEL_FONT_HEIGHT * times + 1) / 2 : 0);
    pen->glyph = glyph;
    pen->enlargement = times;
    pen->ink = (PerchEdges){left, top, left + glyph.width * times, top + glyph.height * times};
    pen->x += perch_text_advance(style, code, pen->rest);
    return true;
}

static PerchEdges grown(PerchEdges edges, int by) {
    return (PerchEdges){edges.left - by, edges.top - by, edges.right + by, edges.bottom + by};
}

// A rectangle that holds all of the line's glyphs.
static PerchEdges ink_of(const Line *line) {
    PerchEdges all = {0};
    for (Pen pen = {line->text}; pen_next(&pen, line);) {
        all = (PerchEdges){
            perch_int_min(all.left, pen.ink.left), perch_int_min(all.top, pen.ink.top),
            perch_int_max(all.right, pen.ink.right), perch_int_max(all.bottom, pen.ink.bottom)};
    }
    return all;
}

static void cover(Coverage *coverage, const Line *line, PerchEdges tile) {
    PerchEdges area = grown(tile, 1);
    memset(coverage->rows, 0, sizeof coverage->rows);
    for (Pen pen = {line->text}; pen_next(&pen, line);) {
        PerchEdges part = perch_edges_meet(pen.ink, area);
        part.bottom = part.left < part.right ? part.bottom : part.top;
        for (int y = part.top; y < part.bottom; y++) {
            const uint8_t *from =
                pen.glyph.coverage + (y - pen.ink.top) / pen.enlargement * pen.glyph.width;
            for (int x = part.left; x < part.right; x++) {
                int column =
                    pen.enlargement > 1 ? (x - pen.ink.left) / pen.enlargement : x - pen.ink.left;
                uint8_t *to = &coverage->rows[y - area.top][x - area.left];
                *to = (uint8_t)perch_int_min(*to + from[column], 255);
            }
        }
    }
}

static inline uint8_t most_of(uint8_t a, uint8_t b, uint8_t c) {
    uint8_t most = a > b ? a : b;
    return most > c ? most : c;
}

// A white row, as opaque as the coverage at each pixel.
static void whiten(PerchPixel *row, const uint8_t *coverage, int count) {
    for (int x = 0; x < count; x++) {
        row[x] = coverage[x] * 0x01010101u;
    }
}

// The same with the most coverage in the 3x3 pixels around each.
static void outline_row(PerchPixel *row, const Coverage *coverage, int y, int count) {
    uint8_t columns[TILE_WIDTH + 2];
    uint8_t around[TILE_WIDTH];
    assert(count >= 0 && count <= TILE_WIDTH);
    for (int x = 0; x < count + 2; x++) {
        columns[x] =
            most_of(coverage->rows[y][x], coverage->rows[y + 1][x], coverage->rows[y + 2][x]);
    }
    for (int x = 0; x < count; x++) {
        around[x] = most_of(columns[x], columns[x + 1], columns[x + 2]);
    }
    whiten(row, around, count);
}

// Draws the part `tile` of a line, which lands on `edges` of the canvas.
static void draw_tile(PerchCanvas *canvas, const Line *line, PerchEdges tile, PerchEdges edges) {
    const PerchTextStyle *style = line->style;
    PerchPixel color = perch_pixel_tint(style->color, 0);
    PerchPixel outline = perch_pixel_of(style->outline);
    Coverage coverage;
    cover(&coverage, line, tile);
    PerchPixel pixels[TILE_HEIGHT * TILE_WIDTH];
    PerchImage image = {pixels, tile.right - tile.left, tile.bottom - tile.top, 1,
                        PERCH_COVER_TRANSLUCENT};
    PerchPixel letters[TILE_HEIGHT * TILE_WIDTH];
    const PerchKernels *kernels = canvas->kernels;
    int count = image.width * image.height;
    for (int y = 0; y < image.height; y++) {
        whiten((outline ? letters : pixels) + y * image.width, coverage.rows[y + 1] + 1,
               image.width);
    }
    if (outline) {
        for (int y = 0; y < image.height; y++) {
            outline_row(perch_image_at(&image, 0, y), &coverage, y, image.width);
        }
        kernels->tint(letters, letters, count, color);
        kernels->tint(pixels, pixels, count, outline);
        kernels->blit[PERCH_COVER_TRANSLUCENT](pixels, 0, letters, 0, count, 1);
    } else {
        kernels->tint(pixels, pixels, count, color);
    }
    PerchBrush brush = {&image, perch_image_rect(&image),
                        .tint = perch_pixel_tint((PerchColor){0}, style->transparency)};
    perch_sprite_stretch(canvas, &brush, edges);
}

// Measured from the line's rounded corner, so that letters keep their shapes while they move.
static PerchEdges on_canvas(const Line *line, PerchEdges part) {
    return (PerchEdges){line->corner.left + perch_round((float)part.left * line->zoom),
                        line->corner.top + perch_round((float)part.top * line->zoom),
                        line->corner.left + perch_round((float)part.right * line->zoom),
                        line->corner.top + perch_round((float)part.bottom * line->zoom)};
}

static void draw_line(PerchCanvas *canvas, const Line *line) {
    PerchEdges ink = grown(ink_of(line), line->style->outline.alpha ? 1 : 0);
    for (int top = ink.top; top < ink.bottom; top += TILE_HEIGHT) {
        for (int left = ink.left; left < ink.right; left += TILE_WIDTH) {
            PerchEdges tile = perch_edges_meet(
                (PerchEdges){left, top, left + TILE_WIDTH, top + TILE_HEIGHT}, ink);
            PerchEdges edges = on_canvas(line, tile);
            if (!perch_edges_empty(perch_edges_meet(edges, canvas->clip))) {
                draw_tile(canvas, line, tile, edges);
            }
        }
    }
}

void perch_draw_text(PerchCanvas *canvas, const char *text, PerchVec2 position,
                     const PerchTextStyle *style) {
    style = perch_text_style_or_plain(style);
    int scale = perch_text_scale(style);
    float share = perch_align_share(style->align);
    float line_height = perch_text_line_height(text, style);
    if (style->font) {
        style->font->region = perch_language_region(perch_language_code(canvas->language));
    }
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        Line line = {perch_text_take_line(&rest, style), style, .zoom = canvas->zoom * (float)scale,
                     .fallback = canvas->language ? canvas->language->fallback : NULL};
        int indent = share > 0 ? perch_floor(perch_text_line_width(line.text, style) * share) : 0;
        line.corner =
            perch_canvas_edges(canvas, (PerchBox){position.x - (float)indent, position.y});
        draw_line(canvas, &line);
        position.y += line_height;
    }
}
