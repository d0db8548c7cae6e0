// Changes that outlast a visit to a level. They are rows of a table in the game's own struct, and
// so are carried and saved as its other values are. Saves hold these numbers: they must not change.
#include "base/sort.h"
#include "world/world.h"

#include <string.h>

enum { GONE = 1, REMEMBERED, FIRST_LAYER };

// Things go by their ids, which Tiled keeps through edits, or else by their places in the map.
typedef struct Row {
    uint32_t level; // 0 in a free row.
    uint32_t what;
    uint32_t x, y; // A cell, or an object's id and 0.
    uint32_t value;
} Row;

_Static_assert(sizeof(Row) == sizeof(PerchLevelChange), "the public type has another size");

static Row *rows_of(const PerchWorld *world) {
    return (void *)((char *)*world->game_state + world->def->changes.offset);
}

static Row *find(const PerchWorld *world, Row wanted) {
    for (int i = 0; i < world->def->changes.room; i++) {
        if (memcmp(&rows_of(world)[i], &wanted, offsetof(Row, value)) == 0) {
            return &rows_of(world)[i];
        }
    }
    return NULL;
}

// In one order, so that the same changes are the same state to a bot; and free rows last.
static bool comes_before(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Row)) > 0;
}

// With `is_usual`, it is as the map has it and needs no row.
static bool keep(PerchWorld *world, Row change, bool is_usual) {
    Row *row = find(world, change);
    row = row || is_usual ? row : find(world, (Row){0});
    if (row && (is_usual || memcmp(row, &change, sizeof change) != 0)) {
        *row = is_usual ? (Row){0} : change;
        perch_sort(rows_of(world), (size_t)world->def->changes.room, sizeof *row, comes_before);
    }
    world->lacked |= row || is_usual ? 0 : PERCH_LACKED_CHANGES;
    return row || is_usual;
}

static Row row_for_origin(const PerchWorld *world, int origin, uint32_t what, int value) {
    const PerchOrigin *from = &world->def->origins[origin];
    int id = from->shares_id ? 0 : from->object->id;
    return (Row){world->def->changes.level, what, (uint32_t)(id > 0 ? id : -1 - origin), 0,
                 (uint32_t)value};
}

static uint32_t what_of(const PerchMap *map, const PerchLayer *layer) {
    return FIRST_LAYER + (uint32_t)(layer->id > 0 ? layer->id : INT32_MAX - (layer - map->layers));
}

bool perch_entity_remove_for_good(PerchWorld *world, PerchEntity entity) {
    int origin = perch_entity_origin(world, entity);
    perch_entity_remove(world, entity);
    return origin >= 0 && keep(world, row_for_origin(world, origin, GONE, 0), false);
}

bool perch_entity_remember(PerchWorld *world, PerchEntity entity, int value) {
    int origin = perch_entity_origin(world, entity);
    return origin >= 0 && keep(world, row_for_origin(world, origin, REMEMBERED, value), !value);
}

int perch_entity_recall(const PerchWorld *world, PerchEntity entity) {
    int origin = perch_entity_origin(world, entity);
    const Row *row = origin < 0 ? NULL : find(world, row_for_origin(world, origin, REMEMBERED, 0));
    return row ? (int)row->value : 0;
}

bool perch_world_set_cell_for_good(PerchWorld *world, const PerchLayer *layer, int column, int row,
                                   uint32_t cell) {
    return perch_world_set_cell(world, layer, column, row, cell) &&
           keep(world,
                (Row){world->def->changes.level, what_of(perch_world_map(world), layer),
                      (uint32_t)column, (uint32_t)row, cell},
                cell == perch_cells_at(&layer->index->cells, column, row));
}

// What the map no longer has is passed over.
static void apply(PerchWorld *world, Row row) {
    const PerchMap *map = perch_world_map(world);
    for (int i = 0; row.what == GONE && i < world->def->origin_count; i++) {
        if (row_for_origin(world, i, GONE, 0).x == row.x && world->movers[i].generation & 1) {
            perch_world_vacate(world, i);
        }
    }
    for (int i = 0; i < map->layer_count; i++) {
        if (what_of(map, &map->layers[i]) == row.what &&
            (!row.value || perch_map_tile(map, row.value))) {
            perch_world_set_cell(world, &map->layers[i], (int)row.x, (int)row.y, row.value);
        }
    }
}

void perch_world_apply_changes(PerchWorld *world) {
    const PerchChangesPlan *plan = &world->def->changes;
    for (int i = 0; i < plan->room; i++) {
        Row *row = &rows_of(world)[i];
        for (const uint32_t *former = plan->former; *former; former++) {
            row->level = row->level == *former ? plan->level : row->level;
        }
        if (row->level == plan->level) {
            apply(world, *row);
        }
    }
}
