// The player's seven states. Input sets the speed before the world moves, and each update picks the
// next state from what the move met.
#include "rules.h"

#include <math.h>

// How far the player is lifted out of a wall that a level starts it in.
static const float DEEPEST_START = 64;

static Player *player_of(PerchContext *context) {
    return &((State *)perch_state(context))->player;
}

// Once the game is won, the player only stands there.
static bool is_held(PerchContext *context, int action) {
    return ((const State *)perch_state(context))->phase == PHASE_PLAYING &&
           perch_held(context, action);
}

static int direction_held(PerchContext *context, int less, int more) {
    return is_held(context, more) - is_held(context, less);
}

static void set_body(PerchContext *context, PerchEntity entity) {
    PerchBody body = thing_body(context, entity);
    body.corner_correction = tuning_of(context, entity)->corner_correction;
    perch_body_set(perch_world(context), entity, body);
}

static void turn(PerchContext *context, PerchEntity entity, int direction) {
    Thing *thing = perch_entity_data(perch_world(context), entity);
    thing->heading = direction ? direction : thing->heading;
    thing_face(perch_world(context), entity, thing->heading);
}

// Looks for a ladder in the middle of the body, from `top` below its head to `depth` below its
// feet.
static bool find_ladder(PerchWorld *world, PerchEntity entity, float top, float depth,
                        PerchHit *hit) {
    PerchBox box = perch_entity_box(world, entity);
    PerchBox middle = {box.x + box.width / 4, box.y + top, box.width / 2, box.height - top + depth};
    return perch_world_find(world, middle, PERCH_LADDER, hit);
}

static bool is_over_ladder(PerchWorld *world, PerchEntity entity, float depth) {
    const float sliver = 1.0f / 16;
    return find_ladder(world, entity, perch_entity_box(world, entity).height + depth - sliver,
                       depth, NULL);
}

static bool catches_ladder(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    const Player *player = player_of(context);
    int direction = direction_held(context, ACTION_UP, ACTION_DOWN);
    if (!direction || (player->left_ladder && !perch_pressed(context, ACTION_UP))) {
        return false;
    }
    return direction > 0 && player->grounded ? is_over_ladder(world, entity, 1)
                                             : find_ladder(world, entity, 0, 0, NULL);
}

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

static void jump(PerchContext *context, PerchEntity entity) {
    player_launch(context, tuning_of(context, entity)->jump_speed);
    player_of(context)->can_cut = true;
    player_of(context)->buffer_ticks = 0;
    perch_emit_entity_sound(context, entity, "jump", SOUND_JUMP);
    rules_announce(context, "jump", entity);
}

static void climb_input(PerchContext *context, PerchEntity entity);

// On the ground and in the air alike.
static void free_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    bool pressed = is_held(context, ACTION_JUMP) && perch_pressed(context, ACTION_JUMP);
    if (!pressed && catches_ladder(context, entity)) {
        perch_machine_change(context, entity, PLAYER_CLIMB);
        climb_input(context, entity);
        return;
    }
    set_body(context, entity);
    turn(context, entity, direction_held(context, ACTION_LEFT, ACTION_RIGHT));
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
        jump(context, entity);
    }
    player->buffer_ticks -= player->buffer_ticks > 0;
}

static void note_ground(PerchContext *context, PerchEntity entity, bool grounded) {
    Player *player = player_of(context);
    player->grounded = grounded;
    if (grounded) {
        player->coyote_ticks = 1 + ticks_in(context, tuning_of(context, entity)->coyote_time);
    } else {
        player->coyote_ticks -= player->coyote_ticks > 0;
    }
}

static bool has_landed(PerchContext *context, PerchEntity entity) {
    return perch_body_contacts(perch_world(context), entity) & PERCH_CONTACT_BELOW;
}

static void free_update(PerchContext *context, PerchEntity entity) {
    Player *player = player_of(context);
    bool rising = perch_body_velocity(perch_world(context), entity).y < 0;
    if (has_landed(context, entity) && !player->grounded &&
        perch_machine_ticks(context, entity) > 4) {
        perch_emit_entity_sound(context, entity, "land", SOUND_LAND);
        rules_announce(context, "land", entity);
    }
    note_ground(context, entity, has_landed(context, entity));
    player->can_cut = player->can_cut && rising;
    player->left_ladder = player->left_ladder && rising;
    if (player->grounded) {
        perch_machine_change(context, entity,
                             direction_held(context, ACTION_LEFT, ACTION_RIGHT) ? PLAYER_WALK
                                                                                : PLAYER_IDLE);
    } else {
        perch_machine_change(context, entity, rising ? PLAYER_JUMP : PLAYER_FALL);
    }
}

static void climb_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    int across = direction_held(context, ACTION_LEFT, ACTION_RIGHT);
    int down = direction_held(context, ACTION_UP, ACTION_DOWN);
    if (is_held(context, ACTION_JUMP) && perch_pressed(context, ACTION_JUMP)) {
        jump(context, entity);
        player_of(context)->left_ladder = true;
        return;
    }
    float speed = tuning_of(context, entity)->climb_speed;
    PerchVec2 velocity = {(float)across * speed, (float)down * speed};
    PerchHit ladder;
    // It drifts to the ladder's middle, so that it fits through a shaft.
    if (down && !across && find_ladder(world, entity, 0, 1, &ladder)) {
        float off = ladder.box.x + ladder.box.width / 2 - perch_entity_position(world, entity).x;
        velocity.x = perch_clamp(off * perch_tick_rate(context), -speed, speed);
    }
    // Where the ladder ends, a one-way floor under it holds again.
    bool passes = down <= 0 || is_over_ladder(world, entity, speed / perch_tick_rate(context));
    perch_body_set(world, entity,
                   (PerchBody){.climbing = passes,
                               .weightless = true,
                               .speed_limit = tuning_of(context, entity)->speed_limit});
    perch_body_set_velocity(world, entity, velocity);
    turn(context, entity, across);
    if (!across && !down) {
        perch_clip_hold(world, entity);
    }
}

