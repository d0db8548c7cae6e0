// Holding a replay's expectations against what a run shows.
#pragma once

#include "replay/replay.h"

// An expectation that did not hold.
typedef struct PerchMiss {
    const PerchCue *cue;
    int tick;
    PerchObserved actual;
    const char *changed_map; // The name of one that differs from when it was recorded, or NULL.
} PerchMiss;

// Checks that each expectation names an observed value and compares it with its own kind.
bool perch_expectations_check(const PerchReplay *replay, const PerchObservation *observation,
                              PerchError *error);
// Whether an expectation holds. `*actual` is set either way.
bool perch_expectation_holds(const PerchReplay *replay, const PerchCue *cue,
                             const PerchObservation *observation, PerchObserved *actual);
// Puts a miss into words: its file, line, tick, value, what was expected and what was there.
void perch_miss_describe(const PerchReplay *replay, const PerchMiss *miss, PerchError *message);
