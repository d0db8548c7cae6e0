// Maps that are made in code.
#include "base/sort.h"
#include "gfx/canvas.h"
#include "map/model.h"

#include <perch/level.h>

#include <string.h>

enum { MOST_CELLS = 1 << 25, MOST_TILES = 1 << 20 };

// Takes off a line. One line break at the end of the text begins no further line.
static PerchSpan take_row(PerchSpan *text) {
    PerchSpan row = perch_span_take_until(text, "\n");
    perch_span_skip(text, "\n");
    return row;
}

static PerchMapPlan completed(PerchMapPlan plan) {
    int width = 0;
    int height = 0;
    for (PerchSpan rest = perch_span_of(plan.text); rest.length; height++) {
        width = perch_int_max(width, (int)take_row(&rest).length);
    }
    plan.width = plan.width ? plan.width : width;
    plan.height = plan.height ? plan.height : height;
    plan.tile_width = plan.tile_width > 0 ? plan.tile_width : 16;
    plan.tile_height = plan.tile_height > 0 ? plan.tile_height : 16;
    return plan;
}

static void fill_cells(PerchMapPlan plan, uint32_t *cells) {
    PerchSpan rest = perch_span_of(plan.legend ? plan.text : NULL);
    if (plan.cells) {
        memcpy(cells, plan.cells, (size_t)plan.width * (size_t)plan.height * sizeof *cells);
    }
    for (int y = 0; y < plan.height && rest.length; y++) {
        PerchSpan row = take_row(&rest);
        for (size_t x = 0; plan.legend && x < row.length && x < (size_t)plan.width; x++) {
            const char *found = strchr(plan.legend, row.start[x]);
            cells[(size_t)y * (size_t)plan.width + x] =
                found ? (uint32_t)(found - plan.legend) + 1 : 0;
        }
    }
}

static bool name_before(const void *a, const void *b) {
    return strcmp(((const PerchProperty *)a)->name, ((const PerchProperty *)b)->name) < 0;
}

static PerchProperties make_properties(PerchArena *arena, const char *list) {
    int count = 0;
    for (PerchSpan rest = perch_span_of(list); rest.length; count++) {
        perch_span_take_item(&rest);
    }
    PerchProperty *items = perch_arena_take(arena, (size_t)count, sizeof *items);
    PerchSpan rest = perch_span_of(list);
    for (int i = 0; i < count; i++) {
        PerchSpan value = perch_span_take_item(&rest);
        const char *name =
            perch_arena_copy(arena, perch_span_trim(perch_span_take_until(&value, "=")));
        bool has_value = perch_span_skip(&value, "=");
        const char *text = has_value ? perch_arena_copy(arena, perch_span_trim(value)) : "true";
        items[i] =
            (PerchProperty){name,       has_value ? PERCH_PROPERTY_STRING : PERCH_PROPERTY_BOOL,
                            "",         text,
                            !has_value, .file = ""};
    }
    perch_sort(items, (size_t)count, sizeof *items, name_before);
    return (PerchProperties){items, count};
}

static bool make_tileset(PerchMap *map, PerchMapPlan plan) {
    PerchArena *arena = &map->index->arena;
    int columns = plan.sheet ? plan.sheet->width / plan.tile_width : 0;
    int in_sheet = plan.sheet ? plan.sheet->height / plan.tile_height * columns : 0;
    int count = perch_int_max(in_sheet, plan.tile_count);
    PerchTileset *tileset = perch_arena_take(arena, 1, sizeof *tileset);
    if (count > MOST_TILES) {
        return false;
    }
    PerchTile *tiles = perch_arena_take(arena, (size_t)count, sizeof *tiles);
    *tileset = (PerchTileset){"", "", "", 1, .anchor = {0, 1}, .tiles = tiles, .tile_count = count};
    map->tilesets = tileset;
    map->tileset_count = 1;
    for (int id = 0; id < count; id++) {
        const PerchImage *image = id < in_sheet ? plan.sheet : map->index->placeholder;
        PerchRect source = id < in_sheet ? (PerchRect){id % columns * plan.tile_width,
                                                       id / columns * plan.tile_height,
                                                       plan.tile_width, plan.tile_height}
                                         : perch_image_rect(image);
        tiles[id] = (PerchTile){tileset,
                                "",
                                image,
                                source,
                                {(float)plan.tile_width, (float)plan.tile_height},
                                .id = id,
                                .image_missing = id >= in_sheet};
        if (plan.tiles && id < plan.tile_count) {
            tiles[id].properties = make_properties(arena, plan.tiles[id]);
        }
    }
    return true;
}

static void make_layer(PerchMap *map, PerchMapPlan plan) {
    PerchArena *arena = &map->index->arena;
    PerchLayer *layer = perch_arena_take(arena, 1, sizeof *layer);
    PerchLayerIndex *index = perch_arena_take(arena, 1, sizeof *index);
    uint32_t *cells =
        perch_arena_take(arena, (size_t)plan.width * (size_t)plan.height, sizeof *cells);
    fill_cells(plan, cells);
    index->cells = (PerchCells){{0, 0, plan.width, plan.height}, cells};
    *layer = (PerchLayer){PERCH_LAYER_TILES,
                          1,
                          "main",
                          "",
                          .visible = true,
                          .opacity = 1,
                          .tint = PERCH_HEX(0xffffff),
                          .parallax = {1, 1},
                          .area = index->cells.area,
                          .index = index};
    map->layers = layer;
    map->layer_count = 1;
}

PerchMap *perch_map_make(PerchMapPlan plan) {
    plan = completed(plan);
    bool allowed = plan.width >= 0 && plan.height >= 0 &&
                   (int64_t)plan.width * plan.height <= MOST_CELLS && plan.width <= MOST_CELLS &&
                   plan.height <= MOST_CELLS && plan.tile_width <= PERCH_MAX_IMAGE_SIDE &&
                   plan.tile_height <= PERCH_MAX_IMAGE_SIDE;
    PerchMap *map = allowed ? perch_map_new(0) : NULL;
    if (!map) {
        return NULL;
    }
    map->width = plan.width;
    map->height = plan.height;
    map->tile_width = plan.tile_width;
    map->tile_height = plan.tile_height;
    make_layer(map, plan);
    if (!make_tileset(map, plan) || !perch_map_finish(map)) {
        perch_map_free(map);
        return NULL;
    }
    return map;
}
