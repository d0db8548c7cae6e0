// A level's map, as the ground for marks.
#include "bots/report/marks.h"
#include "gfx/canvas.h"

#include <math.h>

enum { HEADROOM = 32 };

PerchBox perch_terrain_area(const PerchMap *map) {
    PerchBox area = map->bounds;
    return (PerchBox){area.x, area.y - HEADROOM, perch_max(area.width, 1), area.height + HEADROOM};
}

// Backdrops are placed for a camera, and would only confuse the picture.
void perch_terrain_draw(PerchCanvas *canvas, const PerchMap *map) {
    perch_draw_clear(canvas, PERCH_RGB(PERCH_REPORT_SKY));
    for (int i = 0; i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        bool is_backdrop =
            layer->kind == PERCH_LAYER_IMAGE && (layer->parallax.x != 1 || layer->parallax.y != 1);
        if (layer->kind != PERCH_LAYER_GROUP && !is_backdrop) {
            perch_draw_layer(canvas, map, layer,
                             &(PerchMapLook){.no_parallax = true, .outlines = true});
        }
    }
    perch_canvas_paint(canvas, canvas->clip,
                       perch_pixel_of(perch_color_fade(PERCH_RGB(PERCH_REPORT_SKY), 0.25f)));
}

PerchBox perch_terrain_square(PerchVec2 spot) {
    return (PerchBox){floorf(spot.x / PERCH_SPOT_SIZE) * PERCH_SPOT_SIZE,
                      (floorf(spot.y / PERCH_SPOT_SIZE) - 1) * PERCH_SPOT_SIZE, PERCH_SPOT_SIZE,
                      PERCH_SPOT_SIZE};
}
