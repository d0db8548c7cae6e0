// Cells that have changed during play, in a hash table with linear probing.
#include "world/world.h"

#include <string.h>

static size_t home_of(const PerchWorld *world, PerchChangedCell edit) {
    uint32_t hash = (uint32_t)edit.column * 0x9e3779b1u + (uint32_t)edit.row * 0x85ebca6bu +
                    (uint32_t)edit.layer * 0xc2b2ae35u;
    return (hash ^ hash >> 15) & (uint32_t)(world->def->edit_slots - 1);
}

// The slot that holds a cell's edit, or the free one where it would go.
static size_t slot_of(const PerchWorld *world, PerchChangedCell wanted) {
    size_t slot = home_of(world, wanted);
    for (const PerchChangedCell *edit; (edit = &world->edits[slot])->layer;) {
        if (edit->layer == wanted.layer && edit->column == wanted.column &&
            edit->row == wanted.row) {
            break;
        }
        slot = (slot + 1) & (size_t)(world->def->edit_slots - 1);
    }
    return slot;
}

// Frees a slot, and moves up what had to go past it.
static void erase(PerchWorld *world, size_t slot) {
    size_t mask = (size_t)(world->def->edit_slots - 1);
    world->edits[slot] = (PerchChangedCell){0};
    if (!--world->head->edit_count) {
        world->head->edited = (PerchAabb){0};
        world->head->changed_layers = world->head->changed_rows = 0;
        memset(world->head->patches, 0, sizeof world->head->patches);
    }
    for (slot = (slot + 1) & mask; world->edits[slot].layer; slot = (slot + 1) & mask) {
        PerchChangedCell edit = world->edits[slot];
        world->edits[slot] = (PerchChangedCell){0};
        world->edits[slot_of(world, edit)] = edit;
    }
}

static PerchChangedCell edit_for(const PerchWorld *world, const PerchLayer *layer, int column,
                                 int row) {
    return (PerchChangedCell){(int)(layer - perch_world_map(world)->layers) + 1, column, row};
}

static bool is_tile_layer(const PerchWorld *world, const PerchLayer *layer) {
    const PerchMap *map = world->def->terrain.map;
    // As numbers, since it could be a layer of another map.
    return (uintptr_t)layer - (uintptr_t)map->layers < (size_t)map->layer_count * sizeof *layer &&
           layer->kind == PERCH_LAYER_TILES;
}

// The patches that an area touches.
typedef struct Patches {
    uint64_t columns; // A bit for each.
    uint64_t first_row, rows;
} Patches;

static uint64_t patch_at(PerchFixed length) {
    return perch_fixed_stretch(length, PERCH_FIXED_BITS + 6);
}

static Patches patches_of(PerchAabb area) {
    uint64_t across = patch_at(area.right) - patch_at(area.left) + 1;
    uint64_t down = patch_at(area.bottom) - patch_at(area.top) + 1;
    uint64_t columns = across < 64 ? (UINT64_C(1) << across) - 1 : UINT64_MAX;
    uint64_t turn = patch_at(area.left) % 64;
    return (Patches){columns << turn | columns >> (64 - turn) % 64, patch_at(area.top),
                     down < PERCH_PATCH_ROWS ? down : PERCH_PATCH_ROWS};
}

bool perch_world_is_patched(const PerchWorld *world, PerchAabb area) {
    Patches patches = patches_of(area);
    uint64_t marked = 0;
    for (uint64_t row = 0; row < patches.rows; row++) {
        marked |= world->head->patches[(patches.first_row + row) % PERCH_PATCH_ROWS];
    }
    return marked & patches.columns;
}

// Widens `edited` and the patches to all that any tile could cover from a cell.
static void note_reach(PerchWorld *world, const PerchLayer *layer, int column, int row) {
    const PerchTerrain *terrain = &world->def->terrain;
    PerchAabb *edited = &world->head->edited;
    for (int i = 0; i < terrain->ground_count; i++) {
        const PerchCollisionLayer *ground = &terrain->grounds[i];
        if (ground->layer == layer) {
            PerchAabb reach = perch_aabb_moved(
                perch_aabb_grown(ground->reach, 1, 1),
                ground->x + (PerchFixed)column * terrain->map->tile_width * PERCH_FIXED_ONE,
                ground->y + (PerchFixed)row * terrain->map->tile_height * PERCH_FIXED_ONE);
            *edited = edited->left < edited->right ? perch_aabb_join(*edited, reach) : reach;
            Patches patches = patches_of(reach);
            for (uint64_t y = 0; y < patches.rows; y++) {
                world->head->patches[(patches.first_row + y) % PERCH_PATCH_ROWS] |= patches.columns;
            }
        }
    }
}

uint32_t perch_world_cell(const PerchWorld *world, const PerchLayer *layer, int column, int row) {
    if (!is_tile_layer(world, layer)) {
        return 0;
    }
    if (world->head->edit_count) {
        const PerchChangedCell *edit =
            &world->edits[slot_of(world, edit_for(world, layer, column, row))];
        if (edit->layer) {
            return edit->cell;
        }
    }
    return perch_cells_at(&layer->index->cells, column, row);
}

bool perch_world_set_cell(PerchWorld *world, const PerchLayer *layer, int column, int row,
                          uint32_t cell) {
    if (!is_tile_layer(world, layer) ||
        !perch_rect_holds(perch_rect_join(perch_world_map(world)->area, layer->area), column,
                          row)) {
        return false;
    }
    PerchChangedCell edit = edit_for(world, layer, column, row);
    world->cells_hash = 0;
    size_t slot = world->def->edit_slots ? slot_of(world, edit) : 0;
    bool known = world->def->edit_slots && world->edits[slot].layer;
    if (cell == perch_cells_at(&layer->index->cells, column, row)) {
        if (known) {
            erase(world, slot);
        }
        return true;
    }
    if (!known && world->head->edit_count == world->def->plan.cell_room) {
        world->lacked |= PERCH_LACKED_CELLS;
        return false;
    }
    edit.cell = cell;
    world->edits[slot] = edit;
    world->head->edit_count += !known;
    world->head->changed_layers |= UINT64_C(1) << (edit.layer - 1) % 64;
    world->head->changed_rows |= UINT64_C(1) << (unsigned)row % 64;
    note_reach(world, layer, column, row);
    return true;
}
