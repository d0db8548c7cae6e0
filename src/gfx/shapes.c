// Boxes, lines and circles. No shape paints a pixel twice, so translucent ones come out even.
#include "gfx/canvas.h"

#include <math.h>

void perch_draw_box(PerchCanvas *canvas, PerchBox box, PerchColor color) {
    perch_canvas_paint(canvas, perch_canvas_edges(canvas, box), perch_pixel_of(color));
}

void perch_draw_box_outline(PerchCanvas *canvas, PerchBox box, float thickness, PerchColor color) {
    PerchEdges out = perch_canvas_edges(canvas, box);
    if (!(thickness > 0) || perch_edges_empty(out)) {
        return;
    }
    int border = perch_int_max(perch_round(thickness * canvas->zoom), 1);
    int top = perch_int_min(out.top + border, out.bottom);
    int bottom = perch_int_max(out.bottom - border, top);
    int left = perch_int_min(out.left + border, out.right);
    int right = perch_int_max(out.right - border, left);
    PerchPixel pixel = perch_pixel_of(color);
    perch_canvas_paint(canvas, (PerchEdges){out.left, out.top, out.right, top}, pixel);
    perch_canvas_paint(canvas, (PerchEdges){out.left, top, left, bottom}, pixel);
    perch_canvas_paint(canvas, (PerchEdges){right, top, out.right, bottom}, pixel);
    perch_canvas_paint(canvas, (PerchEdges){out.left, bottom, out.right, out.bottom}, pixel);
}

// A line as a run of `thickness` pixels across its longer axis, at each pixel along it. `steep`
// says that x and y have been swapped to make that axis x.
static void draw_shallow_line(PerchCanvas *canvas, PerchVec2 from, PerchVec2 to, float thickness,
                              bool steep, PerchPixel pixel) {
    int64_t x = perch_floor(from.x);
    int64_t y = perch_floor(from.y);
    int64_t run = perch_floor(to.x) - x;
    int64_t rise = perch_floor(to.y) - y;
    double slope = run ? (double)rise / (double)run : 0;
    int across = thickness < 1.5f ? 1 : perch_round(thickness * sqrtf((float)(1 + slope * slope)));
    int first = perch_int_max((int)x, steep ? canvas->clip.top : canvas->clip.left);
    int end = perch_int_min((int)(x + run + 1), steep ? canvas->clip.bottom : canvas->clip.right);
    for (int along = first; along < end; along++) {
        int side = perch_round((float)((double)y + (double)(along - x) * slope)) - across / 2;
        PerchEdges run_of_pixels = steep ? (PerchEdges){side, along, side + across, along + 1}
                                         : (PerchEdges){along, side, along + 1, side + across};
        perch_canvas_paint(canvas, run_of_pixels, pixel);
    }
}

void perch_draw_line(PerchCanvas *canvas, PerchVec2 from, PerchVec2 to, float thickness,
                     PerchColor color) {
    if (!(thickness > 0) || !isfinite(from.x + from.y + to.x + to.y)) {
        return;
    }
    from = perch_canvas_point(canvas, from);
    to = perch_canvas_point(canvas, to);
    bool steep = fabsf(floorf(to.y) - floorf(from.y)) > fabsf(floorf(to.x) - floorf(from.x));
    if (steep) {
        from = (PerchVec2){from.y, from.x};
        to = (PerchVec2){to.y, to.x};
    }
    bool backward = to.x < from.x;
    draw_shallow_line(canvas, backward ? to : from, backward ? from : to, thickness * canvas->zoom,
                      steep, perch_pixel_of(color));
}

// The pixels of row `y` whose centres lie inside a circle.
static PerchEdges chord(PerchVec2 centre, float radius, int y) {
    float height = (float)y + 0.5f - centre.y;
    float square = radius * radius - height * height;
    float half = radius > 0 && square > 0 ? sqrtf(square) : 0;
    return (PerchEdges){perch_round(centre.x - half), y, perch_round(centre.x + half), y + 1};
}

static void draw_ring(PerchCanvas *canvas, PerchVec2 centre, float outer, float inner,
                      PerchColor color) {
    PerchPixel pixel = perch_pixel_of(color);
    centre = perch_canvas_point(canvas, centre);
    int end = perch_int_min(perch_ceil(centre.y + outer), canvas->clip.bottom);
    for (int y = perch_int_max(perch_floor(centre.y - outer), canvas->clip.top); y < end; y++) {
        PerchEdges whole = chord(centre, outer, y);
        PerchEdges hole = chord(centre, inner, y);
        perch_canvas_paint(canvas, (PerchEdges){whole.left, y, hole.left, y + 1}, pixel);
        perch_canvas_paint(canvas, (PerchEdges){hole.right, y, whole.right, y + 1}, pixel);
    }
}

void perch_draw_circle(PerchCanvas *canvas, PerchVec2 centre, float radius, PerchColor color) {
    draw_ring(canvas, centre, radius * canvas->zoom, 0, color);
}

void perch_draw_circle_outline(PerchCanvas *canvas, PerchVec2 centre, float radius, float thickness,
                               PerchColor color) {
    if (thickness > 0) {
        float outer = radius * canvas->zoom;
        draw_ring(canvas, centre, outer, outer - perch_max(thickness * canvas->zoom, 1), color);
    }
}
