// The pieces near a body: from cells, from the map's objects, and from entities that carry.
#include "base/hints.h"
#include "world/world.h"

typedef struct Basket {
    const PerchWorld *world;
    const PerchTerrain *terrain;
    PerchPiece *next, *end;
    unsigned surfaces;
} Basket;

void perch_world_list_carriers(PerchWorld *world) {
    if (world->listed) {
        return;
    }
    PerchSpatialHash *carriers = &world->carriers;
    PerchSpatialHash *loads = &world->loads;
    carriers->count = carriers->bucket_count = loads->count = 0;
    PERCH_EACH_BIT(i, world->surfaced, world->head->end) {
        carriers->members[carriers->count] = i;
        carriers->count += perch_mover_carries(&world->movers[i]);
    }
    PERCH_EACH_BIT(i, world->awake, carriers->count ? world->head->end : 0) {
        loads->members[loads->count] = i;
        loads->count += perch_mover_yields(&world->movers[i]);
    }
    if (carriers->count > PERCH_FEW_ENTITIES) {
        perch_spatial_make_grid(carriers, world->movers);
    }
    world->listed = true;
}

static inline bool has_room_for(const Basket *basket, unsigned surface) {
    return surface & basket->surfaces && basket->next < basket->end;
}

static inline void add_cell(Basket *basket, const PerchCollisionLayer *ground, uint32_t cell,
                            int column, int row) {
    const PerchTileShape *form = cell ? perch_ground_form(basket->terrain, ground, cell) : NULL;
    for (int i = 0; form && i < form->count; i++) {
        if (has_room_for(basket, form->pieces[i].surface)) {
            *basket->next++ =
                perch_ground_piece(basket->terrain, ground, form, i, cell, column, row);
        }
    }
}

// The cell that holds a length, on an axis whose cells have this size.
static inline int64_t cell_at(PerchFixed length, int size, int shift) {
    int64_t pixels = perch_fixed_floor(length);
    return shift >= 0 ? pixels >> shift : pixels / size - (pixels % size < 0);
}

// The cells that the map itself fills, as they are now. It skips the stretches between blocks.
static void add_stored(Basket *basket, const PerchCollisionLayer *ground, PerchEdges cells) {
    for (int row = perch_cells_next_row(&ground->cells, cells.top, false);
         row < cells.bottom && row - ground->cells.area.y < ground->cells.area.height &&
         basket->next < basket->end;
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
    int layer = ground->layer_index + 1;
    for (int i = 0; i < world->def->edit_slots; i++) {
        PerchChangedCell edit = world->edits[i];
        if (edit.layer == layer && perch_rect_holds(area, edit.column, edit.row) &&
            !perch_cells_at(&ground->cells, edit.column, edit.row)) {
            add_cell(basket, ground, edit.cell, edit.column, edit.row);
        }
    }
}

// The cells of `all` whose pieces, which lie within `reach`, may overlap an area.
static inline PerchEdges cells_near(const PerchTerrain *terrain, const PerchCollisionLayer *ground,
                                    PerchAabb area, PerchAabb reach, PerchRect all) {
    int width = terrain->map->tile_width;
    int height = terrain->map->tile_height;
    area = perch_aabb_moved(area, -ground->x, -ground->y);
    PerchAabb cells = perch_aabb_meet(
        (PerchAabb){cell_at(area.left - reach.right, width, terrain->column_shift) + 1,
                    cell_at(area.top - reach.bottom, height, terrain->row_shift) + 1,
                    cell_at(area.right - reach.left - 1, width, terrain->column_shift) + 1,
                    cell_at(area.bottom - reach.top - 1, height, terrain->row_shift) + 1},
        (PerchAabb){all.x, all.y, all.x + all.width, all.y + all.height});
    return cells.left < cells.right && cells.top < cells.bottom
               ? (PerchEdges){(int)cells.left, (int)cells.top, (int)cells.right, (int)cells.bottom}
               : (PerchEdges){0};
}

// For a layer that is no plain array of cells: it is infinite, or has changed near the area.
PERCH_OUT_OF_LINE static PerchPiece *add_unusual(Basket basket, const PerchCollisionLayer *ground,
                                                 PerchAabb area) {
    bool edited = perch_world_is_edited(basket.world, area);
    PerchRect all = edited ? perch_rect_join(basket.terrain->map->area, ground->cells.area)
                           : ground->cells.area;
    PerchEdges cells =
        cells_near(basket.terrain, ground, area, edited ? ground->reach : ground->own_reach, all);
    if (!perch_edges_empty(cells)) {
        (edited ? add_changed : add_stored)(&basket, ground, cells);
    }
    return basket.next;
}

static void add_fixture(void *user, int index) {
    Basket *basket = user;
    const PerchPiece *piece = &basket->terrain->fixtures[index];
    if (has_room_for(basket, piece->surface)) {
        *basket->next++ = *piece;
    }
}

PERCH_OUT_OF_LINE static PerchPiece *add_others(Basket basket, PerchAabb area, int self) {
    const PerchWorld *world = basket.world;
    const PerchBoxTree *fixtures = &basket.terrain->fixture_boxes;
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
        if (index != self && has_room_for(&basket, surface)) {
            *basket.next++ =
                (PerchPiece){box, (uint8_t)surface, PERCH_CUT_NONE, PERCH_OWNER_ENTITY, index};
        }
    }
    return basket.next;
}

int perch_world_gather(PerchWorld *world, PerchAabb area, unsigned surfaces, int self) {
    const PerchTerrain *terrain = &world->def->terrain;
    Basket basket = {world, terrain, world->pieces, world->pieces + PERCH_MOST_PIECES, surfaces};
    bool edited = perch_world_is_edited(world, area);
    for (int i = 0; i < terrain->ground_count; i++) {
        const PerchCollisionLayer *ground = &terrain->grounds[i];
        if (edited || ground->cells.keys) {
            basket.next = add_unusual(basket, ground, area);
            continue;
        }
        PerchRect all = ground->cells.area;
        PerchEdges cells = cells_near(terrain, ground, area, ground->own_reach, all);
        for (int row = cells.top; row < cells.bottom; row++) {
            const uint32_t *values = ground->cells.values + (ptrdiff_t)(row - all.y) * all.width;
            for (int column = cells.left; column < cells.right; column++) {
                add_cell(&basket, ground, values[column - all.x], column, row);
            }
        }
    }
    if (terrain->fixture_boxes.count || world->carriers.count) {
        basket.next = add_others(basket, area, self);
    }
    return (int)(basket.next - world->pieces);
}
