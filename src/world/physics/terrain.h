// What a map is to bodies. Cells are not copied: each is looked up when a body comes near, so a
// changed cell collides at once.
#pragma once

#include "map/model.h"
#include "world/physics/tile_shapes.h"

// A tile's pieces, from the top left corner of its cell, and the same before they were placed.
typedef struct PerchTileShape {
    const PerchPiece *pieces;
    const PerchOutlinePiece *outline;
    int count;
} PerchTileShape;

typedef struct PerchCollisionLayer {
    const PerchLayer *layer;
    int layer_index;
    PerchCells cells;
    const PerchTileShape *forms; // One for each tile of the map, in the tilesets' order.
    PerchFixed x, y;             // Of the cell (0, 0).
    // From a cell's corner: around the pieces of any tile in any flip, and around those that the
    // map has put in this layer.
    PerchAabb reach, own_reach;
} PerchCollisionLayer;

typedef struct PerchTerrain {
    const PerchMap *map;
    PerchAabb edges;                    // The map's.
    const PerchCollisionLayer *grounds; // The tile layers that collide.
    int ground_count;
    const int *first_tile;       // Where each tileset begins among the forms.
    uint32_t first_gap;          // Below this gid, a tile's form is simply at gid - 1.
    int column_shift, row_shift; // Stand in for a division by the cell's size; else -1.
    const PerchPiece *fixtures;  // The pieces of objects.
    PerchBoxTree fixture_boxes;
    int steepness; // Whole pixels that any walkable slope rises in one, at most; 0 with no slopes.
    bool has_hazards;
} PerchTerrain;

enum { PERCH_STEEPEST = 4 }; // A slope beyond it is a wall.

// Objects that `kind_of` claims are left out. `faults` hears of what is ignored. False beyond the
// arena's budget.
bool perch_terrain_build(PerchTerrain *terrain, const PerchMap *map,
                         int (*kind_of)(const PerchObject *object), PerchArena *arena,
                         PerchWarner faults);
// The place of a tile among the forms.
int perch_terrain_form_of(const PerchTerrain *terrain, const PerchTile *tile);

// One of a form's pieces as a cell's flags turn it, from the cell's top left corner.
PerchPiece perch_form_flipped(const PerchMap *map, const PerchTileShape *form, int part,
                              uint32_t cell);

// The form of the tile that a cell names, or NULL.
static inline const PerchTileShape *
perch_ground_form(const PerchTerrain *terrain, const PerchCollisionLayer *ground, uint32_t cell) {
    uint32_t index = (cell & PERCH_GID_MASK) - 1;
    if (index < terrain->first_gap - 1) {
        return &ground->forms[index];
    }
    const PerchTile *tile = perch_map_tile(terrain->map, cell);
    return tile ? &ground->forms[perch_terrain_form_of(terrain, tile)] : NULL;
}

// One of the pieces of a cell, where it lies in the world.
static inline PerchPiece perch_ground_piece(const PerchTerrain *terrain,
                                            const PerchCollisionLayer *ground,
                                            const PerchTileShape *form, int part, uint32_t cell,
                                            int column, int row) {
    const PerchMap *map = terrain->map;
    PerchPiece piece = cell >> 29 ? perch_form_flipped(map, form, part, cell) : form->pieces[part];
    PerchFixed x = ground->x + (PerchFixed)column * map->tile_width * PERCH_FIXED_ONE;
    PerchFixed y = ground->y + (PerchFixed)row * map->tile_height * PERCH_FIXED_ONE;
    return (PerchPiece){perch_aabb_moved(piece.box, x, y),
                        piece.surface,
                        piece.cut,
                        PERCH_OWNER_CELL,
                        ground->layer_index,
                        column,
                        row};
}

// Says something of an object, after its name and position.
void perch_object_say(PerchWarner warner, const PerchMap *map, const PerchObject *object,
                      const char *format, ...) PERCH_PRINTF(4, 5);
