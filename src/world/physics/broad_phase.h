// The broad phase: finding the pairs of colliders that are near enough to be worth a test.
#pragma once

#include "world/physics/radix_sort.h"
#include "world/world.h"

enum { PERCH_INDEX_BITS = 20, PERCH_INDEX_MASK = (1 << PERCH_INDEX_BITS) - 1 };

// Calls perch_world_consider once for each pair that may have met, and for few others.
void perch_broad_phase(PerchWorld *world);
// narrow_phase.c: lists two colliders if they did meet. `a` is the lower index.
void perch_world_consider(PerchWorld *world, int a, int b);
