// Upright sprites: scaled, flipped or tinted. Each target pixel takes the source pixel under its
// centre, found in whole numbers, so nothing outside the source rectangle is ever sampled.
#include "gfx/sprite.h"

// Rows pass through a buffer of this many pixels when they are scaled, mirrored or tinted.
enum { ROW_PIECE = 512 };

// Steps through floor((2 * i + 1) * source / (2 * target)) without dividing each time.
typedef struct Stepper {
    int64_t value, remainder;
    int64_t whole, part, divisor;
    int last; // The source's last index when flipped, else -1.
} Stepper;

static Stepper stepper_at(int64_t index, int source, int64_t target, bool flipped) {
    int64_t start = (2 * index + 1) * source;
    return (Stepper){start / (2 * target),  start % (2 * target), source / target,
                     2 * (source % target), 2 * target,           flipped ? source - 1 : -1};
}

static int stepper_next(Stepper *stepper) {
    int value = (int)stepper->value;
    stepper->value += stepper->whole;
    stepper->remainder += stepper->part;
    if (stepper->remainder >= stepper->divisor) {
        stepper->remainder -= stepper->divisor;
        stepper->value++;
    }
    return stepper->last < 0 ? value : stepper->last - value;
}

// Draws the columns of `piece`, which are at most ROW_PIECE, of a sprite covering `edges`.
static void stretch_piece(PerchCanvas *canvas, const PerchBrush *brush, PerchEdges edges,
                          PerchEdges piece) {
    const PerchKernels *kernels = canvas->kernels;
    PerchRect source = brush->source;
    int count = piece.right - piece.left;
    int64_t width = (int64_t)edges.right - edges.left;
    int64_t skipped = (int64_t)piece.left - edges.left;
    bool in_order = width == source.width && !brush->flip_x;

    int32_t offsets[ROW_PIECE];
    Stepper columns = stepper_at(skipped, source.width, width, brush->flip_x);
    for (int i = 0; i < count && !in_order; i++) {
        offsets[i] = stepper_next(&columns);
    }
    PerchPixel buffer[ROW_PIECE];
    PerchBlit *blit = perch_brush_kernel(canvas, brush, PERCH_COVER_OPAQUE);
    Stepper rows = stepper_at((int64_t)piece.top - edges.top, source.height,
                              (int64_t)edges.bottom - edges.top, brush->flip_y);
    int next = stepper_next(&rows);
    for (int y = piece.top; y < piece.bottom;) {
        int row = next;
        int repeats = 1; // An enlarged row is prepared once and laid down several times.
        while ((next = stepper_next(&rows)) == row && y + repeats < piece.bottom) {
            repeats++;
        }
        const PerchPixel *pixels = perch_image_at(brush->image, source.x, source.y + row);
        if (in_order) {
            pixels += skipped;
        } else {
            kernels->gather(buffer, pixels, offsets, count);
            pixels = buffer;
        }
        if (brush->tint != PERCH_PIXEL_WHITE) {
            kernels->tint(buffer, pixels, count, brush->tint);
            pixels = buffer;
        }
        blit(perch_image_at(canvas->image, piece.left, y), canvas->image->width, pixels, 0, count,
             repeats);
        y += repeats;
    }
}

void perch_sprite_stretch(PerchCanvas *canvas, const PerchBrush *brush, PerchEdges edges) {
    PerchEdges shown = perch_edges_meet(edges, canvas->clip);
    if (perch_edges_empty(shown)) {
        return;
    }
    const PerchImage *image = brush->image;
    PerchRect source = brush->source;
    if ((int64_t)edges.right - edges.left == source.width &&
        (int64_t)edges.bottom - edges.top == source.height && !brush->flip_x &&
        brush->tint == PERCH_PIXEL_WHITE) {
        int row = brush->flip_y ? edges.bottom - 1 - shown.top : shown.top - edges.top;
        PerchBlit *blit = perch_brush_kernel(canvas, brush, PERCH_COVER_OPAQUE);
        blit(perch_image_at(canvas->image, shown.left, shown.top), canvas->image->width,
             perch_image_at(image, source.x + (shown.left - edges.left), source.y + row),
             brush->flip_y ? -image->width : image->width, shown.right - shown.left,
             shown.bottom - shown.top);
        return;
    }
    for (PerchEdges piece = shown; piece.left < shown.right; piece.left += ROW_PIECE) {
        piece.right = perch_int_min(piece.left + ROW_PIECE, shown.right);
        stretch_piece(canvas, brush, edges, piece);
    }
}
