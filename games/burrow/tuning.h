// Every number of the rules, in pixels and seconds. A property of the same name overrides one: for
// its object, for whoever is in its zone or has taken its power, or for its map.
#ifndef BURROW_TUNING_H
#define BURROW_TUNING_H

#include <perch/perch.h>

// Lengths and speeds have been multiplied by `scale`.
typedef struct Tuning {
    float scale, view_width, view_height;
    float gravity, speed_limit, fall_speed;
    float run_acceleration, turn_acceleration, air_control;
    float run_speed, friction, stop_speed, climb_speed;
    float jump_speed, jump_cut, coyote_time, jump_buffer, corner_correction, step_height;
    float fall_gravity, hang_gravity, hang_speed, platform_momentum;
    int air_jumps;
    float wall_slide_speed, wall_push_time, dash_speed, dash_time;
    float water_gravity, water_speed, swim_speed, sink_speed, wind, updraft;
    float stomp_bounce, stomp_grace, hit_stop;
    float stun_time, invincible_time, knockback_speed, knockback_lift, death_lift, lost_depth;
    float player_width, player_height;
    int player_health, enemy_health;
    int stomp_damage, contact_damage, fruit_healing;
    int stomp_points, gem_points;
    float walker_speed, walker_range;
    float flyer_speed, flyer_range;
    float hopper_wait, hopper_speed, hopper_lift, hopper_range;
    float platform_speed, platform_wait, spring_speed;
    float crumble_time, crumble_return, push_speed;
    float fire_interval, shot_speed, shot_range;
    float camera_dead_width, camera_dead_height, camera_look_ahead, camera_look_down;
    bool exact_fit, wall_jump, dash, water;
} Tuning;

enum { USUAL_GRAVITY = 980, TUNABLE_COUNT = 77 };

// tunables.c
extern const PerchField TUNABLES[TUNABLE_COUNT];

// speeds.c: warns of each speed in the level that `speed_limit` cuts down.
void speeds_check(PerchContext *context);

// surroundings.c: what holds for an entity where it is now. Good until the next call.
const Tuning *tuning_of(PerchContext *context, PerchEntity entity);

// What a length that is written for tiles of 16 pixels comes to.
static inline float scaled(const PerchContext *context, float length) {
    return length * ((const Tuning *)perch_tuning(context))->scale;
}

static inline int ticks_in(const PerchContext *context, float seconds) {
    return perch_ticks_in(context, seconds * 1000);
}

#endif
