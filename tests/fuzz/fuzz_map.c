// Tiled's files in either syntax: a map is loaded, asked about and drawn, and a world is listed.
#include "fuzz/harness.h"

#include <math.h>

static PerchCanvas *canvas;

void fuzz_start(void) {
    canvas = perch_canvas_new(48, 32);
}

static void check_box(PerchBox box) {
    REQUIRE(isfinite(box.x) && isfinite(box.y) && isfinite(box.width) && isfinite(box.height));
}

static void look_at(const PerchMap *map, PerchBox box, float zoom) {
    check_box(box);
    PerchVec2 corner = {box.x - 4, box.y - 4};
    PerchRect cell = perch_map_cell_at(map, corner);
    check_box(perch_map_cell_box(map, cell.x, cell.y));
    perch_canvas_set_camera(canvas, (PerchCamera){.position = corner, .zoom = zoom});
    perch_draw_map(canvas, map, &(PerchMapLook){.time_ms = 250, .outlines = true});
}

static void explore(const PerchMap *map) {
    PerchBox last = {map->bounds.x + map->bounds.width - 20, map->bounds.y + map->bounds.height};
    for (int i = 0; i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        perch_map_tile(map, perch_layer_cell(layer, layer->area.x, layer->area.y));
        for (int at = 0; at < layer->object_count; at++) {
            last = perch_object_box(map, &layer->objects[at]);
            check_box(last);
        }
    }
    look_at(map, map->bounds, 1);
    look_at(map, last, 1.5f);
}

void fuzz_one(PerchSpan input) {
    PerchTiledOptions options = {
        .disk = &FUZZ_DISK, .warner = FUZZ_WARNER, .faults = FUZZ_WARNER, .go_on = true};
    PerchError error = {0};
    fuzz_mount(input);
    PerchMap *map = perch_tiled_read_map(FUZZ_INPUT, options, &error);
    if (map) {
        explore(map);
    } else {
        fuzz_hear(&error);
    }
    perch_map_free(map);
    if (FUZZ_DISK.kind("/maps/a.world") == PERCH_PATH_FILE) {
        perch_world_file_free(perch_tiled_read_world("/maps/a.world", options, &error));
    }
}
