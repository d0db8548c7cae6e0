// How far a box gets among the pieces near it, along one axis. A piece that it already overlaps
// does not hold it, so whatever starts inside a wall can get out.
#pragma once

#include "world/physics/piece.h"

typedef struct PerchNear {
    const PerchPiece *pieces;
    int count;
    unsigned floors; // The surfaces that hold this body up.
} PerchNear;

// What a body has come down on.
typedef struct PerchGroundContact {
    unsigned contacts; // 0 if it has not.
    int carrier;       // An entity's index + 1, or 0.
} PerchGroundContact;

// The part of a move across that a triangle allows.
PerchFixed perch_sweep_past_triangle(const PerchPiece *piece, PerchAabb box, PerchFixed move);
// Whether nothing goes on above a ladder's piece.
bool perch_sweep_is_ladder_top(PerchNear near, const PerchPiece *piece, PerchAabb box);
// Whether a box is past the high end of a one-way slope, and another goes on from there. Such an
// end is no ledge: what is on its way through the two must not catch on it.
bool perch_sweep_is_at_join(PerchNear near, const PerchPiece *piece, PerchAabb box);
// Moves across, up any slope on the way and over ledges up to `step`, rising by no more than
// `headroom`. Returns how far it got.
PerchFixed perch_sweep_walk(PerchNear near, PerchAabb *box, PerchFixed move, PerchFixed step,
                            PerchFixed headroom);
// The move across, of at most `reach`, that lets a box rise farther; or 0.
PerchFixed perch_sweep_round_corner(PerchNear near, PerchAabb box, PerchFixed rise,
                                    PerchFixed reach, PerchFixed heading);

static inline PerchFixed perch_sweep_across(PerchNear near, PerchAabb box, PerchFixed move) {
    for (const PerchPiece *piece = near.pieces; piece < near.pieces + near.count; piece++) {
        if (!(piece->surface & PERCH_SOLID) || !perch_aabbs_share_rows(piece->box, box)) {
            continue;
        }
        PerchFixed gap = move > 0 ? piece->box.left - box.right : box.left - piece->box.right;
        if (piece->cut) {
            move = perch_sweep_past_triangle(piece, box, move);
        } else if (gap >= 0 && gap < perch_fixed_size(move)) {
            move = move > 0 ? gap : -gap;
        }
    }
    return move;
}

// `rise` is 0 or more.
static inline PerchFixed perch_sweep_up(PerchNear near, PerchAabb box, PerchFixed rise) {
    for (const PerchPiece *piece = near.pieces; piece < near.pieces + near.count; piece++) {
        if (piece->surface & PERCH_SOLID && perch_aabbs_share_columns(piece->box, box)) {
            PerchFixed gap = box.top - perch_piece_under(piece, box).bottom;
            rise = gap >= 0 && gap < rise ? gap : rise;
        }
    }
    return rise;
}

// `fall` is 0 or more.
static inline PerchFixed perch_sweep_down(PerchNear near, PerchAabb box, PerchFixed fall,
                                          PerchGroundContact *ground_contact) {
    *ground_contact = (PerchGroundContact){0};
    for (const PerchPiece *piece = near.pieces; piece < near.pieces + near.count; piece++) {
        unsigned surface = piece->surface & near.floors;
        if (!surface || !perch_aabbs_share_columns(piece->box, box)) {
            continue;
        }
        PerchFixed gap = perch_piece_under(piece, box).top - box.bottom;
        if (gap < 0 || gap >= fall + (ground_contact->contacts != 0) ||
            (surface == PERCH_LADDER && !perch_sweep_is_ladder_top(near, piece, box)) ||
            (surface == PERCH_ONE_WAY && perch_piece_is_ramp(piece) &&
             perch_sweep_is_at_join(near, piece, box))) {
            continue;
        }
        if (gap < fall) { // Of two at one height the first carries, and cells come first.
            fall = gap;
            *ground_contact =
                (PerchGroundContact){PERCH_CONTACT_BELOW | PERCH_CONTACT_ONE_WAY,
                                     piece->owner == PERCH_OWNER_ENTITY ? piece->index + 1 : 0};
        }
        ground_contact->contacts &= surface & PERCH_SOLID ? ~(unsigned)PERCH_CONTACT_ONE_WAY : ~0u;
        ground_contact->contacts |= perch_piece_is_ramp(piece) ? PERCH_CONTACT_SLOPE : 0;
    }
    return fall;
}

// exact_fit.c: a move across, cut short above a shaft that is as wide as the box; and one up or
// down a wall, cut short at a tunnel that is as high.
PerchFixed perch_sweep_to_shaft(PerchNear near, PerchAabb box, PerchFixed move);
PerchFixed perch_sweep_to_tunnel(PerchNear near, PerchAabb box, PerchFixed move,
                                 PerchFixed heading);
