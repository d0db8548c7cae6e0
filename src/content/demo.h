// The replay that ships with a game as demos/TUNING.replay, to play behind its title screen.
#pragma once

#include "content/sessions.h"

// The demo of a tuning, by that tuning's name. Empty if there is none.
PerchPath perch_demo_path(const PerchContent *content, const char *tuning_name);
// Opens a demo to stand in for `run`, which may be NULL. NULL if there is none, if it is of another
// shape, or if a change of rules has outdated it.
PerchSession *perch_demo_open(const PerchContent *content, const char *tuning_name,
                              const PerchRun *run);
// One tick, starting over at the end.
void perch_demo_tick(PerchSession *demo);
