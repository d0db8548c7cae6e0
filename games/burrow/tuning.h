// Every number of the rules, in pixels and seconds. An object's property of the same name overrides
// one for that object.
#ifndef BURROW_TUNING_H
#define BURROW_TUNING_H

#include <perch/perch.h>

typedef struct Tuning {
    float gravity, speed_limit;
    float run_acceleration, run_speed, friction, stop_speed, climb_speed;
    float jump_speed, jump_cut, coyote_time, jump_buffer, corner_correction, step_height;
    float stomp_bounce, stomp_grace;
    float stun_time, invincible_time, knockback_speed, knockback_lift, death_lift, lost_depth;
    float player_width, player_height;
    int player_health, enemy_health;
    int stomp_damage, contact_damage, fruit_healing;
    int stomp_points, gem_points;
    float walker_speed, walker_range;
    float flyer_speed, flyer_range;
    float hopper_wait, hopper_speed, hopper_lift, hopper_range;
    float platform_speed, platform_wait, spring_speed;
    float camera_dead_width, camera_dead_height, camera_look_ahead;
} Tuning;

enum { USUAL_GRAVITY = 980 };

// speeds.c: warns of each speed in the level that `speed_limit` cuts down.
void speeds_check(PerchContext *context);

// Good until the next call.
static inline const Tuning *tuning_of(PerchContext *context, PerchEntity entity) {
    return perch_entity_tuning(context, entity);
}

static inline int ticks_in(const PerchContext *context, float seconds) {
    return perch_ticks_in(context, seconds * 1000);
}

#endif
