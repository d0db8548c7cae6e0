// The pieces near a body: from cells, from the map's objects, and from entities that carry.
#include "world/world.h"

typedef struct Basket {
    const PerchWorld *world;
    PerchPiece *pieces;
    int count;
    unsigned surfaces;
} Basket;

void perch_world_list_carriers(PerchWorld *world) {
    if (world->listed) {
        return;
    }
    int carriers = 0;
    int loads = 0;
    int end = world->head->noted & PERCH_NOTED_CARRIER ? world->head->end : 0;
    for (int i = 0; i < end; i++) {
        if (world->movers[i].flags & (PERCH_CARRIES | PERCH_HAS_BODY)) {
            world->carriers.members[carriers] = world->loads.members[loads] = i;
            carriers += perch_mover_carries(&world->movers[i]);
            loads += perch_mover_yields(&world->movers[i]);
        }
    }
    world->carriers.count = carriers;
    world->loads.count = loads;
    world->listed = true;
    world->cells_hash = 0; // As after a snapshot.
}

// Where the next piece goes; NULL if it is not wanted or there is no room.
static inline PerchPiece *next_slot(Basket *basket, unsigned surface) {
    return surface & basket->surfaces && basket->count < PERCH_MOST_PIECES
               ? &basket->pieces[basket->count++]
               : NULL;
}

static inline void add_cell(Basket *basket, const PerchCollisionLayer *ground, uint32_t cell,
                            int column, int row) {
    const PerchTerrain *terrain = &basket->world->def->terrain;
    const PerchTileShape *form = cell ? perch_ground_form(terrain, ground, cell) : NULL;
    for (int i = 0; form && i < form->count; i++) {
        PerchPiece *slot = next_slot(basket, form->pieces[i].surface);
        if (slot) {
            *slot = perch_ground_piece(terrain, ground, form, i, cell, column, row);
        }
    }
}

// The cell that holds a length, on an axis whose cells have this size.
static inline int64_t cell_at(PerchFixed length, int size, int shift) {
    const int64_t bias = INT64_C(1) << 40; // Cells enough to make every length positive.
    uint64_t pixels = (uint64_t)(perch_fixed_floor(length) + bias * size);
    return (int64_t)(shift >= 0 ? pixels >> shift : pixels / (uint64_t)size) - bias;
}

// The cells that the map itself fills, as they are now. It skips the stretches between blocks.
static void add_stored(Basket *basket, const PerchCollisionLayer *ground, PerchEdges cells) {
    for (int row = perch_cells_next_row(&ground->cells, cells.top, false);
         row < cells.bottom && row - ground->cells.area.y < ground->cells.area.height &&
         basket->count < PERCH_MOST_PIECES;
         row = perch_cells_next_row(&ground->cells, row + 1, false)) {
        PerchCellRun run = perch_cells_run(&ground->cells, cells.left, row, false);
        while (run.count && run.column < cells.right) {
            for (int i = 0; i < run.count && run.column + i < cells.right; i++) {
                uint32_t cell =
                    run.values[i] && basket->world->head->edit_count
                        ? perch_world_cell(basket->world, ground->layer, run.column + i, row)
                        : run.values[i];
                add_cell(basket, ground, cell, run.column + i, row);
            }
            run = perch_cells_run(&ground->cells, run.column + run.count, row, false);
        }
    }
}

// Asks after each cell, or goes through the changed ones, whichever is less work.
static void add_changed(Basket *basket, const PerchCollisionLayer *ground, PerchEdges cells) {
    const PerchWorld *world = basket->world;
    PerchRect area = {cells.left, cells.top, cells.right - cells.left, cells.bottom - cells.top};
    if ((int64_t)area.width * area.height <= world->def->edit_slots) {
        for (int row = cells.top; row < cells.bottom; row++) {
            for (int column = cells.left; column < cells.right; column++) {
                add_cell(basket, ground, perch_world_cell(world, ground->layer, column, row),
                         column, row);
            }
        }
        return;
    }
    add_stored(basket, ground, cells);
    int layer = (int)(ground->layer - world->def->terrain.map->layers) + 1;
    for (int i = 0; i < world->def->edit_slots; i++) {
        PerchChangedCell edit = world->edits[i];
        if (edit.layer == layer && perch_rect_holds(area, edit.column, edit.row) &&
            !perch_cells_at(&ground->cells, edit.column, edit.row)) {
            add_cell(basket, ground, edit.cell, edit.column, edit.row);
        }
    }
}

