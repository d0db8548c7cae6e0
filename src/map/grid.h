// Where the cells of each orientation lie. Far from the origin a float cannot tell one pixel from
// the next, so this works in doubles.
#pragma once

#include "gfx/canvas.h"

#include <perch/map.h>

typedef struct PerchPoint {
    double x, y;
} PerchPoint;

// The point that a cell's tile stands on with its bottom left corner.
PerchPoint perch_grid_foot(const PerchMap *map, int column, int row);
// Cells among which are all whose foot lies between two corners.
PerchEdges perch_grid_cells_between(const PerchMap *map, PerchPoint low, PerchPoint high);
// The pixels that a rectangle of cells takes up.
PerchBox perch_grid_bounds(const PerchMap *map, PerchRect area);

// Whether a row or column of a staggered or hexagonal map is one of the shifted ones.
static inline bool perch_grid_is_shifted(const PerchMap *map, int index) {
    return ((unsigned)index & 1) != map->stagger_even;
}
