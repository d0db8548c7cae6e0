// Finding which of many fixed boxes meet an area, at a cost that follows how many do.
#pragma once

#include "base/arena.h"

#include <perch/math.h>

// A box by its edges.
typedef struct PerchBounds {
    float left, top, right, bottom;
} PerchBounds;

typedef struct PerchBoxTree {
    int count;
    int *order;         // The boxes' indices, so sorted that neighbours lie close together.
    PerchBounds *nodes; // The boxes in that order, then one around each eight, and so on up.
} PerchBoxTree;

// False beyond the arena's budget.
bool perch_box_tree_build(PerchBoxTree *tree, const PerchBounds *boxes, int count,
                          PerchArena *arena);
// Visits, by rising index, each box that overlaps or touches `area`. It does not allocate.
void perch_box_tree_visit(const PerchBoxTree *tree, PerchBounds area,
                          void (*visit)(void *user, int index), void *user);

static inline PerchBox perch_bounds_box(PerchBounds bounds) {
    return (PerchBox){bounds.left, bounds.top, bounds.right - bounds.left,
                      bounds.bottom - bounds.top};
}

static inline PerchBounds perch_bounds_at(PerchVec2 point) {
    return (PerchBounds){point.x, point.y, point.x, point.y};
}

static inline PerchBounds perch_bounds_join(PerchBounds a, PerchBounds b) {
    return (PerchBounds){perch_min(a.left, b.left), perch_min(a.top, b.top),
                         perch_max(a.right, b.right), perch_max(a.bottom, b.bottom)};
}

static inline PerchBounds perch_bounds_grown(PerchBounds bounds, float by) {
    return (PerchBounds){bounds.left - by, bounds.top - by, bounds.right + by, bounds.bottom + by};
}

static inline bool perch_bounds_touch(PerchBounds a, PerchBounds b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}
