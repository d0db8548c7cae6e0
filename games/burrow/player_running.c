// Running and jumping. Control is the same on the ground and in the air.
#include "player.h"

#include <math.h>

// A shorter fall than this lands without a sound.
enum { QUIET_FALL_TICKS = 4 };

static float run(PerchContext *context, PerchEntity entity, float speed) {
    const Tuning *tuning = tuning_of(context, entity);
    int direction = direction_held(context, ACTION_LEFT, ACTION_RIGHT);
    float forward = perch_max(speed * (float)direction, 0); // Reversing drops the old speed.
    if (!direction) {
        speed *= tuning->friction;
        return fabsf(speed) < tuning->stop_speed ? 0 : speed;
    }
    forward += tuning->run_acceleration / perch_tick_rate(context);
    return perch_min(forward, tuning->run_speed) * (float)direction;
}

void player_jump(PerchContext *context, PerchEntity entity) {
    player_launch(context, tuning_of(context, entity)->jump_speed);
    player_of(context)->can_cut = true;
    player_of(context)->buffer_ticks = 0;
    perch_emit_entity_sound(context, entity, "jump", SOUND_JUMP);
    rules_announce(context, "jump", entity);
}

void running_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    bool pressed = is_pressed(context, ACTION_JUMP);
    if (!pressed && catches_ladder(context, entity)) {
        perch_machine_change(context, entity, PLAYER_CLIMB);
        climbing_input(context, entity);
        return;
    }
    player_set_body(context, entity);
    player_turn(context, entity, direction_held(context, ACTION_LEFT, ACTION_RIGHT));
    PerchVec2 velocity = perch_body_velocity(world, entity);
    velocity.x = run(context, entity, velocity.x);
    if (player->can_cut && velocity.y < 0 && !is_held(context, ACTION_JUMP)) {
        velocity.y *= tuning_of(context, entity)->jump_cut;
        player->can_cut = false;
    }
    perch_body_set_velocity(world, entity, velocity);
    if (pressed) {
        player->buffer_ticks = 1 + ticks_in(context, tuning_of(context, entity)->jump_buffer);
    }
    if (player->buffer_ticks && player->grounded && is_held(context, ACTION_DOWN) &&
        perch_body_contacts(world, entity) & PERCH_CONTACT_ONE_WAY) {
        perch_body_drop(world, entity);
        player->buffer_ticks = player->coyote_ticks = 0;
    } else if (player->buffer_ticks && player->coyote_ticks) {
        player_jump(context, entity);
    }
    player->buffer_ticks -= player->buffer_ticks > 0;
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
    player->can_cut = player->can_cut && rising;
    player->left_ladder = player->left_ladder && rising;
    if (player->grounded) {
        bool walks = direction_held(context, ACTION_LEFT, ACTION_RIGHT);
        perch_machine_change(context, entity, walks ? PLAYER_WALK : PLAYER_IDLE);
    } else {
        perch_machine_change(context, entity, rising ? PLAYER_JUMP : PLAYER_FALL);
    }
}
