// The player's start, the table of its states, and what befalls it: hits, death and launches.
#include "player.h"

// How far the player is lifted out of a wall that a level starts it in.
static const float DEEPEST_START = 64;

static void set_body(const Actor *actor, const Tuning *tuning) {
    const Player *player = player_of(actor->context);
    PerchBody body = thing_body(actor->thing, tuning);
    float fall = perch_body_velocity(actor->world, actor->entity).y;
    bool hangs = !player->grounded && player->holds_jump && fall > -tuning->hang_speed &&
                 fall < tuning->hang_speed;
    body.acceleration.y *= player->dash_ticks > 0 ? 0
                           : tuning->water        ? 1
                           : hangs                ? tuning->hang_gravity
                           : fall > 0             ? tuning->fall_gravity
                                                  : 1;
    body.corner_correction = tuning->corner_correction;
    body.fits = tuning->exact_fit;
    perch_body_set(actor->world, actor->entity, body);
}

void player_set_body(PerchContext *context, PerchEntity entity) {
    Actor actor = actor_of(context, entity);
    set_body(&actor, actor_tuning(&actor));
}

void player_be_carried(PerchContext *context, PerchEntity entity) {
    Actor actor = actor_of(context, entity);
    const Tuning *tuning = actor_tuning(&actor);
    set_body(&actor, tuning);
    surroundings_carry(&actor, tuning);
}

void player_refresh(PerchContext *context) {
    player_of(context)->air_jumps = 0;
    player_of(context)->has_dashed = false;
}

void player_turn(PerchContext *context, PerchEntity entity, int direction) {
    Thing *thing = thing_of(context, entity);
    thing->heading = (int8_t)(direction ? direction : thing->heading);
    thing_face(perch_world(context), entity, thing, thing->heading);
}

void player_note_ground(PerchContext *context, PerchEntity entity, bool grounded) {
    Player *player = player_of(context);
    player->grounded = grounded;
    if (grounded) {
        player->coyote_ticks = 1 + ticks_in(context, tuning_of(context, entity)->coyote_time);
        player->drift = 0;
        player->footing = perch_entity_position(perch_world(context), entity).y;
        player_refresh(context);
    } else {
        player->coyote_ticks -= player->coyote_ticks > 0;
    }
}

// Each state has a clip of its name.
static void enter(PerchContext *context, PerchEntity entity) {
    thing_play(perch_world(context), entity, perch_machine_state_name(context, entity));
}

// Coming to a ladder or being hit ends whatever was under way.
static void enter_afresh(PerchContext *context, PerchEntity entity) {
    *player_of(context) =
        (Player){entity, .footing = perch_entity_position(perch_world(context), entity).y,
                 .swims = player_of(context)->swims};
    enter(context, entity);
}

static void hurt_enter(PerchContext *context, PerchEntity entity) {
    const Thing *thing = perch_entity_data(perch_world(context), entity);
    const Tuning *tuning = tuning_of(context, entity);
    perch_body_set_velocity(
        perch_world(context), entity,
        (PerchVec2){(float)-thing->heading * tuning->knockback_speed, -tuning->knockback_lift});
    bool grounded = player_of(context)->grounded;
    enter_afresh(context, entity);
    player_of(context)->grounded = grounded;
}

// The ground that it stood on when hit is no landing, even if the hit cannot lift it from there.
static void hurt_update(PerchContext *context, PerchEntity entity) {
    bool lands = has_landed(context, entity) && !player_of(context)->grounded;
    player_note_ground(context, entity, has_landed(context, entity));
    if (lands) {
        perch_machine_change(context, entity, PLAYER_IDLE);
    } else if (perch_machine_ticks(context, entity) >=
               ticks_in(context, tuning_of(context, entity)->stun_time)) {
        perch_machine_change(context, entity, PLAYER_FALL);
    }
}

// Even one that floats has to fall out of the world, or there would be no retry.
static void dead_input(PerchContext *context, PerchEntity entity) {
    PerchBody body = thing_body(thing_of(context, entity), tuning_of(context, entity));
    body.acceleration.y =
        body.acceleration.y > 0 ? body.acceleration.y : scaled(context, USUAL_GRAVITY);
    if (state_of(context)->phase != PHASE_LOST) {
        perch_body_set(perch_world(context), entity, body);
    }
}

static void dead_enter(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    perch_body_set_velocity(world, entity, (PerchVec2){0, -tuning_of(context, entity)->death_lift});
    perch_collider_switch(world, entity, false);
    thing_play(world, entity, "hurt");
    *player_of(context) = (Player){entity};
}

const PerchMachineState PLAYER_STATES[] = {
    [PLAYER_IDLE] = {"idle", enter, NULL, running_input, running_update},
    [PLAYER_WALK] = {"walk", enter, NULL, running_input, running_update},
    [PLAYER_JUMP] = {"jump", enter, NULL, running_input, running_update},
    [PLAYER_FALL] = {"fall", enter, NULL, running_input, running_update},
    [PLAYER_CLIMB] = {"climb", enter_afresh, player_set_body, climbing_input, climbing_update},
    [PLAYER_HURT] = {"hurt", hurt_enter, NULL, player_be_carried, hurt_update},
    [PLAYER_DEAD] = {"dead", dead_enter, NULL, dead_input},
};

// A trial move, while nothing else has a body, so that the first tick knows what is underfoot: a
// platform then carries from the start.
static bool feel_ground(PerchWorld *world, PerchEntity entity) {
    PerchVec2 position = perch_entity_position(world, entity);
    perch_body_set_velocity(world, entity, (PerchVec2){0, 1});
    perch_world_move(world, (PerchPhysics){0});
    if (perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW) {
        return true;
    }
    perch_body_set_velocity(world, entity, (PerchVec2){0});
    perch_entity_set_position(world, entity, position);
    return false;
}

void player_start(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Player *player = player_of(context);
    *player = (Player){entity};
    if (!entity) {
        return;
    }
    perch_body_set(world, entity, (PerchBody){.weightless = true});
    player->in_wall = !perch_body_unstick(world, entity, 0);
    perch_body_unstick(world, entity, scaled(context, DEEPEST_START));
    bool grounded = feel_ground(world, entity);
    player->footing = perch_entity_position(world, entity).y;
    perch_body_set(world, entity,
                   thing_body(thing_of(context, entity), tuning_of(context, entity)));
    player_note_ground(context, entity, grounded);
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
    if (other.height > 0) {
        rules_stop_for_hit(context);
    }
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

void player_kill(PerchContext *context, const char *cause, PerchBox other) {
    PerchWorld *world = perch_world(context);
    PerchEntity entity = player_of(context)->entity;
    perch_health_protect(world, entity, 0);
    player_damage(context, perch_health(world, entity).current, cause, other);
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
    player->coyote_ticks = player->wall_ticks = 0;
    player->dash_ticks = player->dash_ticks > 0 ? 0 : player->dash_ticks;
}
