// The pieces near a body: from cells, from the map's objects, and from entities that carry.
#include "map/placement.h"
#include "world/world.h"

typedef struct Basket {
    const PerchWorld *world;
    PerchPiece *pieces;
    int count;
    unsigned surfaces;
} Basket;

void perch_world_list_carriers(PerchWorld *world) {
    world->carrier_count = 0;
    for (int i = 0; i < world->head->end; i++) {
        if (perch_mover_is(&world->movers[i], PERCH_IS_IN_PLAY | PERCH_COLLIDES | PERCH_CARRIES)) {
            world->carriers[world->carrier_count++] = i;
        }
    }
}

// Where the next piece goes; NULL if it is not wanted or there is no room.
static inline PerchPiece *next_slot(Basket *basket, unsigned surface) {
    return surface & basket->surfaces && basket->count < PERCH_MOST_PIECES
               ? &basket->pieces[basket->count++]
               : NULL;
}

static PerchPiece flipped_piece(const PerchMap *map, const PerchForm *form, int index,
                                uint32_t cell) {
    const PerchTile *tile = perch_map_tile(map, cell);
    PerchQuad quad = perch_place_cell(map, tile, tile, cell);
    quad.corner.y += (float)map->tile_height;
    return perch_piece_place(form->outline[index], tile->size, quad);
}

static inline void add_cell(Basket *basket, const PerchGround *ground, uint32_t cell, int column,
                            int row) {
    const PerchTerrain *terrain = &basket->world->stage->terrain;
    const PerchMap *map = terrain->map;
    int index = (int)(cell & PERCH_GID_MASK) - 1;
    if ((uint32_t)index >= terrain->first_gap - 1) {
        const PerchTile *tile = perch_map_tile(map, cell);
        if (!tile) {
            return;
        }
        index = perch_terrain_form_of(terrain, tile);
    }
    const PerchForm *form = &ground->forms[index];
    PerchFixed x = ground->x + (PerchFixed)column * map->tile_width * PERCH_FIXED_ONE;
    PerchFixed y = ground->y + (PerchFixed)row * map->tile_height * PERCH_FIXED_ONE;
    for (int i = 0; i < form->count; i++) {
        PerchPiece *slot = next_slot(basket, form->pieces[i].surface);
        if (slot) {
            PerchPiece piece = cell >> 29 ? flipped_piece(map, form, i, cell) : form->pieces[i];
            *slot = (PerchPiece){
                perch_slab_moved(piece.box, x, y),  piece.surface, piece.cut, PERCH_OWNER_CELL,
                (int)(ground->layer - map->layers), column,        row};
        }
    }
}

// The cell that holds a length, on an axis whose cells have this size.
static inline int64_t cell_at(PerchFixed length, int size, int shift) {
    const int64_t bias = INT64_C(1) << 40; // Cells enough to make every length positive.
    uint64_t pixels = (uint64_t)(perch_fixed_floor(length) + bias * size);
    return (int64_t)(shift >= 0 ? pixels >> shift : pixels / (uint64_t)size) - bias;
}

static void add_scattered(Basket *basket, const PerchGround *ground, PerchEdges cells) {
    const PerchWorld *world = basket->world;
    for (int row = cells.top; row < cells.bottom && basket->count < PERCH_MOST_PIECES; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            if (!world->head->edit_count) { // Then the stretches between blocks can be skipped.
                PerchCellRun run = perch_cells_run(&ground->cells, column, row, false);
                column = run.count ? run.column : cells.right;
            }
            uint32_t cell = perch_world_cell(world, ground->layer, column, row);
            if (cell && column < cells.right) {
                add_cell(basket, ground, cell, column, row);
            }
        }
    }
}

static inline void add_ground(Basket *basket, const PerchGround *ground, PerchSlab area) {
    const PerchTerrain *terrain = &basket->world->stage->terrain;
    const PerchMap *map = terrain->map;
    bool edited = basket->world->head->edit_count;
    PerchRect all = edited ? perch_rect_join(map->area, ground->cells.area) : ground->cells.area;
    int width = map->tile_width;
    int height = map->tile_height;
    area = perch_slab_moved(area, -ground->x, -ground->y);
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
        add_scattered(basket, ground, (PerchEdges){(int)left, (int)top, (int)right, (int)bottom});
        return;
    }
    for (int64_t row = top; row < bottom; row++) {
        const uint32_t *cells = ground->cells.values + (row - all.y) * all.width;
        for (int64_t column = left; column < right; column++) {
            if (cells[column - all.x]) {
                add_cell(basket, ground, cells[column - all.x], (int)column, (int)row);
            }
        }
    }
}

static void add_fixture(void *user, int index) {
    Basket *basket = user;
    const PerchPiece *piece = &basket->world->stage->terrain.fixtures[index];
    PerchPiece *slot = next_slot(basket, piece->surface);
    if (slot) {
        *slot = *piece;
    }
}

static int add_others(Basket basket, PerchSlab area, int self) {
    const PerchWorld *world = basket.world;
    const PerchBoxTree *fixtures = &world->stage->terrain.fixture_boxes;
    if (fixtures->count) {
        // Rounding keeps order, so boxes that overlap still touch as floats.
        PerchBounds bounds = {perch_fixed_float(area.left), perch_fixed_float(area.top),
                              perch_fixed_float(area.right), perch_fixed_float(area.bottom)};
        perch_box_tree_visit(fixtures, bounds, add_fixture, &basket);
    }
    for (int i = 0; i < world->carrier_count; i++) {
        int index = world->carriers[i];
        PerchSlab box = world->movers[index].box;
        unsigned surface = world->rigs[index].collider.surface;
        PerchPiece *slot =
            index != self && perch_slabs_overlap(box, area) ? next_slot(&basket, surface) : NULL;
        if (slot) {
            *slot = (PerchPiece){box, (uint8_t)surface, PERCH_CUT_NONE, PERCH_OWNER_ENTITY, index};
        }
    }
    return basket.count;
}

int perch_world_gather(PerchWorld *world, PerchSlab area, unsigned surfaces, int self) {
    const PerchTerrain *terrain = &world->stage->terrain;
    Basket basket = {world, world->pieces, 0, surfaces};
    for (int i = 0; i < terrain->ground_count; i++) {
        add_ground(&basket, &terrain->grounds[i], area);
    }
    return terrain->fixture_boxes.count || world->carrier_count ? add_others(basket, area, self)
                                                                : basket.count;
}
