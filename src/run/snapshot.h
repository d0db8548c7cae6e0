// A run at one tick, as bytes: a level's index and a copy of the state. It holds neither the tuning
// nor the cosmetics, and is good for any run of the same game that has the same levels.
#pragma once

#include "run/run.h"

// It depends on the level.
size_t perch_snapshot_size(const PerchRun *run);
void perch_snapshot_take(const PerchRun *run, void *snapshot);
// Only a change of level can allocate.
void perch_snapshot_restore(PerchRun *run, const void *snapshot);

// The same for the part that comes before the state.
size_t perch_snapshot_head_size(const PerchRun *run);
void perch_snapshot_take_head(const PerchRun *run, void *snapshot);
void perch_snapshot_restore_head(PerchRun *run, const void *snapshot);