static inline void add_ground(Basket *basket, const PerchCollisionLayer *ground, PerchAabb area) {
    const PerchTerrain *terrain = &basket->world->def->terrain;
    const PerchMap *map = terrain->map;
    bool edited = perch_world_is_edited(basket->world, area);
    PerchRect all = edited ? perch_rect_join(map->area, ground->cells.area) : ground->cells.area;
    int width = map->tile_width;
    int height = map->tile_height;
    area = perch_aabb_moved(area, -ground->x, -ground->y);
    int64_t left = cell_at(area.left - ground->reach.right, width, terrain->column_shift) + 1;
    int64_t top = cell_at(area.top - ground->reach.bottom, height, terrain->row_shift) + 1;
    int64_t right = cell_at(area.right - ground->reach.left - 1, width, terrain->column_shift) + 1;
    int64_t bottom = cell_at(area.bottom - ground->reach.top - 1, height, terrain->row_shift) + 1;
    left = perch_fixed_max(left, all.x);
    top = perch_fixed_max(top, all.y);
    right = perch_fixed_min(right, all.x + all.width);
    bottom = perch_fixed_min(bottom, all.y + all.height);
    if (left >= right || top >= bottom) {
        return;
    }
    if (edited || ground->cells.keys) {
        PerchEdges cells = {(int)left, (int)top, (int)right, (int)bottom};
        (edited ? add_changed : add_stored)(basket, ground, cells);
        return;
    }
    for (int64_t row = top; row < bottom; row++) {
        const uint32_t *cells = ground->cells.values + (row - all.y) * all.width;
        for (int64_t column = left; column < right; column++) {
            add_cell(basket, ground, cells[column - all.x], (int)column, (int)row);
        }
    }
}

static void add_fixture(void *user, int index) {
    Basket *basket = user;
    const PerchPiece *piece = &basket->world->def->terrain.fixtures[index];
    PerchPiece *slot = next_slot(basket, piece->surface);
    if (slot) {
        *slot = *piece;
    }
}

static int add_others(Basket basket, PerchAabb area, int self) {
    const PerchWorld *world = basket.world;
    const PerchBoxTree *fixtures = &world->def->terrain.fixture_boxes;
    if (fixtures->count) {
        // Rounding keeps order, so boxes that overlap still touch as floats.
        PerchBounds bounds = {perch_fixed_float(area.left), perch_fixed_float(area.top),
                              perch_fixed_float(area.right), perch_fixed_float(area.bottom)};
        perch_box_tree_visit(fixtures, bounds, add_fixture, &basket);
    }
    PerchSpatialQuery query = {area};
    for (int index; basket.surfaces & (PERCH_SOLID | PERCH_ONE_WAY) &&
                    (index = perch_spatial_next(&world->carriers, world->movers, &query)) >= 0;) {
        PerchAabb box = world->movers[index].box;
        unsigned surface = world->physics[index].collider.surface;
        PerchPiece *slot = index != self ? next_slot(&basket, surface) : NULL;
        if (slot) {
            *slot = (PerchPiece){box, (uint8_t)surface, PERCH_CUT_NONE, PERCH_OWNER_ENTITY, index};
        }
    }
    return basket.count;
}

int perch_world_gather(PerchWorld *world, PerchAabb area, unsigned surfaces, int self) {
    const PerchTerrain *terrain = &world->def->terrain;
    Basket basket = {world, world->pieces, 0, surfaces};
    for (int i = 0; i < terrain->ground_count; i++) {
        add_ground(&basket, &terrain->grounds[i], area);
    }
    return terrain->fixture_boxes.count || world->carriers.count ? add_others(basket, area, self)
                                                                 : basket.count;
}
