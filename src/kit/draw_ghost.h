// Drawing a ghost.
#pragma once

#include "run/run.h"

// As perch_draw_ghost. Unless the game has a `draw_ghost`, `draw` is how it draws an entity.
void perch_draw_ghost_with(PerchContext *context,
                           void (*draw)(PerchContext *context, PerchEntity entity));
// perch_run_draw, and then the frame's ghost if the game has not drawn that.
void perch_run_draw_race(PerchRun *run, PerchFrame frame);
