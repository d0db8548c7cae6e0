#include "map/painter.h"

#include <math.h>

PerchPainter perch_painter_start(PerchCanvas *canvas, const PerchMap *map, const PerchLayer *layer,
                                 const PerchMapLook *look) {
    PerchPainter painter = {canvas, map, layer, look ? *look : (PerchMapLook){0}};
    PerchEdges clip = canvas->clip;
    double zoom = canvas->zoom;
    PerchPoint origin = {layer->offset.x * zoom - canvas->origin_x,
                         layer->offset.y * zoom - canvas->origin_y};
    if (!painter.look.no_parallax) {
        // From the centre of the view, and in whole pixels, so that the layer moves as one.
        double x =
            canvas->origin_x + (clip.left + clip.right) / 2.0 - map->parallax_origin.x * zoom;
        double y =
            canvas->origin_y + (clip.top + clip.bottom) / 2.0 - map->parallax_origin.y * zoom;
        origin.x += floor(x * (1.0 - layer->parallax.x) + 0.5);
        origin.y += floor(y * (1.0 - layer->parallax.y) + 0.5);
    }
    painter.origin = origin;
    painter.low = (PerchPoint){(clip.left - 1 - origin.x) / zoom, (clip.top - 1 - origin.y) / zoom};
    painter.high =
        (PerchPoint){(clip.right + 1 - origin.x) / zoom, (clip.bottom + 1 - origin.y) / zoom};
    painter.tint =
        perch_pixel_scale(perch_pixel_of(layer->tint), (uint32_t)perch_round(layer->opacity * 255));
    return painter;
}

PerchPoint perch_painter_point(const PerchPainter *painter, PerchPoint point) {
    double zoom = painter->canvas->zoom;
    return (PerchPoint){painter->origin.x + point.x * zoom, painter->origin.y + point.y * zoom};
}

PerchBrush perch_painter_brush(const PerchPainter *painter, const PerchTile *tile) {
    const PerchImage *image = tile ? tile->image : painter->map->index->placeholder;
    return (PerchBrush){image, tile ? tile->source : perch_image_rect(image), .tint = painter->tint,
                        .blend = painter->layer->blend};
}

// Neighbours round the edge that they share to the same pixel, at any zoom.
static int edge_at(double position) {
    const double limit = 1 << 29;
    double safe = position > limit ? limit : position > -limit ? position : -limit;
    return (int)(safe + (limit + 0.5)) - (1 << 29);
}

void perch_paint(const PerchPainter *painter, PerchBrush brush, PerchPoint from, PerchQuad quad) {
    PerchPoint corner = {from.x + quad.corner.x, from.y + quad.corner.y};
    PerchPoint near = perch_painter_point(painter, corner);
    PerchPoint far =
        perch_painter_point(painter, (PerchPoint){corner.x + quad.across.x + quad.down.x,
                                                  corner.y + quad.across.y + quad.down.y});
    int x[] = {edge_at(near.x), edge_at(far.x)};
    int y[] = {edge_at(near.y), edge_at(far.y)};
    if (!brush.tint) {
        return;
    }
    if (quad.across.y == 0 && quad.down.x == 0) {
        brush.flip_x = quad.across.x < 0;
        brush.flip_y = quad.down.y < 0;
        PerchEdges edges = {x[brush.flip_x], y[brush.flip_y], x[!brush.flip_x], y[!brush.flip_y]};
        perch_sprite_stretch(painter->canvas, &brush, edges);
        return;
    }
    float zoom = painter->canvas->zoom;
    PerchQuad shown = {{(float)near.x, (float)near.y},
                       perch_vec2_scale(quad.across, zoom),
                       perch_vec2_scale(quad.down, zoom)};
    if (quad.across.x == 0 && quad.down.y == 0) {
        shown = (PerchQuad){
            {(float)x[0], (float)y[0]}, {0, (float)(y[1] - y[0])}, {(float)(x[1] - x[0]), 0}};
    }
    perch_sprite_map(painter->canvas, &brush, shown);
}
