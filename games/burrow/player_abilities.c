// What the hero can do only where a tunable value allows it: swim, dash, and jump off walls or in
// the air.
#include "player.h"

static const float DASH_REST_SECONDS = 0.25f;
// The share of a jump with which it comes out of the water.
static const float LEAP_FROM_WATER = 0.8f;

bool player_dashes(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    player->dash_ticks += player->dash_ticks < 0;
    if (!player->dash_ticks && !player->has_dashed && is_pressed(context, ACTION_DASH) &&
        tuning_of(context, entity)->dash) {
        player_turn(context, entity,
                    player->slides ? -player->wall
                                   : direction_held(context, ACTION_LEFT, ACTION_RIGHT));
        player->dash_ticks = 1 + ticks_in(context, tuning_of(context, entity)->dash_time);
        player->has_dashed = true;
        player->can_cut = false;
        perch_emit_entity_sound(context, entity, "dash", SOUND_DASH);
        rules_announce(context, "dash", entity);
    }
    if (player->dash_ticks <= 0) {
        return false;
    }
    const Tuning *tuning = tuning_of(context, entity);
    float speed = --player->dash_ticks ? tuning->dash_speed : tuning->run_speed;
    player->dash_ticks =
        player->dash_ticks ? player->dash_ticks : -ticks_in(context, DASH_REST_SECONDS);
    perch_body_set_velocity(world, entity,
                            (PerchVec2){speed * (float)thing_of(context, entity)->heading, 0});
    return true;
}

static void jump_off_wall(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    player_jump(context, entity);
    const Tuning *tuning = tuning_of(context, entity);
    perch_body_set_velocity(world, entity,
                            (PerchVec2){-tuning->run_speed * (float)player->wall,
                                        perch_body_velocity(world, entity).y});
    player->pushed_ticks = ticks_in(context, tuning->wall_push_time);
    player->slides = false;
    player->drift = 0;
    player_turn(context, entity, -player->wall);
}

// A press just above the ground is meant for that, and waits.
static bool is_about_to_land(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    PerchBox box = perch_entity_box(world, entity);
    float way = 2 * perch_body_velocity(world, entity).y / perch_tick_rate(context);
    return way > 0 && tuning_of(context, entity)->jump_buffer * perch_tick_rate(context) >= 3 &&
           perch_world_find(world, (PerchBox){box.x, box.y + box.height, box.width, way},
                            PERCH_SOLID, NULL);
}

bool player_try_ability(PerchContext *context, PerchEntity entity, bool is_fresh) {
    Player *player = player_of(context);
    if (player->swims) {
        player_launch(context, tuning_of(context, entity)->swim_speed);
        player->buffer_ticks = 0;
        rules_announce(context, "stroke", entity);
        return true;
    }
    if (player->coyote_ticks) {
        return false;
    }
    if (player->wall_ticks) {
        jump_off_wall(context, entity);
        return true;
    }
    if (is_fresh && player->air_jumps < tuning_of(context, entity)->air_jumps &&
        !is_about_to_land(context, entity)) {
        player->air_jumps++;
        player_jump(context, entity);
        return true;
    }
    return false;
}

static void note_water(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    PerchVec2 velocity = perch_body_velocity(world, entity);
    bool swims = tuning_of(context, entity)->water;
    if (swims != player->swims) {
        perch_emit_entity_sound(context, entity, "splash", SOUND_SPLASH);
        rules_announce(context, "splash", entity);
    }
    if (player->swims && !swims && velocity.y < 0) {
        velocity.y =
            perch_min(velocity.y, -LEAP_FROM_WATER * tuning_of(context, entity)->jump_speed);
        perch_body_set_velocity(world, entity, velocity);
    }
    player->swims = swims;
    if (swims) {
        player->drift = 0;
        player->footing = perch_entity_position(world, entity).y;
        player_refresh(context);
    }
}

// It takes hold of a wall by running into it, and keeps hold until it is steered away.
static void note_wall(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    unsigned contacts = perch_body_contacts(world, entity);
    int side = contacts & PERCH_CONTACT_LEFT    ? -1
               : contacts & PERCH_CONTACT_RIGHT ? 1
               : player->wall_ticks             ? player->wall
                                                : 0;
    PerchBox box = perch_entity_box(world, entity);
    PerchBox beside = {side < 0 ? box.x - 0.125f : box.x + box.width, box.y + box.height / 4,
                       0.125f, box.height / 2};
    bool holds = side && !player->grounded && !player->swims &&
                 tuning_of(context, entity)->wall_jump &&
                 perch_world_find(world, beside, PERCH_SOLID, NULL);
    player->slides = holds && perch_body_velocity(world, entity).y >= 0;
    player->wall_ticks = holds ? 1 + ticks_in(context, tuning_of(context, entity)->coyote_time)
                         : player->grounded ? 0
                                            : player->wall_ticks - (player->wall_ticks > 0);
    if (holds) {
        player->wall = (int8_t)side;
        player->pushed_ticks = 0;
        player->drift = 0;
    }
}

void player_note_surroundings(PerchContext *context, PerchEntity entity) {
    note_water(context, entity);
    note_wall(context, entity);
}
