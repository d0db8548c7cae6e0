// The part of an entity that moves.
#pragma once

#include "world/physics/fixed.h"

// An entity's flags.
enum {
    PERCH_IS_IN_PLAY = 1,
    PERCH_IS_LEAVING = 1 << 1, // Removed in this tick.
    PERCH_IS_FRESH = 1 << 2,   // Its collider has come on since the last move.
    PERCH_HAS_BODY = 1 << 3,
    PERCH_HAS_SPRITE = 1 << 4,
    PERCH_COLLIDES = 1 << 5, // It has a collider that is on.
    PERCH_SEEKS = 1 << 6,    // Its mask is not empty.
    PERCH_CARRIES = 1 << 7,  // Its collider has a surface.
    PERCH_IS_WEIGHTLESS = 1 << 8,
    PERCH_IS_GHOST = 1 << 9,
    PERCH_IS_CLIMBING = 1 << 10,
    PERCH_IS_DROPPING = 1 << 11,
    PERCH_IS_SPECIAL = 1 << 12,   // Its body has settings beyond these flags.
    PERCH_IS_RIDING = 1 << 13,    // Its physics data names a carrier.
    PERCH_IS_DISPLACED = 1 << 14, // Its box has changed since the last move; see `settled`.
    PERCH_IS_SHOVING = 1 << 15,   // In the middle of pushing or carrying others.
};

// What every move reads and writes, in one cache line.
typedef struct PerchMover {
    PerchAabb box;
    PerchFixed before_x, before_y; // The box's corner before the last move.
    PerchVec2 velocity;
    uint32_t generation; // Odd while the slot is taken.
    uint16_t flags;
    uint16_t contacts;
} PerchMover;

static inline bool perch_mover_is(const PerchMover *mover, unsigned flags) {
    return (mover->flags & flags) == flags;
}

static inline void perch_mover_mark(PerchMover *mover, unsigned flags, bool on) {
    mover->flags = (uint16_t)(on ? mover->flags | flags : mover->flags & ~flags);
}

// Whether it is a floor or wall for others.
static inline bool perch_mover_carries(const PerchMover *mover) {
    return perch_mover_is(mover, PERCH_IS_IN_PLAY | PERCH_COLLIDES | PERCH_CARRIES);
}

// Whether those that carry can push it or take it along.
static inline bool perch_mover_yields(const PerchMover *mover) {
    const unsigned needed = PERCH_IS_IN_PLAY | PERCH_HAS_BODY | PERCH_COLLIDES;
    return (mover->flags & (needed | PERCH_IS_GHOST)) == needed;
}
