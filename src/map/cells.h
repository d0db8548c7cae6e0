// A tile layer's cells. A finite layer is one array. An infinite one is blocks of 16x16, so that
// far-apart chunks cost only their own cells.
#pragma once

#include <perch/math.h>

#include <stddef.h>
#include <stdint.h>

enum {
    PERCH_BLOCK_SIDE = 16,
    PERCH_BLOCK_CELLS = PERCH_BLOCK_SIDE * PERCH_BLOCK_SIDE,
    PERCH_FARTHEST_CELL = 1 << 28, // From the origin, so that sums of coordinates fit an int.
};

typedef struct PerchCells {
    PerchRect area;
    uint32_t *values; // Row by row; in an infinite layer, block by block.
    uint64_t *keys;   // Of the blocks, rising. NULL in a finite layer.
    size_t block_count;
} PerchCells;

// Cells that lie side by side in one row.
typedef struct PerchCellRun {
    uint32_t *values;
    int column, count;
} PerchCellRun;

// Keys sort by row, then by column.
uint64_t perch_block_key(int column, int row);
PerchRect perch_block_area(uint64_t key);

size_t perch_cells_count(const PerchCells *cells);
// Where the cell at an index of `values` lies.
PerchRect perch_cells_place_of(const PerchCells *cells, size_t index);
// The first stored run of `row` that begins at `column` or to its right; with `leftward`, the last
// that ends at `column` or to its left. Its count is 0 if there is none.
PerchCellRun perch_cells_run(const PerchCells *cells, int column, int row, bool leftward);
// The first row from `row` on, downward or upward, that has stored cells; else one outside `area`.
int perch_cells_next_row(const PerchCells *cells, int row, bool upward);
// Drops an infinite layer's empty blocks, and sets its area to fit the rest.
void perch_cells_trim(PerchCells *cells);

// The smallest rectangle that holds both. An empty one adds nothing.
PerchRect perch_rect_join(PerchRect a, PerchRect b);

static inline bool perch_rect_holds(PerchRect rect, int x, int y) {
    return (uint32_t)x - (uint32_t)rect.x < (uint32_t)rect.width &&
           (uint32_t)y - (uint32_t)rect.y < (uint32_t)rect.height;
}

static inline uint32_t perch_cells_at(const PerchCells *cells, int column, int row) {
    PerchRect area = cells->area;
    if (!perch_rect_holds(area, column, row)) {
        return 0;
    }
    if (!cells->keys) {
        return cells
            ->values[(size_t)(row - area.y) * (size_t)area.width + (size_t)(column - area.x)];
    }
    PerchCellRun run = perch_cells_run(cells, column, row, false);
    return run.count && run.column == column ? run.values[0] : 0;
}
