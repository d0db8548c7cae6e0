// What would have happened: the recorded inputs, run again from the present tick in a run of the
// ghost's own, under the recorded tuning and under the panel's.
#pragma once

#include "workbench/history/history.h"
#include "workbench/history/tweaks.h"

enum { PERCH_LONGEST_TRAIL = 600, PERCH_TRAIL_MS = 4000 };

// Where the hero goes, among the scenery as that stands now. It ends with the level, or at a
// hurt.
typedef struct PerchTrail {
    PerchVec2 points[PERCH_LONGEST_TRAIL];
    int count;
    bool ends_hurt;
} PerchTrail;

typedef struct PerchGhost {
    PerchRun *run;
    PerchBytes snapshot;
    PerchTrail recorded, retuned; // The second is empty if the tuning is the same.
    PerchObservation figures;     // The game's, under the panel's tuning.
} PerchGhost;

// Works out the figures, and `with_trails` the trails too.
void perch_ghost_update(PerchGhost *ghost, const PerchRun *run, const PerchHistory *history,
                        const PerchTweaks *tweaks, bool with_trails);
// Call it before the run's game or levels go.
void perch_ghost_free(PerchGhost *ghost);
