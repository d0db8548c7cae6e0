// world/physics/ moves bodies and finds what touches what. move.c has one tick of it.
//
// Moving one body: what move.c, slide.c, moving_platform.c and shift.c share.
#pragma once

#include "world/physics/sweep.h"
#include "world/world.h"

// A long move goes in strides, each across and then down, so that its path stays near the line.
// Every stride is swept, so their length has nothing to do with how thin a wall may be.
enum { PERCH_STRIDE = 10 * PERCH_FIXED_ONE };

// Moves a body by one tick's distance among the pieces, and returns its contacts. `ground` is the
// contacts that it stands on, if it is to cling to the ground; else 0.
unsigned perch_motion_travel(PerchWorld *world, int index, PerchFixed x, PerchFixed y,
                             unsigned ground);

// For a body that set out by (x, y) and has been stopped: moves it aside, if that
// leads round a corner. Returns the contacts that then no longer hold.
unsigned perch_motion_slide_round(PerchWorld *world, int index, PerchFixed x, PerchFixed y,
                                  unsigned contacts);

// The pieces around an area, as the entity `index` meets them. False, and a lack, for too many.
static inline bool perch_motion_look(PerchWorld *world, int index, PerchAabb area,
                                     PerchNear *near) {
    unsigned flags = world->movers[index].flags;
    *near =
        (PerchNear){world->pieces, perch_world_gather(world, area, ~0u, index),
                    flags & (PERCH_IS_CLIMBING | PERCH_IS_DROPPING) ? PERCH_SOLID : PERCH_FLOORS};
    world->lacked |= near->count == PERCH_MOST_PIECES ? PERCH_LACKED_PIECES : 0;
    return near->count < PERCH_MOST_PIECES;
}

// Call it before any move: brings the lists of carriers and `walls` up to date.
void perch_motion_prepare(PerchWorld *world);

// The part of a move that the map's edges allow. A box that is outside them can come back in.
static inline PerchFixed perch_motion_within_walls(const PerchWorld *world, PerchAabb box,
                                                   PerchFixed move, bool vertical) {
    PerchAabb walls = perch_aabb_join(world->walls, box);
    return vertical ? perch_fixed_max(perch_fixed_min(move, walls.bottom - box.bottom),
                                      walls.top - box.top)
                    : perch_fixed_max(perch_fixed_min(move, walls.right - box.right),
                                      walls.left - box.left);
}

// Moves an entity along one axis, pushing and carrying others if it is one that carries. Returns
// how far it got. `ground_contact` is set by a move down.
PerchFixed perch_motion_shove(PerchWorld *world, int index, PerchFixed move, bool vertical,
                              int depth, PerchGroundContact *ground_contact);
