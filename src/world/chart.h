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
    PerchFixed width, height, cell_width, cell_height;
    uint64_t per_width, per_height; // 2^40 over those in pixels, to multiply in place of dividing.
} PerchChart;

// A map that is too large, or for which memory runs out, gets the empty chart.
PerchChart perch_chart_make(const PerchTerrain *terrain, PerchArena *arena);

// The column or row at a distance from the chart's corner.
static inline uint64_t perch_chart_cell(PerchFixed distance, uint64_t per_size) {
    return ((uint64_t)distance >> PERCH_FIXED_BITS) * per_size >> 40;
}

// For each column and each row of a word, and the one past them: the bits of all that come before.
extern const uint64_t PERCH_CHART_BEFORE[2][9];

static inline uint64_t perch_chart_columns(uint64_t first, uint64_t last) {
    return PERCH_CHART_BEFORE[0][last + 1] ^ PERCH_CHART_BEFORE[0][first];
}

static inline uint64_t perch_chart_rows(uint64_t first, uint64_t last) {
    return PERCH_CHART_BEFORE[1][last + 1] ^ PERCH_CHART_BEFORE[1][first];
}

// The index of the word in which a box begins; any number if it is outside.
static inline uint64_t perch_chart_word_at(const PerchChart *chart, PerchSlab box) {
    return perch_chart_cell(box.top - chart->bounds.top, chart->per_height) / 4 *
               chart->words_across +
           perch_chart_cell(box.left - chart->bounds.left, chart->per_width) / 4;
}

// Cuts a move short as sweeping it across and then up or down would, and adds the contacts. Neither
// part may be longer than a cell. False, with nothing changed, where the chart cannot tell.
static inline bool perch_chart_sweep(const PerchChart *chart, PerchSlab box, PerchFixed *x,
                                     PerchFixed *y, unsigned *contacts) {
    // From here on its right and bottom are the last lengths inside it.
    box = perch_slab_moved((PerchSlab){box.left, box.top, box.right - 1, box.bottom - 1},
                           -chart->bounds.left, -chart->bounds.top);
    PerchSlab path = perch_slab_swept(box, *x, *y);
    if ((path.left | path.top) < 0 || path.right >= chart->width || path.bottom >= chart->height) {
        return false;
    }
    uint64_t left = perch_chart_cell(path.left, chart->per_width);
    uint64_t top = perch_chart_cell(path.top, chart->per_height);
    uint64_t column = left & ~UINT64_C(3); // Where the word begins.
    uint64_t row = top & ~UINT64_C(3);
    uint64_t right = perch_chart_cell(path.right, chart->per_width);
    uint64_t bottom = perch_chart_cell(path.bottom, chart->per_height);
    uint64_t word = top / 4 * chart->words_across + left / 4;
    if (((right - column) | (bottom - row)) > 7) {
        return false;
    }
    uint64_t met = perch_chart_rows(top - row, bottom - row) &
                   perch_chart_columns(left - column, right - column);
    if (chart->intricate && chart->intricate[word] & met) {
        return false;
    }
    met &= chart->solid[word];
    uint64_t level = met & perch_chart_rows(perch_chart_cell(box.top, chart->per_height) - row,
                                            perch_chart_cell(box.bottom, chart->per_height) - row);
    if (level) { // A wall, unless the box is in it already.
        uint64_t ahead = (*x > 0 ? right : left) - column;
        PerchFixed gap = *x > 0 ? (PerchFixed)right * chart->cell_width - box.right - 1
                                : box.left - (PerchFixed)(left + 1) * chart->cell_width;
        if (gap >= 0 && level & perch_chart_columns(ahead, ahead)) {
            *contacts |= *x > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT;
            *x = *x > 0 ? gap : -gap;
        }
        met ^= level;
    }
    met &= perch_chart_columns(perch_chart_cell(box.left + *x, chart->per_width) - column,
                               perch_chart_cell(box.right + *x, chart->per_width) - column);
    // What is left is a floor or a roof. Without branches, since a crowd's feet are hard to guess.
    bool rises = *y < 0;
    PerchFixed line = (PerchFixed)(rises ? top + 1 : bottom) * chart->cell_height;
    PerchFixed held = -(PerchFixed)(met != 0);
    *y += (line - (rises ? box.top : box.bottom + 1) - *y) & held;
    *contacts |= (unsigned)held & (rises ? PERCH_CONTACT_ABOVE : PERCH_CONTACT_BELOW);
    return true;
}

#endif
