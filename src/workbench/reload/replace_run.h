// Putting a new run in the place of the present one. No byte of the old state crosses over, since
// its layout and its levels may both have changed. The new run begins from the same named values,
// and is given the same inputs or the same place.
#pragma once

#include "workbench/workbench.h"

// The present level's own start, with the carry and the panel's tuning as they are. Its carry lies
// in the present run.
PerchSetup perch_dev_setup_of_level(const PerchDevTools *dev);
// Opens a session of the plan's game at tick 0, or returns NULL. One that follows a replay begins
// as that says, and not as `setup` does.
PerchSession *perch_dev_open_session(const PerchDevTools *dev, const PerchShellPlan *plan,
                                     const PerchSetup *setup, PerchError *error);

// Ends the present run, and begins a new recording with the fresh one.
void perch_dev_begin_anew(PerchDevTools *dev, PerchSession *fresh);
// Whether the history holds all of the present run's inputs, and nothing else feeds it.
bool perch_dev_can_rerun(const PerchDevTools *dev);
// Goes on with the fresh run, from `tick` if the inputs that lead there are known.
void perch_dev_catch_up(PerchDevTools *dev, PerchSession *fresh, int tick);
