// Running and jumping.
#include "player.h"

#include <math.h>

// A shorter fall than this lands without a sound.
enum { QUIET_FALL_TICKS = 4 };

// The share of its usual acceleration that the ground or the air allows, and the friction there.
static float grip_of(PerchContext *context, PerchEntity entity, float *friction) {
    float ground = ground_under(context, entity).friction;
    const Tuning *tuning = tuning_of(context, entity);
    *friction = ground >= 0 ? ground : tuning->friction;
    if (!player_of(context)->grounded && tuning->air_control < 1) {
        *friction = 1 - (1 - *friction) * tuning->air_control;
        return tuning->air_control;
    }
    return ground > tuning->friction
               ? perch_max(sqrtf((1 - ground) / (1 - tuning->friction)), 0.15f)
               : 1;
}

static float run(PerchContext *context, PerchEntity entity, float speed) {
    float friction;
    float grip = grip_of(context, entity, &friction);
    const Tuning *tuning = tuning_of(context, entity);
    int direction = direction_held(context, ACTION_LEFT, ACTION_RIGHT);
    float forward = speed * (float)direction;
    if (!direction) {
        speed *= friction;
        return fabsf(speed) < tuning->stop_speed ? 0 : speed;
    }
    // With no turn_acceleration, reversing drops the old speed at once, unless it is slippery.
    bool turns = forward < 0 && (tuning->turn_acceleration > 0 || grip < 1);
    float gain = turns ? perch_max(tuning->turn_acceleration, tuning->run_acceleration)
                       : tuning->run_acceleration;
    forward = (turns ? forward : perch_max(forward, 0)) + gain * grip / perch_tick_rate(context);
    return perch_min(forward,
                     tuning->water ? tuning->run_speed * tuning->water_speed : tuning->run_speed) *
           (float)direction;
}

void player_jump(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    PerchVec2 ground = perch_body_velocity(world, perch_body_carrier(world, entity));
    ground.x += ground_under(context, entity).conveyor;
    const Tuning *tuning = tuning_of(context, entity);
    player->drift = player->grounded ? ground.x * tuning->platform_momentum : player->drift;
    player_launch(context, tuning->jump_speed - perch_min(ground.y, 0) * tuning->platform_momentum);
    player->can_cut = true;
    player->buffer_ticks = 0;
    perch_emit_entity_sound(context, entity, "jump", SOUND_JUMP);
    rules_announce(context, "jump", entity);
}

void player_buffer_jump(PerchContext *context) {
    if (is_pressed(context, ACTION_JUMP) &&
        perch_machine_state(context, hero_of(context)) < PLAYER_HURT) {
        player_of(context)->buffer_ticks =
            1 + ticks_in(context, tuning_of(context, hero_of(context))->jump_buffer);
    }
}

static void steer(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    PerchVec2 velocity = perch_body_velocity(world, entity);
    if (player->pushed_ticks) {
        player->pushed_ticks--;
    } else {
        player_turn(context, entity, direction_held(context, ACTION_LEFT, ACTION_RIGHT));
        velocity.x = run(context, entity, velocity.x);
    }
    if (player->can_cut && velocity.y < 0 && !is_held(context, ACTION_JUMP)) {
        velocity.y *= tuning_of(context, entity)->jump_cut;
        player->can_cut = false;
    }
    if (player->slides) {
        velocity.y = perch_min(velocity.y, tuning_of(context, entity)->wall_slide_speed -
                                               perch_body(world, entity).acceleration.y /
                                                   perch_tick_rate(context));
    }
    perch_body_set_velocity(world, entity, velocity);
}

void running_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    bool pressed = is_pressed(context, ACTION_JUMP);
    player->holds_jump = is_held(context, ACTION_JUMP);
    if (!pressed && catches_ladder(context, entity)) {
        perch_machine_change(context, entity, PLAYER_CLIMB);
        climbing_input(context, entity);
        return;
    }
    if (!player_dashes(context, entity)) {
        steer(context, entity);
    }
    player_buffer_jump(context);
    if (player->buffer_ticks && player->grounded && is_held(context, ACTION_DOWN) &&
        perch_body_contacts(world, entity) & PERCH_CONTACT_ONE_WAY) {
        perch_body_drop(world, entity);
        player->buffer_ticks = player->coyote_ticks = 0;
    } else if (player->buffer_ticks && !player_try_ability(context, entity, pressed) &&
               player->coyote_ticks) {
        player_jump(context, entity);
    }
    player->buffer_ticks -= player->buffer_ticks > 0;
    player_be_carried(context, entity);
}

void running_update(PerchContext *context, PerchEntity entity) {
    Player *player = player_of(context);
    bool rising = perch_body_velocity(perch_world(context), entity).y < 0;
    if (has_landed(context, entity) && !player->grounded &&
        perch_machine_ticks(context, entity) > QUIET_FALL_TICKS) {
        perch_emit_entity_sound(context, entity, "land", SOUND_LAND);
        rules_announce(context, "land", entity);
    }
    player_note_ground(context, entity, has_landed(context, entity));
    player_note_surroundings(context, entity);
    player->can_cut = player->can_cut && rising;
    player->left_ladder = player->left_ladder && rising;
    if (player->grounded) {
        bool walks = direction_held(context, ACTION_LEFT, ACTION_RIGHT);
        perch_machine_change(context, entity, walks ? PLAYER_WALK : PLAYER_IDLE);
    } else {
        perch_machine_change(context, entity, rising ? PLAYER_JUMP : PLAYER_FALL);
    }
    const char *clip = player->dash_ticks > 0               ? "dash"
                       : player->slides                     ? "slide"
                       : player->swims && !player->grounded ? "swim"
                                                            : NULL;
    if ((clip || player->has_other_clip) &&
        !(clip && perch_clip_play(perch_world(context), entity, clip))) {
        thing_play(perch_world(context), entity, perch_machine_state_name(context, entity));
    }
    player->has_other_clip = clip;
}
