#include "map/painter.h"

#include "map/stamp.h"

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
    PerchPixel tint = perch_pixel_of(layer->tint);
    uint32_t opacity = (uint32_t)perch_floor(layer->opacity * 256) * 255 / 256; // As Tiled rounds.
    painter.tinted = tint != PERCH_PIXEL_WHITE;
    painter.tint = perch_pixel_scale(tint, opacity);
    painter.fade = (uint8_t)(255 - opacity);
    painter.on_pixels = map->orientation == PERCH_ORTHOGONAL && zoom == 1 &&
                        origin.x == floor(origin.x) && origin.y == floor(origin.y);
    return painter;
}

PerchPoint perch_painter_point(const PerchPainter *painter, PerchPoint point) {
    double zoom = painter->canvas->zoom;
    return (PerchPoint){painter->origin.x + point.x * zoom, painter->origin.y + point.y * zoom};
}

PerchBrush perch_painter_brush(const PerchPainter *painter, const PerchTile *tile) {
    const PerchImage *image = tile ? tile->image : painter->map->index->placeholder;
    return (PerchBrush){image, tile ? tile->source : perch_image_rect(image), .tint = painter->tint,
                        .blend = painter->layer->blend, .late_fade = painter->fade};
}

void perch_paint(const PerchPainter *painter, PerchBrush brush, PerchPoint from, PerchQuad quad) {
    float zoom = painter->canvas->zoom;
    PerchPoint corner = {from.x + quad.corner.x, from.y + quad.corner.y};
    PerchPoint near = perch_painter_point(painter, corner);
    PerchPoint far =
        perch_painter_point(painter, (PerchPoint){corner.x + quad.across.x + quad.down.x,
                                                  corner.y + quad.across.y + quad.down.y});
    PerchQuad shown = {{(float)near.x, (float)near.y},
                       perch_vec2_scale(quad.across, zoom),
                       perch_vec2_scale(quad.down, zoom)};
    if (brush.tint) {
        perch_stamp(painter->canvas, brush, shown, near, far, painter->tinted);
    }
}