static void climb_update(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    bool landed = has_landed(context, entity) && !is_over_ladder(world, entity, 1);
    note_ground(context, entity, landed);
    if (!landed && find_ladder(world, entity, 0, has_landed(context, entity) ? 1 : 0, NULL)) {
        return;
    }
    PerchVec2 velocity = perch_body_velocity(world, entity);
    perch_machine_change(context, entity, landed || velocity.y < 0 ? PLAYER_IDLE : PLAYER_FALL);
    if (velocity.y < 0) { // Over the top, by less than a tick's climb.
        perch_body_shift(world, entity, (PerchVec2){0, -velocity.y / perch_tick_rate(context)});
        perch_body_set_velocity(world, entity, (PerchVec2){velocity.x, 0});
    }
    note_ground(context, entity, landed || velocity.y < 0);
}

// Each state has a clip of its name.
static void enter(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    if (!perch_clip_play(world, entity, perch_machine_state_name(context, entity))) {
        perch_clip_play(world, entity, "idle");
    }
}

// Coming to a ladder or being hit ends whatever was under way.
static void enter_afresh(PerchContext *context, PerchEntity entity) {
    *player_of(context) = (Player){entity};
    enter(context, entity);
}

static void hurt_enter(PerchContext *context, PerchEntity entity) {
    const Thing *thing = perch_entity_data(perch_world(context), entity);
    const Tuning *tuning = tuning_of(context, entity);
    perch_body_set_velocity(
        perch_world(context), entity,
        (PerchVec2){(float)-thing->heading * tuning->knockback_speed, -tuning->knockback_lift});
    enter_afresh(context, entity);
}

static void hurt_update(PerchContext *context, PerchEntity entity) {
    note_ground(context, entity, has_landed(context, entity));
    if (has_landed(context, entity)) {
        perch_machine_change(context, entity, PLAYER_IDLE);
    } else if (perch_machine_ticks(context, entity) >=
               ticks_in(context, tuning_of(context, entity)->stun_time)) {
        perch_machine_change(context, entity, PLAYER_FALL);
    }
}

static void dead_enter(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    PerchBody body = thing_body(context, entity);
    // Even one that floats has to fall out of the world, or there would be no retry.
    body.acceleration.y = body.acceleration.y > 0 ? body.acceleration.y : TUNABLES[0].value;
    perch_body_set(world, entity, body);
    perch_body_set_velocity(world, entity, (PerchVec2){0, -tuning_of(context, entity)->death_lift});
    perch_collider_switch(world, entity, false);
    perch_clip_play(world, entity, "hurt");
    *player_of(context) = (Player){entity};
}

const PerchState PLAYER_STATES[] = {
    [PLAYER_IDLE] = {"idle", enter, NULL, free_input, free_update},
    [PLAYER_WALK] = {"walk", enter, NULL, free_input, free_update},
    [PLAYER_JUMP] = {"jump", enter, NULL, free_input, free_update},
    [PLAYER_FALL] = {"fall", enter, NULL, free_input, free_update},
    [PLAYER_CLIMB] = {"climb", enter_afresh, set_body, climb_input, climb_update},
    [PLAYER_HURT] = {"hurt", hurt_enter, NULL, set_body, hurt_update},
    [PLAYER_DEAD] = {"dead", dead_enter},
};

void player_start(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    *player = (Player){entity};
    if (!entity) {
        return;
    }
    set_body(context, entity);
    player->in_wall = !perch_body_unstick(world, entity, 0);
    perch_body_unstick(world, entity, DEEPEST_START);
    PerchVec2 position = perch_entity_position(world, entity);
    bool grounded = perch_body_shift(world, entity, (PerchVec2){0, 1}).y == 0;
    if (!grounded) {
        perch_entity_set_position(world, entity, position);
    }
    note_ground(context, entity, grounded);
    perch_machine_start(context, entity, MACHINE_PLAYER, grounded ? PLAYER_IDLE : PLAYER_FALL);
}

void player_damage(PerchContext *context, int amount, const char *cause, PerchBox other) {
    PerchWorld *world = perch_world(context);
    PerchEntity entity = player_of(context)->entity;
    perch_health_set_recovery(world, entity, tuning_of(context, entity)->invincible_time * 1000);
    if (!perch_health_damage(world, entity, amount)) {
        return;
    }
    bool lives = perch_health(world, entity).current;
    perch_emit(context, (PerchEvent){PERCH_EVENT_HURT, cause, .amount = (float)amount,
                                     .box = perch_entity_box(world, entity), .other = other,
                                     .entity = entity});
    perch_emit_entity_sound(context, entity, lives ? "hurt" : "dead",
                            lives ? SOUND_HURT : SOUND_DIE);
    if (lives && perch_machine_state(context, entity) == PLAYER_HURT) {
        perch_machine_start(context, entity, MACHINE_PLAYER, PLAYER_HURT);
    }
    perch_machine_change(context, entity, lives ? PLAYER_HURT : PLAYER_DEAD);
}

void player_launch(PerchContext *context, float speed) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    PerchEntity entity = player->entity;
    if (perch_machine_state(context, entity) != PLAYER_HURT) {
        perch_machine_change(context, entity, PLAYER_JUMP);
    }
    perch_body_set_velocity(world, entity,
                            (PerchVec2){perch_body_velocity(world, entity).x, -speed});
    player->grounded = player->can_cut = false;
    player->coyote_ticks = 0;
}
