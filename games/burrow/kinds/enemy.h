// What walkers, flyers and hoppers share. Each keeps between its home and its range before that.
#ifndef BURROW_KINDS_ENEMY_H
#define BURROW_KINDS_ENEMY_H

#include "../rules.h"

#define ENEMY_PROPERTIES \
    "health, title, enemy_health, stomp_points, contact_damage, invincible_time"

enum { ENEMY_TRAITS = IS_ENEMY | CAN_SEND | WEIGHS };

void enemy_touch(PerchContext *context, PerchEntity entity, Touch touch);
void enemy_animate(const Actor *actor);

// The speed that heads on along one axis and stops exactly at the end of the range.
static inline float speed_within(PerchContext *context, const Thing *thing, float from_home,
                                 float speed, float range) {
    float room = thing->heading < 0 ? from_home + range : -from_home;
    return (float)thing->heading * perch_clamp(room * perch_tick_rate(context), 0, speed);
}

static inline bool is_at_end(const Thing *thing, float from_home, float range) {
    const float near_enough = 1.0f / 64;
    return (thing->heading < 0 ? from_home + range : -from_home) < near_enough;
}

static inline bool faces_wall(const Thing *thing, unsigned contacts) {
    return contacts & (thing->heading < 0 ? PERCH_CONTACT_LEFT : PERCH_CONTACT_RIGHT);
}

#endif
