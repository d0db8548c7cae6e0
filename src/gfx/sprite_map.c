// Turned sprites. Each source coordinate is a ramp across the target, in fixed point. The kernels
// have 32 bits for it, so the target is cut into tiles within which those are enough.
#include "gfx/sprite.h"

enum { TILE_WIDTH = 64, TILE_HEIGHT = 48 };

// One source coordinate as a function of the target pixel, in fixed point.
typedef struct Ramp {
    int64_t start; // At the centre of the first pixel.
    int64_t per_column, per_row;
    int64_t limit;
} Ramp;

// As many bits as the source's size leaves room for. A small source may be stretched a long way,
// and the error of each step adds up across it.
static int fraction_bits_for(PerchRect source) {
    int bits = 24;
    while ((int64_t)perch_int_max(source.width, source.height) << bits > INT32_MAX) {
        bits--;
    }
    return bits;
}

static int64_t nearest_within(double value, double most) {
    value = value > -most ? value : -most;
    value = value < most ? value : most;
    return (int64_t)(value + (value < 0 ? -0.5 : 0.5));
}

// The coordinate that runs from 0 to `limit` along `edge` and stays the same along `other`.
static Ramp ramp_along(PerchVec2 edge, PerchVec2 other, int64_t limit, double x, double y) {
    const double longest_step = 1e13; // Small enough to multiply by a canvas's side and add up.
    double area = (double)edge.x * other.y - (double)edge.y * other.x;
    double per_column = (double)limit * other.y / area;
    double per_row = (double)limit * -other.x / area;
    return (Ramp){nearest_within(x * per_column + y * per_row, 1e18),
                  nearest_within(per_column, longest_step), nearest_within(per_row, longest_step),
                  limit};
}

static PerchEdges bounds_of(PerchQuad quad) {
    float left = quad.corner.x + perch_min(quad.across.x, 0) + perch_min(quad.down.x, 0);
    float top = quad.corner.y + perch_min(quad.across.y, 0) + perch_min(quad.down.y, 0);
    float right = quad.corner.x + perch_max(quad.across.x, 0) + perch_max(quad.down.x, 0);
    float bottom = quad.corner.y + perch_max(quad.across.y, 0) + perch_max(quad.down.y, 0);
    return (PerchEdges){perch_floor(left), perch_floor(top), perch_ceil(right), perch_ceil(bottom)};
}

// The same ramp, starting some columns and rows further on.
static Ramp moved(Ramp ramp, int columns, int rows) {
    ramp.start += columns * ramp.per_column + rows * ramp.per_row;
    return ramp;
}

typedef enum Course { MISSES, FITS, OVERFLOWS } Course;

// What a ramp does within a tile. It fits if nothing outside the source wraps round into it.
static Course course_of(Ramp ramp, int width, int height) {
    int64_t across = (width - 1) * ramp.per_column;
    int64_t down = (height - 1) * ramp.per_row;
    int64_t least = ramp.start + (across < 0 ? across : 0) + (down < 0 ? down : 0);
    int64_t most = ramp.start + (across > 0 ? across : 0) + (down > 0 ? down : 0);
    return least >= ramp.limit || most < 0                                  ? MISSES
           : most <= UINT32_MAX && least >= ramp.limit - (INT64_C(1) << 32) ? FITS
                                                                            : OVERFLOWS;
}

static PerchRamp wrapped(Ramp ramp) {
    return (PerchRamp){(uint32_t)ramp.start, (uint32_t)ramp.per_column, (uint32_t)ramp.per_row,
                       (uint32_t)ramp.limit};
}

// For a brush that changes its pixels, or a tile that is too narrow for the kernels.
PERCH_OUT_OF_LINE static void map_through_buffer(PerchCanvas *canvas, const PerchBrush *brush,
                                                 PerchRect tile, const PerchMapping *mapping) {
    PerchPixel pixels[TILE_WIDTH * TILE_HEIGHT];
    int stride = perch_int_max(tile.width, PERCH_MOST_LANES);
    canvas->kernels->fill(pixels, stride * tile.height, 0);
    canvas->kernels->map(pixels, stride, mapping, stride, tile.height);
    if (perch_brush_recolors(brush)) {
        perch_brush_recolor(canvas->kernels, brush, pixels, pixels, stride * tile.height);
    }
    // The corners are transparent, even if the image is not.
    perch_brush_blit(canvas, brush, PERCH_COVER_KEYED, tile, pixels, stride);
}

// Draws the part of the sprite inside `tile`, where the ramps start.
static void draw_tile(PerchCanvas *canvas, const PerchBrush *brush, PerchRect tile, Ramp u, Ramp v,
                      int fraction_bits) {
    Course across = course_of(u, tile.width, tile.height);
    Course down = course_of(v, tile.width, tile.height);
    if (across == MISSES || down == MISSES) {
        return;
    }
    if (across == OVERFLOWS || down == OVERFLOWS) { // A single pixel never does.
        int x = tile.width > tile.height ? tile.width / 2 : 0;
        int y = x ? 0 : tile.height / 2;
        draw_tile(canvas, brush,
                  (PerchRect){tile.x, tile.y, x ? x : tile.width, y ? y : tile.height}, u, v,
                  fraction_bits);
        draw_tile(canvas, brush,
                  (PerchRect){tile.x + x, tile.y + y, tile.width - x, tile.height - y},
                  moved(u, x, y), moved(v, x, y), fraction_bits);
        return;
    }
    const PerchImage *image = brush->image;
    PerchMapping mapping = {perch_image_at(image, brush->source.x, brush->source.y),
                            (uint32_t)image->width,
                            wrapped(u),
                            wrapped(v),
                            fraction_bits,
                            image->cover == PERCH_COVER_TRANSLUCENT};
    if (perch_brush_recolors(brush) || brush->blend || tile.width < PERCH_MOST_LANES) {
        map_through_buffer(canvas, brush, tile, &mapping);
    } else {
        canvas->kernels->map(perch_canvas_at(canvas, tile.x, tile.y), canvas->image->width,
                             &mapping, tile.width, tile.height);
    }
}

void perch_sprite_map(PerchCanvas *canvas, const PerchBrush *brush, PerchQuad quad) {
    PerchEdges bounds = bounds_of(quad);
    PerchEdges shown = perch_edges_meet(bounds, canvas->clip);
    if (perch_edges_empty(shown) ||
        (double)quad.across.x * quad.down.y == (double)quad.across.y * quad.down.x) {
        return;
    }
    // The ramps start at the sprite's own bounds where they can, so a clip moves no pixel.
    int left = perch_int_max(bounds.left, -PERCH_MAX_IMAGE_SIDE);
    int top = perch_int_max(bounds.top, -PERCH_MAX_IMAGE_SIDE);
    double x = left + 0.5 - quad.corner.x;
    double y = top + 0.5 - quad.corner.y;
    int bits = fraction_bits_for(brush->source);
    Ramp u = ramp_along(quad.across, quad.down, (int64_t)brush->source.width << bits, x, y);
    Ramp v = ramp_along(quad.down, quad.across, (int64_t)brush->source.height << bits, x, y);
    for (int row = shown.top; row < shown.bottom; row += TILE_HEIGHT) {
        for (int column = shown.left; column < shown.right; column += TILE_WIDTH) {
            PerchRect tile = {column, row, perch_int_min(TILE_WIDTH, shown.right - column),
                              perch_int_min(TILE_HEIGHT, shown.bottom - row)};
            draw_tile(canvas, brush, tile, moved(u, column - left, row - top),
                      moved(v, column - left, row - top), bits);
        }
    }
}
