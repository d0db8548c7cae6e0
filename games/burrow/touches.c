#include "rules.h"

// The player's move, as it was before any touch changed its speed.
typedef struct Move {
    PerchEntity player;
    float feet_before;
    bool falling;
} Move;

static void collect(PerchContext *context, PerchEntity item, int amount, int sound) {
    PerchWorld *world = perch_world(context);
    perch_emit(context,
               (PerchEvent){PERCH_EVENT_COLLECTED, NATURES[perch_entity_kind(world, item)].name,
                            .amount = (float)amount, .box = perch_entity_box(world, item),
                            .entity = item});
    perch_emit_entity_sound(context, item, "collect", sound);
    rules_take_away(context, item);
}

static void stomp(PerchContext *context, PerchEntity player, PerchEntity enemy) {
    PerchWorld *world = perch_world(context);
    ((Thing *)perch_entity_data(world, enemy))->stomped = true;
    player_launch(context, tuning_of(context, player)->stomp_bounce);
    perch_health_set_recovery(world, enemy, tuning_of(context, enemy)->invincible_time * 1000);
    if (perch_health_damage(world, enemy, tuning_of(context, player)->stomp_damage)) {
        rules_add_points(perch_state(context), tuning_of(context, enemy)->stomp_points);
    }
    bool lives = perch_health(world, enemy).current;
    perch_emit_entity_sound(context, enemy, lives ? "hurt" : "dead", SOUND_STOMP);
    rules_announce(context, lives ? "stomp" : "defeat", enemy);
    if (!lives) {
        rules_take_away(context, enemy);
    }
}

static void meet_enemy(PerchContext *context, Move move, PerchEntity enemy, bool began) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, enemy);
    float top =
        perch_entity_box_before(world, enemy).y + tuning_of(context, move.player)->stomp_grace;
    thing->stomped = thing->stomped && !began;
    if (move.falling && move.feet_before <= top) {
        stomp(context, move.player, enemy);
    } else if (!thing->stomped) {
        player_damage(context, tuning_of(context, enemy)->contact_damage,
                      NATURES[perch_entity_kind(world, enemy)].name,
                      perch_entity_box(world, enemy));
    }
}

static void spring(PerchContext *context, PerchEntity player, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    if (perch_body_velocity(world, player).y < 0) {
        return;
    }
    player_launch(context, tuning_of(context, entity)->spring_speed);
    perch_clip_play(world, entity, "jump");
    perch_clip_rewind(world, entity);
    perch_emit_entity_sound(context, entity, "jump", SOUND_SPRING);
    rules_announce(context, "spring", entity);
}

static void reach_checkpoint(PerchContext *context, State *state, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    uint8_t *fates = perch_level_state(context);
    int number = perch_entity_origin(world, entity) + 1;
    for (int i = 0; i < perch_world_origin_count(world); i++) {
        fates[i] = fates[i] == FATE_GONE ? FATE_GONE_FOR_GOOD : fates[i];
    }
    state->checkpoint_points = state->points;
    if (state->checkpoint == number) {
        return;
    }
    state->checkpoint = number;
    PERCH_EACH_ENTITY(other, world) {
        if (perch_entity_kind(world, other) == KIND_CHECKPOINT) {
            perch_clip_play(world, other, other == entity ? "lit" : "idle");
        }
    }
    perch_emit_entity_sound(context, entity, "touch", SOUND_CHECKPOINT);
    rules_announce(context, "checkpoint", entity);
}

static void leave(PerchContext *context, State *state, PerchEntity exit) {
    PerchWorld *world = perch_world(context);
    state->health = perch_health(world, state->player.entity).current;
    state->score = state->points;
    if (perch_entity_kind(world, exit) == KIND_WIN) {
        perch_emit_entity_sound(context, exit, "touch", SOUND_WIN);
        rules_end(context, PHASE_WON);
    } else {
        perch_emit_entity_sound(context, exit, "touch", SOUND_EXIT);
        perch_emit_level(context, prepared_for(context, exit)->exit);
    }
}

static void touch(PerchContext *context, State *state, Move move, PerchEntity other, bool began) {
    PerchWorld *world = perch_world(context);
    Kind kind = (Kind)perch_entity_kind(world, other);
    const Tuning *tuning = tuning_of(context, other);
    if (is_enemy(kind)) {
        meet_enemy(context, move, other, began);
    } else if (kind == KIND_GEM) {
        rules_add_points(state, tuning->gem_points);
        collect(context, other, tuning->gem_points, SOUND_GEM);
    } else if (kind == KIND_FRUIT) {
        perch_health_heal(world, move.player, tuning->fruit_healing);
        collect(context, other, tuning->fruit_healing, SOUND_FRUIT);
    } else if (kind == KIND_SPRING) {
        spring(context, move.player, other);
    } else if (kind == KIND_CHECKPOINT) {
        reach_checkpoint(context, state, other);
    } else if (kind == KIND_SIGN) {
        state->sign = other;
        if (began) {
            perch_emit_entity_sound(context, other, "touch", SOUND_SIGN);
        }
    }
}

static void meet_hazard(PerchContext *context, PerchEntity player) {
    PerchWorld *world = perch_world(context);
    PerchBox now = perch_entity_box(world, player);
    PerchBox before = perch_entity_box_before(world, player);
    float left = perch_min(now.x, before.x) - 1;
    float top = perch_min(now.y, before.y) - 1;
    PerchHit hazard;
    perch_world_find(world,
                     (PerchBox){left, top, perch_max(now.x, before.x) + now.width + 1 - left,
                                perch_max(now.y, before.y) + now.height + 1 - top},
                     PERCH_HAZARD, &hazard);
    player_damage(context, tuning_of(context, player)->contact_damage, "hazard", hazard.box);
}

void touches_resolve(PerchContext *context, bool was_airborne) {
    State *state = perch_state(context);
    PerchWorld *world = perch_world(context);
    PerchEntity player = state->player.entity;
    PerchBox before = perch_entity_box_before(world, player);
    // Walking down a slope is no fall, but the first tick off a ledge is.
    bool airborne = was_airborne || !state->player.grounded;
    Move move = {player, before.y + before.height,
                 airborne && perch_entity_box(world, player).y > before.y &&
                     perch_machine_state(context, player) != PLAYER_CLIMB};
    PerchEntity exit = 0;
    state->sign = 0;
    for (int i = 0; i < perch_overlap_count(world) && perch_health(world, player).current; i++) {
        PerchOverlap overlap = perch_overlap(world, i);
        PerchEntity other = perch_overlap_other(overlap, player);
        exit = !exit && perch_entity_kind(world, other) >= KIND_EXIT ? other : exit;
        touch(context, state, move, other, overlap.began);
    }
    if (perch_body_contacts(world, player) & PERCH_CONTACT_HAZARD) {
        meet_hazard(context, player);
    }
    if (exit && perch_health(world, player).current) { // Last, so that it carries all of this tick.
        leave(context, state, exit);
    }
}
