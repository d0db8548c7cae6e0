// What is worked out once, so that drawing and looking up stay cheap.
#include "base/memory.h"
#include "base/sort.h"
#include "map/grid.h"
#include "map/model.h"
#include "map/placement.h"

// A marker, or the box that stands for a shape without a size, reaches this far.
static const float OUTLINE_REACH = 24;

static PerchBounds reach_of(const PerchMap *map, const PerchTile *tile, const PerchTile *shown) {
    PerchBounds reach = perch_quad_bounds(perch_place_cell(map, tile, shown, 0));
    uint32_t turns[] = {PERCH_FLIP_DIAGONAL, PERCH_TURN_120};
    for (int i = 0; i < 2; i++) {
        PerchQuad quad = perch_place_cell(map, tile, shown, turns[i]);
        reach = perch_bounds_join(reach, perch_quad_bounds(quad));
    }
    return reach;
}

static PerchBounds reach_of_all(const PerchMap *map) {
    PerchBounds reach = reach_of(map, NULL, NULL);
    for (int i = 0; i < map->tileset_count; i++) {
        const PerchTile *tiles = map->tilesets[i].tiles;
        for (const PerchTile *tile = tiles; tile - tiles < map->tilesets[i].tile_count; tile++) {
            if (tile == tiles || tile->size.x != tile[-1].size.x ||
                tile->size.y != tile[-1].size.y) {
                reach = perch_bounds_join(reach, reach_of(map, tile, tile));
            }
            for (int frame = 0; frame < tile->frame_count; frame++) {
                reach = perch_bounds_join(reach, reach_of(map, tile, tile->frames[frame].tile));
            }
        }
    }
    return reach;
}

// Tiled steps across an isometric map in whole pixels from the corner of its view, so cells of an
// odd width move by a pixel as it scrolls. These are their places in a picture of the whole map,
// whose view begins as far to the left as a tile could stick out.
static void shift_diagonals(PerchMap *map) {
    float longest = 0;
    float offset = 0;
    for (const PerchTileset *set = map->tilesets; set - map->tilesets < map->tileset_count; set++) {
        offset = perch_max(offset, set->offset.x);
        for (int i = 0; i < set->tile_count; i++) {
            longest = perch_max(longest, perch_max(set->tiles[i].size.x, set->tiles[i].size.y));
        }
    }
    int overhang = perch_floor(longest + offset) % map->tile_width;
    map->index->diagonal_shifts[0] = overhang > map->tile_width / 2;
    map->index->diagonal_shifts[1] = overhang > 0;
}

// All that drawing an object can touch.
static PerchBounds ink_of(const PerchMap *map, const PerchObject *object) {
    PerchBounds bounds = perch_object_bounds(map, object);
    PerchVec2 position = perch_map_project(map, object->position);
    if (object->label && object->label->image) {
        PerchVec2 offset = object->label->image_offset;
        PerchRect size = perch_image_rect(object->label->image);
        PerchQuad quad = perch_place_turned(
            object, (PerchBox){offset.x, offset.y, (float)size.width, (float)size.height});
        quad.corner = perch_vec2_add(quad.corner, position);
        bounds = perch_quad_bounds(quad);
    }
    // A frame of another size is fitted and offset differently.
    for (int i = 0; object->tile && i < object->tile->frame_count; i++) {
        PerchQuad quad = perch_place_tile_object(map, object, object->tile->frames[i].tile);
        quad.corner = perch_vec2_add(quad.corner, position);
        bounds = perch_bounds_join(bounds, perch_quad_bounds(quad));
    }
    return perch_bounds_grown(bounds, object->shape == PERCH_SHAPE_TILE ? 1 : OUTLINE_REACH);
}

static bool lies_behind(const void *a, const void *b) {
    const PerchObject *first = *(const PerchObject *const *)a;
    const PerchObject *second = *(const PerchObject *const *)b;
    return first->position.y != second->position.y ? first->position.y < second->position.y
                                                   : first < second;
}

static bool index_objects(PerchMap *map, const PerchLayer *layer) {
    PerchLayerIndex *index = (PerchLayerIndex *)layer->index;
    PerchArena *arena = &map->index->arena;
    PerchBounds *boxes = perch_allocate((size_t)layer->object_count, sizeof *boxes);
    index->drawn = perch_arena_take(arena, (size_t)layer->object_count, sizeof(PerchObject *));
    bool done = index->drawn;
    int count = 0;
    for (int i = 0; done && i < layer->object_count; i++) {
        if (layer->objects[i].visible) {
            index->drawn[count++] = &layer->objects[i];
        }
    }
    if (!index->file_order) {
        perch_sort(index->drawn, (size_t)count, sizeof(PerchObject *), lies_behind);
    }
    for (int i = 0; i < count; i++) {
        boxes[i] = ink_of(map, index->drawn[i]);
    }
    done = done && perch_box_tree_build(&index->drawn_boxes, boxes, count, arena);
    free(boxes);
    return done;
}

static bool has_lower_id(const void *a, const void *b) {
    const PerchObject *first = *(const PerchObject *const *)a;
    const PerchObject *second = *(const PerchObject *const *)b;
    if (first->id != second->id) {
        return first->id < second->id;
    }
    return first->layer != second->layer ? first->layer < second->layer : first < second;
}

static bool index_ids(PerchMap *map) {
    PerchMapIndex *index = map->index;
    size_t count = 0;
    index->object_count = 0;
    for (int i = 0; i < map->layer_count; i++) {
        count += (size_t)map->layers[i].object_count;
    }
    index->by_id = perch_arena_take(&index->arena, count, sizeof(PerchObject *));
    if (!index->by_id) {
        return false;
    }
    for (int i = 0; i < map->layer_count; i++) {
        for (int object = 0; object < map->layers[i].object_count; object++) {
            index->by_id[index->object_count++] = &map->layers[i].objects[object];
        }
    }
    perch_sort(index->by_id, count, sizeof(PerchObject *), has_lower_id);
    return true;
}

bool perch_map_finish(PerchMap *map) {
    map->area = map->infinite ? (PerchRect){0} : (PerchRect){0, 0, map->width, map->height};
    for (int i = 0; i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        if (map->infinite) {
            map->area = perch_rect_join(map->area, layer->area);
        }
        if (layer->object_count && !index_objects(map, layer)) {
            return false;
        }
    }
    if (map->orientation == PERCH_ISOMETRIC && map->tile_width % 2) {
        shift_diagonals(map);
    }
    map->bounds = perch_grid_bounds(map, map->area);
    map->index->reach = reach_of_all(map);
    return index_ids(map);
}
