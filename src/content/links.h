// Reading a link to a lap. It holds a seed, the names of a tuning and a level that ship, and input.
// It has no carry and no tuned value, so whatever it scores, a player could have scored.
#pragma once

#include "content/tunings.h"
#include "level/levels.h"
#include "replay/link.h"
#include "replay/session.h"

// It may come from anyone. `levels` need have none loaded. On failure there is nothing to free.
bool perch_link_read(const PerchLevels *levels, const char *link, PerchReplay *replay,
                     PerchError *error);
// A few digits that stand for a run's level and tuning.
uint32_t perch_link_version(const PerchRun *run);
// Whether a session at tick 0 is of a link that was made with another of either.
bool perch_link_is_outdated(const PerchSession *session);
// Whether the name of a level stays among the assets, on any system.
bool perch_link_may_name(const char *name);
