// What Burrow tells the bots. perch/bots.h says what each hook is for.
#ifndef BURROW_BOTS_H
#define BURROW_BOTS_H

#include <perch/perch.h>

// bots.c
void bots_moves(PerchContext *context);
float bots_distance(PerchContext *context);
bool bots_is_at_rest(PerchContext *context);
bool bots_is_item(PerchContext *context, PerchEntity entity);
bool bots_is_key(PerchContext *context, PerchEntity entity);
bool bots_is_goal(PerchContext *context, PerchEntity entity);

// bots_keys.c
uint32_t bots_stage(PerchContext *context);
void bots_key(PerchContext *context);
void bots_coarse_key(PerchContext *context);

#endif
