#include "map/cells.h"

#include "gfx/canvas.h"

#include <string.h>

enum { BIAS = 1 << 30 }; // Makes every coordinate positive.

uint64_t perch_block_key(int column, int row) {
    return (uint64_t)((row + BIAS) / PERCH_BLOCK_SIDE) << 32 |
           (uint64_t)((column + BIAS) / PERCH_BLOCK_SIDE);
}

PerchRect perch_block_area(uint64_t key) {
    return (PerchRect){(int)(uint32_t)key * PERCH_BLOCK_SIDE - BIAS,
                       (int)(key >> 32) * PERCH_BLOCK_SIDE - BIAS, PERCH_BLOCK_SIDE,
                       PERCH_BLOCK_SIDE};
}

size_t perch_cells_count(const PerchCells *cells) {
    return cells->keys ? cells->block_count * PERCH_BLOCK_CELLS
                       : (size_t)cells->area.width * (size_t)cells->area.height;
}

PerchRect perch_cells_place_of(const PerchCells *cells, size_t index) {
    PerchRect area =
        cells->keys ? perch_block_area(cells->keys[index / PERCH_BLOCK_CELLS]) : cells->area;
    index = cells->keys ? index % PERCH_BLOCK_CELLS : index;
    return (PerchRect){area.x + (int)(index % (size_t)area.width),
                       area.y + (int)(index / (size_t)area.width), 1, 1};
}

// The index of the first block whose key is at least `key`; with `backward`, of the last whose key
// is at most that. `block_count` or more if there is none.
static size_t seek(const PerchCells *cells, uint64_t key, bool backward) {
    size_t low = 0;
    for (size_t high = cells->block_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (cells->keys[middle] < key + backward) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low - backward;
}

PerchCellRun perch_cells_run(const PerchCells *cells, int column, int row, bool leftward) {
    PerchRect area = cells->area;
    uint32_t *values = cells->values;
    if (cells->keys) {
        size_t block = seek(cells, perch_block_key(column, row), leftward);
        if (block >= cells->block_count) {
            return (PerchCellRun){0};
        }
        area = perch_block_area(cells->keys[block]);
        values += block * PERCH_BLOCK_CELLS;
    }
    int first = leftward ? area.x : perch_int_max(column, area.x);
    int end = leftward ? perch_int_min(column + 1, area.x + area.width) : area.x + area.width;
    if (first >= end || !perch_rect_holds(area, first, row)) {
        return (PerchCellRun){0};
    }
    values += (size_t)(row - area.y) * (size_t)area.width + (size_t)(first - area.x);
    return (PerchCellRun){values, first, end - first};
}

int perch_cells_next_row(const PerchCells *cells, int row, bool upward) {
    PerchRect area = cells->area;
    if (cells->keys) {
        size_t block = seek(cells, perch_block_key(upward ? BIAS - 1 : -BIAS, row), upward);
        if (block >= cells->block_count) {
            return upward ? -BIAS : BIAS - 1;
        }
        area = perch_block_area(cells->keys[block]);
    }
    return upward ? perch_int_min(row, area.y + area.height - 1) : perch_int_max(row, area.y);
}

void perch_cells_trim(PerchCells *cells) {
    static const uint32_t EMPTY[PERCH_BLOCK_CELLS];
    size_t kept = 0;
    cells->area = (PerchRect){0};
    for (size_t i = 0; i < cells->block_count; i++) {
        const uint32_t *block = cells->values + i * PERCH_BLOCK_CELLS;
        if (memcmp(block, EMPTY, sizeof EMPTY) != 0) {
            cells->area = perch_rect_join(cells->area, perch_block_area(cells->keys[i]));
            cells->keys[kept] = cells->keys[i];
            memmove(cells->values + kept++ * PERCH_BLOCK_CELLS, block, sizeof EMPTY);
        }
    }
    cells->block_count = kept;
}

PerchRect perch_rect_join(PerchRect a, PerchRect b) {
    if (!a.width || !a.height || !b.width || !b.height) {
        return a.width && a.height ? a : b;
    }
    int left = perch_int_min(a.x, b.x);
    int top = perch_int_min(a.y, b.y);
    return (PerchRect){left, top, perch_int_max(a.x + a.width, b.x + b.width) - left,
                       perch_int_max(a.y + a.height, b.y + b.height) - top};
}
