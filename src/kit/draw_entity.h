#pragma once

#include "run/run.h"

// Whether an entity's sprite, drawn at a point, can reach into a view however it is turned.
bool perch_sprite_may_be_seen(PerchContext *context, const PerchEntityData *details, PerchVec2 at,
                              PerchBox view);
