// The replay that every play in a window leaves in the data folder, to go with a bug report.
// Trouble with it is never reported: nobody asked for it.
#pragma once

#include "output/output.h"

#include <perch/game.h>

// When the program starts: moves one that ended in a crash to where no later run replaces it.
void perch_last_run_rescue(const char *folder);
// Opens the file for a new run, unless `folder` is "", and keeps the one before. This does not
// allocate.
void perch_last_run_open(PerchOutput *output, const char *folder);
// Marks it as having ended in a crash, and tells the user where it is.
void perch_last_run_note_crash(PerchOutput *output, const PerchGame *game);
