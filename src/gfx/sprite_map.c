// Turned sprites. Each row of the target is a straight walk across the source in fixed point. The
// stretch of that walk that lies inside the source is solved in the same whole numbers, so the
// kernels need no bounds checks.
#include "gfx/sprite.h"

// One source coordinate as a function of the target pixel, with 16 bits of fraction.
typedef struct Ramp {
    int64_t start; // At the centre of the first pixel of the current row.
    int64_t per_column, per_row;
    int64_t limit;
} Ramp;

static int64_t to_fixed(double value) {
    const double most = 1e13; // Far outside any image, and safe to multiply by a canvas's width.
    double scaled = value * 65536;
    scaled = scaled > -most ? scaled : -most;
    scaled = scaled < most ? scaled : most;
    return (int64_t)(scaled + (scaled < 0 ? -0.5 : 0.5));
}

// The coordinate that runs from 0 to `size` along `edge` and stays the same along `other`.
static Ramp ramp_along(PerchVec2 edge, PerchVec2 other, int size, double x, double y) {
    double area = (double)edge.x * other.y - (double)edge.y * other.x;
    double per_column = size * (double)other.y / area;
    double per_row = size * -(double)other.x / area;
    return (Ramp){to_fixed(x * per_column + y * per_row), to_fixed(per_column), to_fixed(per_row),
                  (int64_t)size << 16};
}

// Narrows the columns from `*first` up to `*end` to those where 0 <= coordinate < limit.
static void narrow(const Ramp *ramp, int64_t *first, int64_t *end) {
    int64_t start = ramp->per_column < 0 ? ramp->limit - 1 - ramp->start : ramp->start;
    int64_t step = ramp->per_column < 0 ? -ramp->per_column : ramp->per_column;
    if (start >= ramp->limit || (step == 0 && start < 0)) {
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
    Ramp u = ramp_along(quad.across, quad.down, brush->source.width, x, y);
    Ramp v = ramp_along(quad.down, quad.across, brush->source.height, x, y);
    u.start += (shown.left - left) * u.per_column + (shown.top - top) * u.per_row;
    v.start += (shown.left - left) * v.per_column + (shown.top - top) * v.per_row;

    const PerchKernels *kernels = canvas->kernels;
    const PerchPixel *source = perch_image_at(brush->image, brush->source.x, brush->source.y);
    PerchBlit *blit = perch_brush_blit(canvas, brush);
    PerchPixel buffer[PERCH_ROW_PIECE];
    for (int row = shown.top; row < shown.bottom; row++) {
        int64_t first = 0;
        int64_t end = shown.right - shown.left;
        narrow(&u, &first, &end);
        narrow(&v, &first, &end);
        for (; first < end; first += PERCH_ROW_PIECE) {
            int count = perch_int_min((int)(end - first), PERCH_ROW_PIECE);
            PerchWalk walk = {(uint32_t)(u.start + first * u.per_column),
                              (uint32_t)(v.start + first * v.per_column), (uint32_t)u.per_column,
                              (uint32_t)v.per_column};
            kernels->sample(buffer, source, brush->image->width, walk, count);
            if (brush->tint != PERCH_PIXEL_WHITE) {
                kernels->tint(buffer, buffer, count, brush->tint);
            }
            blit(perch_image_at(canvas->image, shown.left + (int)first, row), 0, buffer, 0, count,
                 1);
        }
        u.start += u.per_row;
        v.start += v.per_row;
    }
}
