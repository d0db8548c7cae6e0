// What `solve` and `playtest` need to know of Flappy.
#ifndef FLAPPY_BOTS_H
#define FLAPPY_BOTS_H

#include <perch/perch.h>

void bots_moves(PerchContext *context);
void bots_key(PerchContext *context);
float bots_distance(PerchContext *context);
float bots_margin(PerchContext *context);
float bots_sight_ms(PerchContext *context);

#endif
