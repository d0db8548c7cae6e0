// A digest of the terrain: for each cell, whether it is empty, wholly solid, a ledge that holds
// only feet, or anything else. It tells which moves can meet nothing but a level floor, and those
// need no pieces gathered.
#pragma once

#include "world/physics/terrain.h"

// 8x8 cells, a byte for each row. A cell that is both is intricate: something else touches it.
typedef struct PerchMaskWord {
    uint64_t solid; // Exactly one solid box.
    uint64_t ledge; // A one-way floor or a ladder's top, along all of the cell's top.
} PerchMaskWord;

// A word begins at every fourth column and row, so any 5x5 cells lie within a single one.
typedef struct PerchCellMask {
    PerchAabb bounds; // Empty if the map has no mask.
    const PerchMaskWord *words;
    uint64_t words_across;
    PerchFixed width, height, cell_width, cell_height;
    uint64_t per_width, per_height; // 2^40 over those in pixels, to multiply in place of dividing.
} PerchCellMask;

// A map that is too large, or is beyond the arena's budget, gets the empty mask.
PerchCellMask perch_mask_make(const PerchTerrain *terrain, PerchArena *arena);

// The column or row at a distance from the mask's corner.
static inline uint64_t perch_mask_cell(PerchFixed distance, uint64_t per_size) {
    return ((uint64_t)distance >> PERCH_FIXED_BITS) * per_size >> 40;
}

// Cells with nothing in them. It is a fact about the map, and so holds for any body at any time.
typedef struct PerchClearing {
    int32_t left, top, right, bottom; // In pixels.
    uint32_t floor;                   // The contacts that all of its bottom gives, or 0.
} PerchClearing;

// A large one that holds a move, or all of it that lies above a floor. Else one with no size.
PerchClearing perch_mask_clearing(const PerchCellMask *mask, PerchAabb box, PerchFixed x,
                                  PerchFixed y);

// Ends a move at the floor, and gives the contacts. False, with nothing changed, if it leaves the
// clearing any other way. It has no branches, since a crowd's feet are hard to guess.
static inline bool perch_clearing_sweep(const PerchClearing *clearing, PerchAabb box, PerchFixed x,
                                        PerchFixed *y, unsigned *contacts) {
    PerchAabb path = perch_aabb_swept(box, x, *y);
    PerchFixed gap = (PerchFixed)clearing->bottom * PERCH_FIXED_ONE - box.bottom;
    PerchFixed beyond = gap - *y;
    if ((gap | (path.left - (PerchFixed)clearing->left * PERCH_FIXED_ONE) |
         (path.top - (PerchFixed)clearing->top * PERCH_FIXED_ONE) |
         ((PerchFixed)clearing->right * PERCH_FIXED_ONE - path.right) |
         (beyond & ((PerchFixed)clearing->floor - 1))) < 0) {
        return false;
    }
    *contacts = clearing->floor & -(unsigned)(beyond < 0);
    *y = perch_fixed_min(*y, gap);
    return true;
}

// Whether a point is in a wholly solid cell. False where the mask cannot tell.
static inline bool perch_mask_is_solid_at(const PerchCellMask *mask, PerchFixed x, PerchFixed y) {
    x -= mask->bounds.left;
    y -= mask->bounds.top;
    if ((x | y) < 0 || x >= mask->width || y >= mask->height) {
        return false;
    }
    uint64_t column = perch_mask_cell(x, mask->per_width);
    uint64_t row = perch_mask_cell(y, mask->per_height);
    PerchMaskWord cells = mask->words[row / 4 * mask->words_across + column / 4];
    return (cells.solid & ~cells.ledge) >> (row % 4 * 8 + column % 4) & 1;
}
