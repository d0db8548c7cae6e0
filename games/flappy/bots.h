// What the bots need to know of Flappy.
#ifndef FLAPPY_BOTS_H
#define FLAPPY_BOTS_H

#include <perch/perch.h>

void bots_moves(PerchContext *context);
void bots_key(PerchContext *context);
float bots_distance(PerchContext *context);
void bots_gates(PerchContext *context);
float bots_arc(PerchContext *context, int ticks);

#endif
