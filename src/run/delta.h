// A run at one tick, as its differences from a snapshot in the same level, which is its base. Most
// of a level never changes, so a delta is small. It is quick too, since the world notes which
// entities are touched, and only those are compared or put back.
//
// Those notes go by one base. A run can change to another that has just been taken of it, or just
// been restored to it.
#pragma once

#include "run/run.h"

// The most bytes that one can have in the run's level.
size_t perch_delta_bound(const PerchRun *run);
// Returns how many it has.
size_t perch_delta_take(const void *base, PerchRun *run, char *delta);
size_t perch_delta_size(const char *delta);
void perch_delta_restore(const void *base, PerchRun *run, const char *delta);
// The same for a run that has just been restored to the base.
void perch_delta_apply(PerchRun *run, const char *delta);
