// A digest of the terrain: for each cell, whether it is empty, wholly solid, or anything else. Most
// moves meet only the first two, and one word of the chart settles them with no pieces gathered.
#ifndef PERCH_WORLD_CHART_H
#define PERCH_WORLD_CHART_H

#include "world/terrain.h"

// A word holds 8x8 cells, a byte for each row. One begins at every fourth column and row, so any
// 5x5 cells lie within a single word.
typedef struct PerchChart {
    PerchSlab bounds;          // Empty if the map has no chart.
    const uint64_t *solid;     // Cells that are exactly one solid box.
    const uint64_t *intricate; // Cells that any other piece touches. NULL if there are none.
    uint64_t words_across, word_count;
    PerchFixed cell_width, cell_height;
    uint64_t per_width, per_height; // 2^40 over those in pixels, to multiply in place of dividing.
} PerchChart;

// A map that is too large, or for which memory runs out, gets the empty chart.
PerchChart perch_chart_make(const PerchTerrain *terrain, PerchArena *arena);

// The column or row at a distance from the chart's corner.
static inline uint64_t perch_chart_cell(PerchFixed distance, uint64_t per_size) {
    return ((uint64_t)distance >> PERCH_FIXED_BITS) * per_size >> 40;
}

static inline uint64_t perch_chart_columns(uint64_t first, uint64_t last) {
    return ((UINT64_C(2) << last) - (UINT64_C(1) << first)) * UINT64_C(0x0101010101010101);
}

static inline uint64_t perch_chart_rows(uint64_t first, uint64_t last) {
    return (UINT64_C(256) << last * 8) - (UINT64_C(1) << first * 8);
}

// The index of the word in which a box begins; any number if it is outside.
static inline uint64_t perch_chart_word_at(const PerchChart *chart, PerchSlab box) {
    return perch_chart_cell(box.top - chart->bounds.top, chart->per_height) / 4 *
               chart->words_across +
           perch_chart_cell(box.left - chart->bounds.left, chart->per_width) / 4;
}

// Cuts a move short as sweeping it across and then up or down would. Neither part may be longer
// than a cell. False, with nothing changed, where the chart cannot tell.
static inline bool perch_chart_sweep(const PerchChart *chart, PerchSlab box, PerchFixed *x,
                                     PerchFixed *y) {
    PerchSlab path = perch_slab_swept(box, *x, *y);
    if (!perch_slab_holds(chart->bounds, path)) {
        return false;
    }
    box = perch_slab_moved(box, -chart->bounds.left, -chart->bounds.top);
    path = perch_slab_moved(path, -chart->bounds.left, -chart->bounds.top);
    uint64_t left = perch_chart_cell(path.left, chart->per_width);
    uint64_t right = perch_chart_cell(path.right - 1, chart->per_width);
    uint64_t top = perch_chart_cell(path.top, chart->per_height);
    uint64_t bottom = perch_chart_cell(path.bottom - 1, chart->per_height);
    uint64_t column = left & ~UINT64_C(3); // Where the word begins.
    uint64_t row = top & ~UINT64_C(3);
    uint64_t word = top / 4 * chart->words_across + left / 4;
    if (((right - column) | (bottom - row)) > 7 ||
        (chart->intricate && chart->intricate[word] & perch_chart_rows(top - row, bottom - row) &
                                 perch_chart_columns(left - column, right - column))) {
        return false;
    }
    uint64_t solid = chart->solid[word];
    uint64_t columns = perch_chart_columns(left - column, right - column);
    uint64_t rows = perch_chart_rows(perch_chart_cell(box.top, chart->per_height) - row,
                                     perch_chart_cell(box.bottom - 1, chart->per_height) - row);
    if (solid & rows & columns) { // A wall, unless the box is in it already.
        uint64_t ahead = (*x > 0 ? right : left) - column;
        PerchFixed gap = *x > 0 ? (PerchFixed)right * chart->cell_width - box.right
                                : box.left - (PerchFixed)(left + 1) * chart->cell_width;
        if (gap >= 0 && solid & rows & perch_chart_columns(ahead, ahead)) {
            *x = *x > 0 ? gap : -gap;
        }
    }
    columns = perch_chart_columns(perch_chart_cell(box.left + *x, chart->per_width) - column,
                                  perch_chart_cell(box.right + *x - 1, chart->per_width) - column);
    // Without branches, since a crowd's feet are hard to guess.
    PerchFixed fall = (PerchFixed)bottom * chart->cell_height - box.bottom;
    PerchFixed rise = (PerchFixed)(top + 1) * chart->cell_height - box.top;
    solid &= columns & ~rows;
    PerchFixed held = -(PerchFixed)((solid & perch_chart_rows(top - row, bottom - row)) != 0);
    PerchFixed rises = -(PerchFixed)(*y < 0);
    *y += (fall + ((rise - fall) & rises) - *y) & held;
    return true;
}

#endif
