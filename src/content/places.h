// The last run's replay is for sending to strangers, so it must not hold the path of a map on the
// user's disk. It names the folder by a number, "@1a2b3c4d/cave.tmx", and a note in the data folder
// says which folder that is. On any other machine the map is looked for beside the replay.
#pragma once

#include "base/path.h"

#include <perch/game.h>

// The name for a map's path from the root. It leaves the note, and does not allocate.
PerchPath perch_place_hide(const PerchGame *game, const char *path);
// The path that such a name stands for. Any other name comes back as it is.
PerchPath perch_place_reveal(const PerchGame *game, const char *name);
