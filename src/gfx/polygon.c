// Polygons. A pixel is painted if the outline winds round its centre.
#include "gfx/canvas.h"

#include <math.h>
#include <string.h>

enum { ROW_PIECE = 2048 };

// Where an edge crosses a row is worked out from its upper end, so neighbours agree on it.
static void fill_piece(PerchCanvas *canvas, const PerchVec2 *points, int count, PerchEdges piece,
                       PerchPixel pixel) {
    int turns[ROW_PIECE + 1];
    int width = piece.right - piece.left;
    double y = piece.top + 0.5;
    memset(turns, 0, (size_t)(width + 1) * sizeof *turns);
    PerchVec2 from = perch_canvas_point(canvas, points[count - 1]);
    for (int i = 0; i < count; i++) {
        PerchVec2 to = perch_canvas_point(canvas, points[i]);
        PerchVec2 upper = from.y < to.y ? from : to;
        PerchVec2 lower = from.y < to.y ? to : from;
        if (upper.y <= y && y < lower.y) {
            double share = (y - upper.y) / ((double)lower.y - upper.y);
            int column = perch_ceil((float)(upper.x + share * ((double)lower.x - upper.x) - 0.5));
            turns[perch_int_min(perch_int_max(column - piece.left, 0), width)] +=
                from.y < to.y ? 1 : -1;
        }
        from = to;
    }
    for (int x = 0, winding = 0, start = 0; x <= width; x++) {
        start = winding ? start : x;
        winding += turns[x];
        if (!winding && start < x) {
            perch_canvas_paint(
                canvas, (PerchEdges){piece.left + start, piece.top, piece.left + x, piece.bottom},
                pixel);
        }
    }
}

void perch_draw_polygon(PerchCanvas *canvas, const PerchVec2 *points, int count, PerchColor color) {
    PerchEdges bounds = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; i < count; i++) {
        PerchVec2 point = perch_canvas_point(canvas, points[i]);
        if (!isfinite(point.x) || !isfinite(point.y)) {
            return;
        }
        bounds = (PerchEdges){perch_int_min(bounds.left, perch_floor(point.x)),
                              perch_int_min(bounds.top, perch_floor(point.y)),
                              perch_int_max(bounds.right, perch_ceil(point.x)),
                              perch_int_max(bounds.bottom, perch_ceil(point.y))};
    }
    bounds = perch_edges_meet(bounds, canvas->clip);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x += ROW_PIECE) {
            PerchEdges piece = {x, y, perch_int_min(x + ROW_PIECE, bounds.right), y + 1};
            fill_piece(canvas, points, count, piece, perch_pixel_of(color));
        }
    }
}

void perch_draw_triangle(PerchCanvas *canvas, PerchVec2 a, PerchVec2 b, PerchVec2 c,
                         PerchColor color) {
    perch_draw_polygon(canvas, (PerchVec2[]){a, b, c}, 3, color);
}

void perch_draw_polygon_outline(PerchCanvas *canvas, const PerchVec2 *points, int count,
                                float thickness, PerchColor color) {
    for (int i = 0; i < count; i++) {
        perch_draw_line(canvas, points[i], points[(i + 1) % count], thickness, color);
    }
}
