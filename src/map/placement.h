// Where a tile or an object appears. Drawing, culling and collision all go by this.
#pragma once

#include "base/box_tree.h"
#include "gfx/sprite.h"

#include <perch/map.h>

// Where the art of `shown` goes for a cell that holds `tile`, from the cell's foot. The two differ
// in an animation.
PerchQuad perch_place_cell(const PerchMap *map, const PerchTile *tile, const PerchTile *shown,
                           uint32_t cell);
// Where the art of `shown` goes for a tile object, from its projected position. NULL stands for the
// placeholder.
PerchQuad perch_place_tile_object(const PerchMap *map, const PerchObject *object,
                                  const PerchTile *shown);
// Where a box goes that is measured from an object's position and turns with it, from there.
PerchQuad perch_place_turned(const PerchObject *object, PerchBox box);

// How many corners the outline of an object has that is no tile.
int perch_outline_count(const PerchObject *object);
// One of them as it appears, before its layer's offset.
PerchVec2 perch_outline_point(const PerchMap *map, const PerchObject *object, int index);
// perch_object_box before its layer's offset.
PerchBounds perch_object_bounds(const PerchMap *map, const PerchObject *object);

PerchBounds perch_quad_bounds(PerchQuad quad);

// The point at the shares `u` across and `v` down a quad.
static inline PerchVec2 perch_quad_point(PerchQuad quad, float u, float v) {
    return (PerchVec2){quad.corner.x + quad.across.x * u + quad.down.x * v,
                       quad.corner.y + quad.across.y * u + quad.down.y * v};
}
