// What the bots need to know of Burrow.
#ifndef BURROW_BOTS_H
#define BURROW_BOTS_H

#include <perch/perch.h>

void bots_moves(PerchContext *context);
void bots_key(PerchContext *context);
float bots_distance(PerchContext *context);
bool bots_is_item(PerchContext *context, PerchEntity entity);
void bots_coarse_key(PerchContext *context);
bool bots_is_at_rest(PerchContext *context);
bool bots_is_goal(PerchContext *context, PerchEntity entity);
int bots_checkpoint(PerchContext *context);

#endif
