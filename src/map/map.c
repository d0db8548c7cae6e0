// A map's life, and looking things up in it.
#include "map/model.h"

#include "gfx/image.h"

#include <string.h>

// Magenta and black checks with a cross: nobody's art looks like it.
static PerchImage *make_placeholder(void) {
    enum { SIDE = 16 };
    PerchImage *image = perch_image_new(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE;
        int y = i / SIDE;
        bool cross = x == y || x + y == SIDE - 1;
        bool dark = (x < SIDE / 2) != (y < SIDE / 2);
        PerchColor check = dark ? PERCH_RGB(0x000000) : PERCH_RGB(0xff00ff);
        image->pixels[i] = cross ? PERCH_PIXEL_WHITE : perch_pixel_of(check);
        image->cover = PERCH_COVER_OPAQUE;
    }
    return image;
}

PerchMap *perch_map_new(size_t budget) {
    PerchArena arena = {budget};
    PerchMap *map = perch_arena_take(&arena, 1, sizeof *map);
    PerchMapIndex *index = perch_arena_take(&arena, 1, sizeof *index);
    *index = (PerchMapIndex){arena, make_placeholder()};
    *map = (PerchMap){"", "", .index = index};
    perch_map_adopt_image(map, (PerchImage *)index->placeholder);
    return map;
}

void perch_map_free(PerchMap *map) {
    if (map) {
        PerchArena arena = map->index->arena;
        perch_arena_free(&arena);
    }
}

static void free_image(void *image) {
    perch_image_free(image);
}

void perch_map_adopt_image(PerchMap *map, PerchImage *image) {
    perch_arena_adopt(&map->index->arena, image, free_image);
}

const char *perch_orientation_name(PerchOrientation orientation) {
    static const char *const NAMES[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                        "oblique"};
    return NAMES[orientation];
}

const PerchLayer *perch_map_layer(const PerchMap *map, const char *name) {
    for (int i = 0; i < map->layer_count; i++) {
        if (strcmp(map->layers[i].name, name) == 0) {
            return &map->layers[i];
        }
    }
    return NULL;
}

const PerchObject *perch_map_object(const PerchMap *map, const char *name) {
    for (const PerchLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int i = 0; i < layer->object_count; i++) {
            if (strcmp(layer->objects[i].name, name) == 0) {
                return &layer->objects[i];
            }
        }
    }
    return NULL;
}

const PerchObject *perch_map_object_by_id(const PerchMap *map, int id) {
    const PerchMapIndex *index = map->index;
    int low = 0;
    for (int high = index->object_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (index->by_id[middle]->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return id && low < index->object_count && index->by_id[low]->id == id ? index->by_id[low]
                                                                          : NULL;
}

uint32_t perch_layer_cell(const PerchLayer *layer, int column, int row) {
    return perch_cells_at(&layer->index->cells, column, row);
}

int perch_map_tileset_of(const PerchMap *map, uint32_t gid) {
    int low = 0;
    for (int high = map->tileset_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (map->tilesets[middle].first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low - 1;
}

const PerchTile *perch_map_tile(const PerchMap *map, uint32_t cell) {
    uint32_t gid = cell & PERCH_GID_MASK;
    int index = perch_map_tileset_of(map, gid);
    if (index < 0) {
        return NULL;
    }
    return perch_tileset_tile(&map->tilesets[index], (int)(gid - map->tilesets[index].first_gid));
}

const PerchTile *perch_tileset_tile(const PerchTileset *tileset, int id) {
    if (id >= 0 && id < tileset->tile_count && tileset->tiles[id].id == id) {
        return &tileset->tiles[id];
    }
    for (int low = 0, high = tileset->tile_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (tileset->tiles[middle].id == id) {
            return &tileset->tiles[middle];
        }
        if (tileset->tiles[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

const PerchTile *perch_tile_at_time(const PerchTile *tile, int64_t time_ms) {
    // As in Tiled, a frame without a duration ends the animation and stays.
    int64_t length = 0;
    for (int i = 0; i < tile->frame_count; i++) {
        length += tile->frames[i].duration_ms;
        if (time_ms < length || !tile->frames[i].duration_ms) {
            return tile->frames[i].tile;
        }
    }
    return length ? perch_tile_at_time(tile, time_ms % length) : tile;
}
