// Finding the way round walls, seen from above, and lines of sight. Paths need `.has_paths` in the
// world's plan.
//
// A path is for the box of the entity's collider, from cell to cell of the map. It avoids all that
// is solid now: tiles, changed cells, objects, and entities that stand still. Seekers of one size
// with one goal share a search, so a crowd costs little more than one.
#ifndef PERCH_PATHS_H
#define PERCH_PATHS_H

#include <perch/world.h>

// Sets a body's velocity for this tick along the shortest way to a position, where it stops. False,
// and it stands still, if there is no way.
bool perch_body_seek(PerchWorld *world, PerchEntity entity, PerchVec2 goal, float speed);
// Gives the first `room` corners of that way, and returns how many there are in all; 0 for no way.
// The last is the goal, or as near to it as the entity fits.
int perch_entity_path(PerchWorld *world, PerchEntity entity, PerchVec2 goal, PerchVec2 *corners,
                      int room);
// Whether nothing else that is solid lies between the middles of two entities' boxes.
bool perch_entity_sees(PerchWorld *world, PerchEntity entity, PerchEntity other);

#endif
