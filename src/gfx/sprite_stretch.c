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
        if (perch_brush_recolors(brush)) {
            perch_brush_recolor(kernels, brush, buffer, pixels, count);
            pixels = buffer;
        }
        perch_brush_blit(canvas, brush, PERCH_COVER_OPAQUE,
                         (PerchRect){piece.left, y, count, repeats}, pixels, 0);
        y += repeats;
    }
}

// Draws a block of pixels at its own size, mirrored or tinted, a buffer at a time.
static void restyle_piece(PerchCanvas *canvas, const PerchBrush *brush, const PerchPixel *source,
                          ptrdiff_t stride, PerchEdges piece) {
    const PerchKernels *kernels = canvas->kernels;
    _Alignas(64) PerchPixel buffer[2 * ROW_PIECE];
    int width = piece.right - piece.left;
    for (int y = piece.top; y < piece.bottom;) {
        const PerchPixel *first = source + (y - piece.top) * stride;
        int rows = perch_int_min(piece.bottom - y, 2 * ROW_PIECE / width);
        if (brush->flip_x) {
            kernels->mirror(buffer, first, stride, width, rows);
        }
        for (int row = 0; row < rows && !brush->flip_x; row++) {
            perch_brush_recolor(kernels, brush, buffer + row * width, first + row * stride, width);
        }
        if (brush->flip_x && perch_brush_recolors(brush)) {
            perch_brush_recolor(kernels, brush, buffer, buffer, rows * width);
        }
        perch_brush_blit(canvas, brush, PERCH_COVER_OPAQUE, (PerchRect){piece.left, y, width, rows},
                         buffer, width);
        y += rows;
    }
}

void perch_sprite_place(PerchCanvas *canvas, const PerchBrush *brush, int x, int y) {
    const PerchImage *image = brush->image;
    PerchRect source = brush->source;
    int blank = brush->flip_y ? 0 : perch_int_max(image->blank_rows - source.y, 0);
    PerchEdges edges = {x, y + blank, x + source.width, y + source.height};
    PerchEdges shown = perch_edges_meet(edges, canvas->clip);
    if (perch_edges_empty(shown)) {
        return;
    }
    const PerchPixel *row = perch_image_at(
        image, source.x, source.y + (brush->flip_y ? edges.bottom - 1 - shown.top : shown.top - y));
    ptrdiff_t stride = brush->flip_y ? -image->width : image->width;
    if (!brush->flip_x && !perch_brush_recolors(brush)) {
        perch_brush_blit(
            canvas, brush, PERCH_COVER_OPAQUE,
            (PerchRect){shown.left, shown.top, shown.right - shown.left, shown.bottom - shown.top},
            row + (shown.left - x), stride);
        return;
    }
    for (PerchEdges piece = shown; piece.left < shown.right; piece.left += ROW_PIECE) {
        piece.right = perch_int_min(piece.left + ROW_PIECE, shown.right);
        restyle_piece(canvas, brush,
                      row + (brush->flip_x ? edges.right - piece.right : piece.left - x), stride,
                      piece);
    }
}

void perch_sprite_stretch(PerchCanvas *canvas, const PerchBrush *brush, PerchEdges edges) {
    if ((int64_t)edges.right - edges.left == brush->source.width &&
        (int64_t)edges.bottom - edges.top == brush->source.height) {
        perch_sprite_place(canvas, brush, edges.left, edges.top);
        return;
    }
    PerchEdges shown = perch_edges_meet(edges, canvas->clip);
    if (perch_edges_empty(shown)) {
        return;
    }
    for (PerchEdges piece = shown; piece.left < shown.right; piece.left += ROW_PIECE) {
        piece.right = perch_int_min(piece.left + ROW_PIECE, shown.right);
        stretch_piece(canvas, brush, edges, piece);
    }
}
