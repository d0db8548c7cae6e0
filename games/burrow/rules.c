// The course of a level: its start, a tick, its end, and a retry.
#include "rules.h"

#include <string.h>

void rules_announce(PerchContext *context, const char *name, PerchEntity entity) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_CUSTOM, name,
                                     .box = perch_entity_box(perch_world(context), entity),
                                     .entity = entity});
}

void rules_take_away(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    uint8_t *fates = perch_level_state(context);
    fates[perch_entity_origin(world, entity)] = FATE_GONE;
    perch_entity_remove(world, entity);
}

void rules_add_points(State *state, int points) {
    enum { MOST = 16777215 }; // What a save or a trace holds exactly.
    state->points = points > MOST - state->points ? MOST : state->points + points;
    state->best = state->points > state->best ? state->points : state->best;
}

void rules_end(PerchContext *context, Phase phase) {
    State *state = perch_state(context);
    state->phase = phase;
    state->phase_tick = perch_tick(context);
    state->sign = 0;
    perch_emit(context, (PerchEvent){phase == PHASE_WON ? PERCH_EVENT_WON : PERCH_EVENT_LOST});
    perch_emit_save(context);
}

static void follow_player(PerchContext *context, State *state) {
    const Tuning *tuning = perch_tuning(context);
    if (perch_machine_state(context, state->player.entity) != PLAYER_DEAD) {
        perch_follow(
            context, &state->camera, state->player.entity,
            (PerchFollowing){.dead_zone = {tuning->camera_dead_width, tuning->camera_dead_height},
                             .look_ahead = {tuning->camera_look_ahead, 0},
                             .aim = {0, -28},
                             .settle_speed = 180});
    }
}

// Completes the map's entities, leaving out what was taken before the checkpoint.
static void populate(PerchContext *context, State *state) {
    PerchWorld *world = perch_world(context);
    uint8_t *fates = perch_level_state(context);
    PerchEntity player = 0;
    PerchEntity checkpoint = 0;
    PERCH_EACH_ENTITY(entity, world) {
        int origin = perch_entity_origin(world, entity);
        bool is_player = perch_entity_kind(world, entity) == KIND_PLAYER;
        fates[origin] = fates[origin] == FATE_GONE ? FATE_THERE : fates[origin];
        if (fates[origin] == FATE_GONE_FOR_GOOD || (is_player && player)) {
            perch_entity_remove(world, entity);
            continue;
        }
        thing_set_up(context, entity);
        player = is_player ? entity : player;
        checkpoint = origin + 1 == state->checkpoint ? entity : checkpoint;
    }
    if (checkpoint) {
        perch_clip_play(world, checkpoint, "lit");
        perch_entity_set_position(world, player, perch_entity_position(world, checkpoint));
    }
    state->phase = PHASE_PLAYING;
    state->phase_tick = perch_tick(context);
    state->points = state->checkpoint_points;
    player_start(context, player);
    follow_player(context, state);
}

// Begins the level as it was entered.
static void set_out(PerchContext *context, State *state) {
    PerchWorld *world = perch_world(context);
    memset(perch_level_state(context), FATE_THERE, (size_t)perch_world_origin_count(world));
    state->checkpoint = 0;
    state->checkpoint_points = state->score;
    populate(context, state);
    if (state->health) {
        perch_health_set(world, state->player.entity, state->health);
    }
}

void rules_start(PerchContext *context) {
    State *state = perch_state(context);
    set_out(context, state);
    rules_add_points(state, 0);
    perch_emit_save(context);
}

// Goes back to the last checkpoint or to the level's start, if the player asks for that.
static bool try_again(PerchContext *context, State *state) {
    bool restarts = perch_pressed(context, ACTION_RESTART);
    bool retries = perch_pressed(context, ACTION_RETRY) ||
                   (state->phase == PHASE_LOST && perch_pressed(context, ACTION_JUMP));
    if (state->phase == PHASE_WON || !(restarts || retries)) {
        return false;
    }
    perch_world_reset(perch_world(context));
    state->sign = 0;
    (restarts ? set_out : populate)(context, state);
    rules_announce(context, "retry", state->player.entity);
    return true;
}

// Whatever has fallen out of the world is gone. If that is the player, the try is lost.
static void lose_the_fallen(PerchContext *context, State *state) {
    PerchWorld *world = perch_world(context);
    PerchEntity player = state->player.entity;
    PerchBox bounds = perch_world_map(world)->bounds;
    float bottom = bounds.y + bounds.height + tuning_of(context, player)->lost_depth;
    if (perch_entity_position(world, player).y <= bottom) {
        return;
    }
    if (state->phase == PHASE_PLAYING) {
        player_kill(context, "pit", (PerchBox){bounds.x, bottom, bounds.width, 0});
        rules_end(context, PHASE_LOST);
    }
    perch_body_set(world, player, (PerchBody){.weightless = true});
    perch_body_set_velocity(world, player, (PerchVec2){0});
}

void rules_step(PerchContext *context) {
    State *state = perch_state(context);
    PerchWorld *world = perch_world(context);
    if (try_again(context, state)) {
        return;
    }
    perch_machines_input(context);
    things_act(context);
    bool was_airborne = !state->player.grounded;
    int best_before = state->best;
    perch_world_move(world, (PerchPhysics){.walls = PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT});
    perch_machines_update(context);
    if (state->phase == PHASE_PLAYING) {
        touches_resolve(context, was_airborne);
    }
    if (state->phase == PHASE_PLAYING && perch_pressed(context, ACTION_HURT)) {
        player_damage(context, 1, "key", (PerchBox){0});
    }
    // A new best outlasts quitting. At an exit the carry is the next level's, which saves it.
    if (state->best > best_before && state->score < state->points) {
        perch_emit_save(context);
    }
    lose_the_fallen(context, state);
    follow_player(context, state);
}

void rules_observe(PerchContext *context) {
    static const char *const PHASES[] = {"playing", "won", "lost"};
    const State *state = perch_state(context);
    const PerchWorld *world = perch_world(context);
    PerchEntity player = state->player.entity;
    PerchVec2 position = perch_entity_position(world, player);
    PerchVec2 velocity = perch_body_velocity(world, player);
    PerchHealth health = perch_health(world, player);
    perch_observe_word(context, "state", PHASES[state->phase]);
    perch_observe_number(context, "score", (float)state->points);
    perch_observe_number(context, "x", position.x);
    perch_observe_number(context, "y", position.y);
    perch_observe_number(context, "vx", velocity.x);
    perch_observe_number(context, "vy", velocity.y);
    perch_observe_word(context, "player", perch_machine_state_name(context, player));
    perch_observe_number(context, "health", (float)health.current);
    perch_observe_number(context, "invincible", (float)(health.invincible_ticks > 0));
    perch_observe_word(context, "level", perch_level_name(context));
}
