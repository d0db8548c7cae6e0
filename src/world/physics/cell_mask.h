// A digest of the terrain: for each cell, whether it is empty, wholly solid, or anything else. Most
// moves meet only the first two, and one word of the mask settles them with no pieces gathered.
#pragma once

#include "world/physics/terrain.h"

// A word holds 8x8 cells, a byte for each row. One begins at every fourth column and row, so any
// 5x5 cells lie within a single word.
typedef struct PerchCellMask {
    PerchAabb bounds;          // Empty if the map has no mask.
    const uint64_t *solid;     // Cells that are exactly one solid box.
    const uint64_t *intricate; // Cells that any other piece touches. NULL if there are none.
    uint64_t words_across, word_count;
    PerchFixed width, height, cell_width, cell_height;
    uint64_t per_width, per_height; // 2^40 over those in pixels, to multiply in place of dividing.
} PerchCellMask;

// A map that is too large, or is beyond the arena's budget, gets the empty mask.
PerchCellMask perch_mask_make(const PerchTerrain *terrain, PerchArena *arena);

// The column or row at a distance from the mask's corner.
static inline uint64_t perch_mask_cell(PerchFixed distance, uint64_t per_size) {
    return ((uint64_t)distance >> PERCH_FIXED_BITS) * per_size >> 40;
}

// For each column and each row of a word, and the one past them: the bits of all that come before.
extern const uint64_t PERCH_MASK_BEFORE[2][9];

static inline uint64_t perch_mask_columns(uint64_t first, uint64_t last) {
    return PERCH_MASK_BEFORE[0][last + 1] ^ PERCH_MASK_BEFORE[0][first];
}

static inline uint64_t perch_mask_rows(uint64_t first, uint64_t last) {
    return PERCH_MASK_BEFORE[1][last + 1] ^ PERCH_MASK_BEFORE[1][first];
}

// The index of the word in which a box begins; any number if it is outside.
static inline uint64_t perch_mask_word_at(const PerchCellMask *mask, PerchAabb box) {
    return perch_mask_cell(box.top - mask->bounds.top, mask->per_height) / 4 * mask->words_across +
           perch_mask_cell(box.left - mask->bounds.left, mask->per_width) / 4;
}

// Cuts a move short as sweeping it across and then up or down would, and adds the contacts. Neither
// part may be longer than a cell. False, with nothing changed, where the mask cannot tell.
static inline bool perch_mask_sweep(const PerchCellMask *mask, PerchAabb box, PerchFixed *x,
                                    PerchFixed *y, unsigned *contacts) {
    // From here on its right and bottom are the last lengths inside it.
    box = perch_aabb_moved((PerchAabb){box.left, box.top, box.right - 1, box.bottom - 1},
                           -mask->bounds.left, -mask->bounds.top);
    PerchAabb path = perch_aabb_swept(box, *x, *y);
    if ((path.left | path.top) < 0 || path.right >= mask->width || path.bottom >= mask->height) {
        return false;
    }
    uint64_t left = perch_mask_cell(path.left, mask->per_width);
    uint64_t top = perch_mask_cell(path.top, mask->per_height);
    uint64_t column = left & ~UINT64_C(3); // Where the word begins.
    uint64_t row = top & ~UINT64_C(3);
    uint64_t right = perch_mask_cell(path.right, mask->per_width);
    uint64_t bottom = perch_mask_cell(path.bottom, mask->per_height);
    uint64_t word = top / 4 * mask->words_across + left / 4;
    if (((right - column) | (bottom - row)) > 7) {
        return false;
    }
    uint64_t met = perch_mask_rows(top - row, bottom - row) &
                   perch_mask_columns(left - column, right - column);
    if (mask->intricate && mask->intricate[word] & met) {
        return false;
    }
    met &= mask->solid[word];
    uint64_t level = met & perch_mask_rows(perch_mask_cell(box.top, mask->per_height) - row,
                                           perch_mask_cell(box.bottom, mask->per_height) - row);
    if (level) { // A wall, unless the box is in it already.
        uint64_t ahead = (*x > 0 ? right : left) - column;
        PerchFixed gap = *x > 0 ? (PerchFixed)right * mask->cell_width - box.right - 1
                                : box.left - (PerchFixed)(left + 1) * mask->cell_width;
        if (gap >= 0 && level & perch_mask_columns(ahead, ahead)) {
            *contacts |= *x > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT;
            *x = *x > 0 ? gap : -gap;
        }
        met ^= level;
    }
    met &= perch_mask_columns(perch_mask_cell(box.left + *x, mask->per_width) - column,
                              perch_mask_cell(box.right + *x, mask->per_width) - column);
    // What is left is a floor or a roof. Without branches, since a crowd's feet are hard to guess.
    bool rises = *y < 0;
    PerchFixed line = (PerchFixed)(rises ? top + 1 : bottom) * mask->cell_height;
    PerchFixed held = -(PerchFixed)(met != 0);
    *y += (line - (rises ? box.top : box.bottom + 1) - *y) & held;
    *contacts |= (unsigned)held & (rises ? PERCH_CONTACT_ABOVE : PERCH_CONTACT_BELOW);
    return true;
}
