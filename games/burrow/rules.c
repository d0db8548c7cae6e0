// The course of a level: its start, a tick, its end, and a retry.
#include "rules.h"

#include <string.h>

void rules_announce(PerchContext *context, const char *name, PerchEntity entity) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_CUSTOM, name, .box = box_of(context, entity),
                                     .entity = entity});
}

void rules_sound_in_view(PerchContext *context, PerchEntity entity, const char *event,
                         int fallback) {
    if (perch_box_overlaps(camera_view(context), box_of(context, entity))) {
        perch_emit_entity_sound(context, entity, event, fallback);
    }
}

void rules_stop_for_hit(PerchContext *context) {
    state_of(context)->stop_ticks =
        ticks_in(context, tuning_of(context, hero_of(context))->hit_stop);
}

static int sum_of(int score, int points) {
    enum { MOST = 16777215 }; // What a save or a trace holds exactly.
    return points > MOST - score ? MOST : score + points;
}

void rules_add_points(PerchContext *context, int points, bool are_kept) {
    State *state = state_of(context);
    state->points = sum_of(state->points, points);
    state->best = state->points > state->best ? state->points : state->best;
    if (are_kept) {
        state->score = sum_of(state->score, points);
        state->mark.points =
            progress_checkpoint(context) ? sum_of(state->mark.points, points) : state->mark.points;
    }
}

void rules_end(PerchContext *context, Phase phase) {
    State *state = perch_state(context);
    state->phase = phase;
    state->phase_tick = perch_tick(context);
    state->sign = 0;
    perch_emit(context, (PerchEvent){phase == PHASE_WON ? PERCH_EVENT_WON : PERCH_EVENT_LOST});
    perch_emit_save(context);
}

// Whether a try begins at this: the checkpoint, or else the door to the level that was just left.
static bool is_start(PerchContext *context, PerchEntity entity) {
    const Plan *plan = plan_of(context, entity);
    int checkpoint = progress_checkpoint(context);
    return checkpoint ? perch_entity_origin(perch_world(context), entity) + 1 == checkpoint
                      : plan->wants_press && plan->leads_to &&
                            plan->leads_to == state_of(context)->last.level;
}

// Completes the map's entities, leaving out what was taken before the checkpoint.
static void begin_try(PerchContext *context, State *state) {
    PerchWorld *world = perch_world(context);
    PerchEntity player = 0;
    PerchEntity start = 0;
    state->clock = state->stop_ticks = 0;
    state->look_down = 0;
    state->sign = state->room = 0;
    state->player = (Player){0};
    progress_rewind(context);
    memset(shots_of(context), 0, (size_t)level_of(context)->shot_room * sizeof(Shot));
    PERCH_EACH_ENTITY(entity, world) {
        Memory *memory = &memories_of(context)[perch_entity_origin(world, entity)];
        bool is_player = perch_entity_kind(world, entity) == KIND_PLAYER;
        memory->entity = entity;
        if (memory->fate & FATE_GONE || (is_player && player)) {
            perch_entity_remove(world, entity);
            continue;
        }
        thing_set_up(context, entity);
        player = is_player ? entity : player;
        start = !start && is_start(context, entity) ? entity : start;
    }
    if (start) {
        perch_entity_set_position(world, player, perch_entity_position(world, start));
    }
    state->phase = PHASE_PLAYING;
    state->phase_tick = perch_tick(context);
    state->player.entity = player;
    things_settle(context);
    player_start(context, player);
    camera_follow(context);
}

static void set_out(PerchContext *context, State *state, bool from_checkpoint) {
    progress_begin(context, from_checkpoint);
    begin_try(context, state);
    if (state->health && !progress_checkpoint(context)) {
        perch_health_set(perch_world(context), state->player.entity, state->health);
    }
}

void rules_start(PerchContext *context) {
    State *state = state_of(context);
    const Level *level = level_of(context);
    PerchProperties properties = perch_world_map(perch_world(context))->properties;
    set_out(context, state, true);
    rules_add_points(context, 0, false);
    if (!level->is_hub || perch_tick(context)) { // A look at the level select loses no place.
        perch_emit_save(context);
    }
    if (perch_property_text(properties, "story", NULL) && !progress_checkpoint(context) &&
        !progress_has_finished(state, level->id)) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_SCENE, "story", .scene = &STORY_SCENE});
    }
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
    if (restarts) {
        set_out(context, state, false);
        perch_emit_save(context);
        perch_emit_round(context, perch_seed(context));
    } else {
        begin_try(context, state);
    }
    rules_announce(context, "retry", state->player.entity);
    return true;
}

// The try is lost once the player has fallen out of the world.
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
        state->deaths++;
        state->mark.deaths += progress_checkpoint(context) != 0;
        rules_end(context, PHASE_LOST);
    }
    perch_body_set(world, player, (PerchBody){.weightless = true});
    perch_body_set_velocity(world, player, (PerchVec2){0});
}

void rules_step(PerchContext *context) {
    State *state = state_of(context);
    PerchWorld *world = perch_world(context);
    if (try_again(context, state)) {
        return;
    }
    state->ticks += state->phase == PHASE_PLAYING;
    if (state->stop_ticks) {
        state->stop_ticks--;
        player_buffer_jump(context);
        return;
    }
    state->clock++;
    perch_machines_input(context);
    things_act(context);
    bool was_airborne = !state->player.grounded;
    int best_before = state->best;
    perch_world_move(world, (PerchPhysics){.walls = PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT});
    perch_machines_update(context);
    shots_fly(context);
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
    camera_follow(context);
}

void rules_observe(PerchContext *context) {
    static const char *const PHASES[] = {"playing", "won", "lost"};
    const State *state = state_of(context);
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
