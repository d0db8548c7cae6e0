// Drawing a map's layers in turn, and its image layers.
#include "map/painter.h"

#include <math.h>

// The copies of an image along one axis that reach into view.
typedef struct Copies {
    double first;
    int count;
} Copies;

static Copies copies_between(double low, double high, double size, bool repeats, float zoom) {
    if (!repeats) {
        return (Copies){0, 1};
    }
    double first = floor(low / size);
    // Copies that are thinner than a pixel cannot all be seen, and could be endless.
    return (Copies){first * size, size * zoom < 0.25 ? 0 : (int)(high / size - first) + 1};
}

void perch_paint_image(const PerchPainter *painter) {
    const PerchLayer *layer = painter->layer;
    PerchVec2 size = layer->image_size;
    float zoom = painter->canvas->zoom;
    PerchBrush brush = {layer->image, perch_image_rect(layer->image), .tint = painter->tint,
                        .blend = layer->blend, .late_fade = painter->fade};
    Copies across = copies_between(painter->low.x, painter->high.x, size.x, layer->repeat_x, zoom);
    Copies down = copies_between(painter->low.y, painter->high.y, size.y, layer->repeat_y, zoom);
    for (int row = 0; row < down.count; row++) {
        for (int column = 0; column < across.count; column++) {
            PerchPoint corner = {across.first + (double)column * size.x,
                                 down.first + (double)row * size.y};
            perch_paint(painter, brush, corner, (PerchQuad){{0}, {size.x, 0}, {0, size.y}});
        }
    }
}

static void draw_one(PerchCanvas *canvas, const PerchMap *map, const PerchLayer *layer,
                     const PerchMapLook *look) {
    PerchPainter painter = perch_painter_start(canvas, map, layer, look);
    if (!layer->visible || perch_edges_empty(canvas->clip)) {
        return;
    }
    if (layer->kind == PERCH_LAYER_TILES) {
        perch_paint_cells(&painter);
    } else if (layer->kind == PERCH_LAYER_OBJECTS && !painter.look.no_objects) {
        perch_paint_objects(&painter);
    } else if (layer->image) {
        perch_paint_image(&painter);
    }
}

void perch_draw_layer(PerchCanvas *canvas, const PerchMap *map, const PerchLayer *layer,
                      const PerchMapLook *look) {
    for (int i = 0; i <= layer->inner_count; i++) {
        draw_one(canvas, map, layer + i, look);
    }
}

void perch_draw_map(PerchCanvas *canvas, const PerchMap *map, const PerchMapLook *look) {
    for (int i = 0; i < map->layer_count; i++) {
        draw_one(canvas, map, &map->layers[i], look);
    }
}
