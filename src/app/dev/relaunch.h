// Putting a new run in the place of the present one. No byte of the old state crosses over, since
// its layout and its levels may both have changed. The new run begins from the same named values,
// and is given the same inputs or the same place.
#ifndef PERCH_APP_DEV_RELAUNCH_H
#define PERCH_APP_DEV_RELAUNCH_H

#include "app/dev/dev.h"

// How a run begins, in the numbering of the game that is to run it.
typedef struct PerchOutset {
    PerchChanges tuning;
    PerchFields carried; // The carry alone is still that of the present run, and lies in it.
    const void *carry;
    PerchPath level; // Empty for the first.
    bool is_placed;
    PerchVec2 place;
} PerchOutset;

typedef struct PerchFresh {
    PerchLaunch *launch;
    PerchCanvas *canvas;
} PerchFresh;

PerchOutset perch_outset_of_run(const PerchLaunch *launch);
// The present level's own start, with the carry and the panel's tuning as they are.
PerchOutset perch_outset_of_level(const PerchDev *dev);

// Opens a run of `app`'s game at tick 0, on the present seed. One that follows a replay begins as
// that says.
bool perch_dev_prepare(const PerchDev *dev, PerchApp app, const PerchOutset *outset,
                       PerchFresh *fresh, PerchError *error);
// Puts it at tick 0 of another outset.
bool perch_fresh_set_out(PerchFresh *fresh, const PerchOutset *outset, PerchError *error);
void perch_fresh_drop(PerchFresh *fresh);

// Ends the present run, and has the player begin a new recording with the fresh one.
void perch_dev_begin_anew(PerchDev *dev, const PerchFresh *fresh);
// Whether the history holds all of the present run's inputs, and nothing else feeds it.
bool perch_dev_can_rerun(const PerchDev *dev);
// Has the player go on with the fresh run, from `tick` if the inputs that lead there are known.
void perch_dev_catch_up(PerchDev *dev, const PerchFresh *fresh, int tick);

#endif
