// What bodies collide with: a box, or the right triangle that is half of one. Every slope, in each
// of its eight flips, is made of these.
#pragma once

#include "gfx/sprite.h"
#include "world/physics/fixed.h"

#include <perch/physics.h>

// Which corner of its box a triangle lacks.
typedef enum PerchCut {
    PERCH_CUT_NONE,
    PERCH_CUT_TOP_LEFT,
    PERCH_CUT_TOP_RIGHT,
    PERCH_CUT_BOTTOM_LEFT,
    PERCH_CUT_BOTTOM_RIGHT,
} PerchCut;

typedef enum PerchOwner { PERCH_OWNER_CELL, PERCH_OWNER_OBJECT, PERCH_OWNER_ENTITY } PerchOwner;

typedef struct PerchPiece {
    PerchAabb box;
    uint8_t surface; // PERCH_SOLID and so on.
    uint8_t cut;     // A PerchCut.
    uint8_t owner;   // A PerchOwner.
    int index;       // Of the map's layer, or of the entity.
    int column, row; // Of the cell. For an object, `column` is its place in its layer.
} PerchPiece;

// A piece in the pixels of a tile or object, before it is placed.
typedef struct PerchOutlinePiece {
    float left, top, right, bottom;
    uint8_t surface, cut;
} PerchOutlinePiece;

// Maps a piece of something of the given size onto a quad with level sides.
PerchPiece perch_piece_place(PerchOutlinePiece piece, PerchVec2 size, PerchQuad quad);

// How far a triangle's slanted edge is from its pointed end's height, at the x of `box` where it
// reaches farthest.
static inline PerchFixed perch_piece_height_under(const PerchPiece *piece, PerchAabb box) {
    PerchAabb own = piece->box;
    PerchFixed width = own.right - own.left;
    bool points_left = piece->cut == PERCH_CUT_TOP_LEFT || piece->cut == PERCH_CUT_BOTTOM_LEFT;
    PerchFixed along = points_left ? box.right - own.left : own.right - box.left;
    if (along <= 0 || along >= width) {
        return along <= 0 ? 0 : own.bottom - own.top;
    }
    return (PerchFixed)((double)along * (double)(own.bottom - own.top) / (double)width);
}

static inline bool perch_piece_is_ramp(const PerchPiece *piece) {
    return piece->cut == PERCH_CUT_TOP_LEFT || piece->cut == PERCH_CUT_TOP_RIGHT;
}

// The box around the part of a piece that lies in the columns of `box`; only its top and bottom
// are narrowed.
static inline PerchAabb perch_piece_under(const PerchPiece *piece, PerchAabb box) {
    PerchAabb part = piece->box;
    if (perch_piece_is_ramp(piece)) {
        part.top = part.bottom - perch_piece_height_under(piece, box);
    } else if (piece->cut) {
        part.bottom = part.top + perch_piece_height_under(piece, box);
    }
    return part;
}

static inline bool perch_piece_overlaps(const PerchPiece *piece, PerchAabb box) {
    return perch_aabbs_overlap(perch_piece_under(piece, box), box);
}
