// Turned sprites. Each row of the target is a straight walk across the source in fixed point. The
// stretch of that walk that lies inside the source is solved in the same whole numbers, so the
// kernels need no bounds checks.
#include "gfx/sprite.h"

enum { TILE_WIDTH = 64, TILE_HEIGHT = 48 };

// One source coordinate as a function of the target pixel, in fixed point.
typedef struct Ramp {
    int64_t start; // At the centre of the first pixel of the current row.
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

// Narrows the columns from `*first` up to `*end` to those where 0 <= coordinate < limit.
static inline void narrow(const Ramp *ramp, int64_t *first, int64_t *end) {
    int64_t start = ramp->per_column < 0 ? ramp->limit - 1 - ramp->start : ramp->start;
    int64_t step = ramp->per_column < 0 ? -ramp->per_column : ramp->per_column;
    if (*first >= *end || start >= ramp->limit || start + (*end - 1) * step < 0) {
        *end = 0;
        return;
    }
    if (start + *first * step < 0) {
        *first = (step - 1 - start) / step;
    }
    if (start + (*end - 1) * step >= ramp->limit) {
        *end = (ramp->limit - start + step - 1) / step;
    }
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

// Draws the part of the sprite inside `tile`, where the ramps start. The tile is sampled whole and
// laid down in one blit, which costs less than a blit for each ragged row.
static void draw_tile(PerchCanvas *canvas, const PerchBrush *brush, PerchEdges tile, Ramp u, Ramp v,
                      int fraction_bits) {
    const PerchKernels *kernels = canvas->kernels;
    const PerchPixel *source = perch_image_at(brush->image, brush->source.x, brush->source.y);
    int width = tile.right - tile.left;
    int height = tile.bottom - tile.top;
    PerchPixel pixels[TILE_WIDTH * TILE_HEIGHT + PERCH_LANES];
    bool touched = false;
    for (int row = 0; row < height; row++, u.start += u.per_row, v.start += v.per_row) {
        int64_t first = 0;
        int64_t end = width;
        narrow(&u, &first, &end);
        narrow(&v, &first, &end);
        if (first >= end) {
            continue;
        }
        if (!touched) {
            kernels->fill(pixels, perch_lanes_padded(width * height), 0);
            touched = true;
        }
        PerchWalk walk = {(uint32_t)(u.start + first * u.per_column),
                          (uint32_t)(v.start + first * v.per_column), (uint32_t)u.per_column,
                          (uint32_t)v.per_column, fraction_bits};
        kernels->sample(pixels + row * width + first, source, brush->image->width, &walk,
                        (int)(end - first));
    }
    if (!touched) {
        return;
    }
    if (perch_brush_recolors(brush)) {
        perch_brush_recolor(kernels, brush, pixels, pixels, width * height);
    }
    // The corners are transparent, even if the image is not.
    perch_brush_blit(canvas, brush, PERCH_COVER_KEYED,
                     (PerchRect){tile.left, tile.top, width, height}, pixels, width);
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
            PerchEdges tile = {column, row, column + TILE_WIDTH, row + TILE_HEIGHT};
            draw_tile(canvas, brush, perch_edges_meet(tile, shown),
                      moved(u, column - left, row - top), moved(v, column - left, row - top), bits);
        }
    }
}
