#include "map/stamp.h"

#include "map/placement.h"

#include <math.h>

enum { ROW_PIECE = 512, FRACTION_BITS = 16, ONE = 1 << FRACTION_BITS };

// Neighbours round the edge that they share to the same pixel, at any zoom.
static int edge_at(double position) {
    const double limit = 1 << 29;
    double safe = position > limit ? limit : position > -limit ? position : -limit;
    return (int)(safe + (limit + 0.5)) - (1 << 29);
}

// How one axis of the canvas runs along one axis of the source.
typedef struct Axis {
    double from, length; // Where the source begins on the canvas, and how far it goes either way.
    int first, end;      // The canvas pixels that it covers.
    int size, stride;    // The source's pixels along it, and how far apart those lie in memory.
} Axis;

static Axis axis_between(double from, double to, int size, int stride) {
    return (Axis){from, to - from, edge_at(from < to ? from : to), edge_at(from < to ? to : from),
                  size, stride};
}

// Whether each canvas pixel takes the source pixel that it would if the edges were whole.
static bool is_plain(Axis axis) {
    int covered = axis.end - axis.first;
    bool whole = axis.from == floor(axis.from);
    return fabs(axis.length) == covered &&
           (whole ? covered % axis.size == 0
                  : covered == axis.size &&
                        (axis.length > 0 || axis.from * 2 != floor(axis.from * 2)));
}

// The source pixel under a pixel's centre, in fixed point. On a border it is the earlier one.
static int64_t place_at(Axis axis, int pixel) {
    return (int64_t)(((pixel + 0.5 - axis.from) * axis.size / axis.length) * ONE - 1);
}

static int32_t offset_of(Axis axis, int64_t place) {
    int64_t index = place < 0 ? 0 : place / ONE;
    return (index < axis.size ? (int32_t)index : axis.size - 1) * axis.stride;
}

// Draws the columns of `piece`, which are at most ROW_PIECE.
static void sample_piece(PerchCanvas *canvas, const PerchBrush *brush, Axis across, Axis down,
                         PerchEdges piece) {
    const PerchKernels *kernels = canvas->kernels;
    const PerchPixel *source = perch_image_at(brush->image, brush->source.x, brush->source.y);
    int count = piece.right - piece.left;
    int32_t offsets[ROW_PIECE];
    PerchPixel row[ROW_PIECE];
    // Tiled walks each row in rounded steps. From the tile's own edge, so a clip moves no pixel.
    int start = perch_int_max(across.first, piece.left - PERCH_MAX_IMAGE_SIDE);
    int64_t step = across.end - across.first > 1 ? (int64_t)(across.size / across.length * ONE) : 0;
    int64_t place = place_at(across, start) + (piece.left - start) * step;
    for (int i = 0; i < count; i++, place += step) {
        offsets[i] = offset_of(across, place);
    }
    for (int y = piece.top, last = -1; y < piece.bottom; y++) {
        int offset = offset_of(down, place_at(down, y));
        if (offset != last) {
            kernels->gather(row, source + offset, offsets, count);
            if (brush->tint != PERCH_PIXEL_WHITE) {
                kernels->tint(row, row, count, brush->tint);
            }
        }
        last = offset;
        perch_brush_blit(canvas, brush, PERCH_COVER_OPAQUE, (PerchRect){piece.left, y, count, 1},
                         row, 0);
    }
}

// A quad with level edges. If `swapped`, the source's rows run down the canvas.
static void stamp_level(PerchCanvas *canvas, PerchBrush brush, PerchPoint near, PerchPoint far,
                        bool swapped) {
    int sizes[] = {brush.source.width, brush.source.height};
    int strides[] = {1, brush.image->width};
    Axis across = axis_between(near.x, far.x, sizes[swapped], strides[swapped]);
    Axis down = axis_between(near.y, far.y, sizes[!swapped], strides[!swapped]);
    PerchEdges edges = {across.first, down.first, across.end, down.end};
    PerchEdges shown = perch_edges_meet(edges, canvas->clip);
    if (perch_edges_empty(shown)) {
        return;
    }
    if (!swapped && is_plain(across) && is_plain(down)) {
        brush.flip_x = across.length < 0;
        brush.flip_y = down.length < 0;
        perch_sprite_stretch(canvas, &brush, edges);
        return;
    }
    for (PerchEdges piece = shown; piece.left < shown.right; piece.left += ROW_PIECE) {
        piece.right = perch_int_min(piece.left + ROW_PIECE, shown.right);
        sample_piece(canvas, &brush, across, down, piece);
    }
}

// Tiled lays a pixel over white before it tints it, and then gives it its alpha back.
static void tint_as_tiled(PerchPixel *out, const PerchPixel *source, int count, PerchPixel tint) {
    for (int i = 0; i < count; i++) {
        PerchPixel paled = perch_pixel_over(source[i], PERCH_PIXEL_WHITE);
        out[i] = perch_pixel_multiply(perch_pixel_scale(paled, source[i] >> 24), tint);
    }
}

void perch_stamp(PerchCanvas *canvas, PerchBrush brush, PerchQuad quad, PerchPoint near,
                 PerchPoint far, bool tinted) {
    if (tinted && brush.image->cover == PERCH_COVER_TRANSLUCENT) {
        perch_canvas_pay(canvas);
        PerchKernels kernels = *canvas->kernels;
        PerchCanvas tinting = *canvas;
        kernels.tint = tint_as_tiled;
        tinting.kernels = &kernels;
        perch_stamp(&tinting, brush, quad, near, far, false);
    } else if (quad.across.y == 0 && quad.down.x == 0) {
        stamp_level(canvas, brush, near, far, false);
    } else if (quad.across.x == 0 && quad.down.y == 0) {
        stamp_level(canvas, brush, near, far, true);
    } else {
        // Turns by thirds of a right angle put many centres on borders, which go as above.
        const float nudge = 1.0f / 2048;
        quad.corner = perch_quad_point(quad, nudge / (float)brush.source.width,
                                       nudge / (float)brush.source.height);
        perch_sprite_map(canvas, &brush, quad);
    }
}
