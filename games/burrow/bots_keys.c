// Which states count as one for the bots. Lengths are for tiles of 16 pixels.
#include "bots.h"

#include "rules.h"

#include <math.h>

// How near something that changes has to be for that to matter. A platform matters wherever on its
// path it is, since the player may have to wait for it.
static const float ENEMY_REACH = 56, PLATFORM_REACH = 112, CRATE_REACH = 96;

static uint32_t mix(uint32_t stage, int value) {
    stage = (stage ^ (uint32_t)value) * 2654435761u;
    return stage ^ stage >> 15;
}

// From afar, all that matters of a crate is its floor, whether it can still be pushed each way,
// and whether it is before, on or past each plate.
static uint32_t stage_of_crate(PerchContext *context, PerchEntity crate, uint32_t stage) {
    PerchWorld *world = perch_world(context);
    PerchBox box = box_of(context, crate);
    PerchBox bounds = perch_world_map(world)->bounds;
    float room = box_of(context, hero_of(context)).width;
    PerchBox sides[] = {{box.x - room, box.y + box.height / 2, room, box.height / 4},
                        {box.x + box.width, box.y + box.height / 2, room, box.height / 4}};
    if (!(perch_body_contacts(world, crate) & PERCH_CONTACT_BELOW) && state_of(context)->clock) {
        return mix(stage, INT32_MAX);
    }
    for (int i = 0; i < 2; i++) {
        stage = mix(stage, sides[i].x < bounds.x || sides[i].x + room > bounds.x + bounds.width ||
                               perch_world_find(world, sides[i], PERCH_SOLID, NULL));
    }
    EACH_IN_ROLL(entity, context, level_of(context)->plates) {
        PerchBox plate = box_of(context, entity);
        stage = mix(stage + 1, (box.x + box.width > plate.x) + (box.x >= plate.x + plate.width));
    }
    return mix(stage, perch_round((box.y + box.height) / scaled(context, 16)));
}

// Signals count by how many send them and not by which, or twenty coins would be a million stages.
uint32_t bots_stage(PerchContext *context) {
    const Level *level = level_of(context);
    const State *state = state_of(context);
    uint32_t stage = 0;
    for (int i = 0; i < level->signal_count; i++) {
        int here = tallies_of(context)[i].here;
        stage = mix(stage + 1,
                    here < level->signals[i].most_needed ? here : level->signals[i].most_needed);
    }
    for (int i = 0; i < MOST_POWERS && state->powers[i]; i++) {
        stage += mix(1, state->powers[i] * 7919);
    }
    EACH_IN_ROLL(entity, context, level->keys) {
        const Plan *plan = plan_of(context, entity);
        stage = plan->kind == KIND_CRATE
                    ? stage_of_crate(context, entity, stage)
                    : mix(stage + 1, perch_health(perch_world(context), entity).current +
                                         (thing_of(context, entity)->timer > 0));
    }
    return stage;
}

// How far the player is from all that something can cover, across and up or down. Being above it
// counts half, since one can drop a long way.
static float way_to(PerchContext *context, PerchEntity entity, PerchVec2 player) {
    const Path *path = &plan_of(context, entity)->path;
    float half = box_of(context, entity).width / 2;
    PerchVec2 off = perch_vec2_subtract(player, thing_of(context, entity)->home);
    float across = perch_max(path->low.x - half - off.x, off.x - path->high.x - half);
    float up = perch_max((path->low.y - off.y) / 2, off.y - path->high.y);
    return perch_max(perch_max(across, up), 0) / scaled(context, 1);
}

// Whether the player may have to wait for it: it moves or blinks and does no harm, or has crumbled.
static bool is_waited_for(PerchContext *context, PerchEntity entity, const Plan *plan) {
    if (plan->kind == KIND_CRUMBLE && thing_of(context, entity)->is_absent) {
        return true;
    }
    return (plan->path.length > 0 || plan->period > 0) &&
           (plan->surface || plan->opens_a_way ||
            !(plan->hurts || plan->aim || BEHAVIOURS[plan->kind]->traits & IS_ENEMY));
}

// `step` is in pixels along a path, and counts as half as many ticks of a clock.
static void key_of_phase(PerchContext *context, PerchEntity entity, float step) {
    const Thing *thing = thing_of(context, entity);
    const Plan *plan = plan_of(context, entity);
    if (plan->path.length > 0) {
        perch_bot_key_phase(context, "platforms nearby", thing->travelled, scaled(context, step));
    }
    if (thing->waited || thing->onward < 0) {
        perch_bot_key_phase(context, "their jams", (float)(thing->onward * (thing->waited + 1)),
                            step / 3);
    }
    if (plan->period > 0) {
        perch_bot_key_phase(context, "periods", (float)signals_beat(context, plan, plan->period),
                            perch_min(step / 2, (float)ticks_in(context, plan->period) / 4));
    }
    if (plan->kind == KIND_CRUMBLE && thing->timer) {
        perch_bot_key_phase(context, "crumbles", (float)thing->timer,
                            thing->is_absent ? 2 * step : step / 2);
    }
}

static void key_of_enemy(PerchContext *context, PerchEntity enemy, PerchVec2 player) {
    PerchBox box = box_of(context, enemy);
    float reach = scaled(context, ENEMY_REACH);
    if (fabsf(box.x + box.width / 2 - player.x) < reach + box.width / 2 &&
        fabsf(box.y + box.height - player.y) < reach + box.height) {
        perch_bot_key(context, "enemies nearby", box.x, scaled(context, 32));
        perch_bot_key(context, "enemies nearby", box.y, scaled(context, 32));
        perch_bot_key(context, "their heading",
                      (float)(thing_of(context, enemy)->heading +
                              4 * (perch_health(perch_world(context), enemy).invincible_ticks > 0)),
                      0);
    }
}

static void key_of_shots(PerchContext *context, PerchVec2 player) {
    for (const Shot *shot = shots_of(context);
         shot < shots_of(context) + level_of(context)->shot_room; shot++) {
        if (shot->ticks && perch_vec2_length(perch_vec2_subtract(shot->position, player)) <
                               scaled(context, ENEMY_REACH)) {
            perch_bot_key(context, "shots nearby", shot->position.x, scaled(context, 32));
            perch_bot_key(context, "shots nearby", shot->position.y, scaled(context, 32));
        }
    }
}

// Whether an enemy's round can take it across the columns of a plate that something needs.
static bool may_press(PerchContext *context, PerchEntity enemy, float range) {
    const Path *path = &plan_of(context, enemy)->path;
    float half = box_of(context, enemy).width / 2;
    float home = thing_of(context, enemy)->home.x;
    float left = home - half + (path->length > 0 ? path->low.x : -range);
    EACH_IN_ROLL(plate, context, level_of(context)->plates) {
        PerchBox box = box_of(context, plate);
        if (box.x + box.width > left && box.x < home + half + path->high.x) {
            return true;
        }
    }
    return false;
}

// What is on its way to a plate, however far off, is worth waiting for. A step takes it a second or
// so.
static void key_of_weights(PerchContext *context, float coarseness) {
    const PerchWorld *world = perch_world(context);
    EACH_IN_ROLL(entity, context, level_of(context)->busy) {
        Kind kind = plan_of(context, entity)->kind;
        if (!(BEHAVIOURS[kind]->traits & WEIGHS)) {
            continue;
        }
        PerchVec2 velocity = perch_body_velocity(world, perch_body_carrier(world, entity));
        float drift = ground_under(context, entity).conveyor + velocity.x;
        const Tuning *tuning = tuning_of(context, entity);
        float speed = kind == KIND_CRATE    ? fabsf(drift + tuning->wind) + fabsf(velocity.y)
                      : kind == KIND_WALKER ? tuning->walker_speed
                      : kind == KIND_FLYER  ? tuning->flyer_speed
                                            : tuning->hopper_speed / 4;
        float range = kind == KIND_WALKER   ? tuning->walker_range
                      : kind == KIND_HOPPER ? tuning->hopper_range
                                            : 0;
        if (speed > 0 && (kind == KIND_CRATE || may_press(context, entity, range))) {
            PerchVec2 place = perch_entity_position(world, entity);
            perch_bot_key_phase(context, "what moves toward plates", place.x + place.y,
                                speed * 0.6f * coarseness);
            perch_bot_key(context, "their heading", thing_of(context, entity)->heading, 0);
        }
    }
}

// `coarseness` multiplies the steps.
static void key_of_state(PerchContext *context, PerchVec2 position, float coarseness) {
    const Player *player = &state_of(context)->player;
    int state = perch_machine_state(context, player->entity);
    perch_bot_key(context, "the hero's state", (float)(state == PLAYER_WALK ? PLAYER_IDLE : state),
                  0);
    int air_jumps = player->air_jumps < 7 ? player->air_jumps : 7;
    perch_bot_key(context, "whether it can jump",
                  (float)(2 * player->can_cut + (player->coyote_ticks > 0) +
                          4 * (player->wall_ticks > 0) +
                          8 * (player->has_dashed && !player->grounded) +
                          16 * (player->dash_ticks > 0) + 32 * air_jumps),
                  0);
    perch_bot_key_merit(context, "health",
                        (float)perch_health(perch_world(context), player->entity).current, 0);
    if (level_of(context)->plates.count || level_of(context)->crates.count) {
        key_of_weights(context, coarseness);
    }
    EACH_IN_ROLL(entity, context, level_of(context)->keys) {
        PerchVec2 place = perch_entity_position(perch_world(context), entity);
        int timer = thing_of(context, entity)->timer;
        if (plan_of(context, entity)->kind != KIND_CRATE && timer) {
            perch_bot_key_phase(context, "timers", (float)timer, 30 * coarseness);
        } else if (plan_of(context, entity)->kind == KIND_CRATE &&
                   perch_vec2_length(perch_vec2_subtract(place, position)) <
                       scaled(context, CRATE_REACH)) {
            perch_bot_key(context, "crates nearby", place.x, scaled(context, 8 * coarseness));
        }
    }
}

void bots_key(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    PerchEntity player = hero_of(context);
    PerchVec2 position = perch_entity_position(world, player);
    PerchVec2 velocity = perch_body_velocity(world, player);
    const Tuning *tuning = tuning_of(context, player);
    perch_bot_key(context, "x", position.x, scaled(context, 8));
    perch_bot_key(context, "y", position.y, scaled(context, 8));
    perch_bot_key(context, "vx", velocity.x, perch_max(tuning->run_speed, 4) / 4);
    perch_bot_key(context, "vy", velocity.y, perch_max(tuning->jump_speed, 4) / 3.5f);
    key_of_state(context, position, 1);
    perch_bot_key(context, "health", (float)(perch_health(world, player).invincible_ticks > 0), 0);
    key_of_shots(context, position);
    EACH_IN_ROLL(entity, context, level_of(context)->watched) {
        const Plan *plan = plan_of(context, entity);
        bool harms = plan->hurts || BEHAVIOURS[plan->kind]->traits & IS_ENEMY;
        if (is_waited_for(context, entity, plan) || plan->kind == KIND_CRUMBLE ||
            (harms && plan->period > 0)) {
            float reach = plan->path.length > 0 ? PLATFORM_REACH
                          : plan->period > 0    ? ENEMY_REACH
                                                : 16;
            if (way_to(context, entity, position) < reach) {
                key_of_phase(context, entity, 24);
            }
        } else if (harms && !thing_of(context, entity)->is_absent) {
            key_of_enemy(context, entity, position);
        }
    }
}

// What the hero is on if that changes, and the nearest other thing that may have to be waited for.
static bool key_of_waiting(PerchContext *context, PerchVec2 position, bool rests,
                           PerchEntity *carrier) {
    PerchEntity nearest = 0;
    float least = PLATFORM_REACH;
    *carrier = perch_body_carrier(perch_world(context), hero_of(context));
    if (*carrier && !is_waited_for(context, *carrier, plan_of(context, *carrier))) {
        key_of_phase(context, *carrier, 96);
        *carrier = 0;
    }
    EACH_IN_ROLL(entity, context, level_of(context)->watched) {
        if (entity != *carrier && is_waited_for(context, entity, plan_of(context, entity))) {
            float way = way_to(context, entity, position);
            nearest = way < least ? entity : nearest;
            least = perch_min(least, way);
        }
    }
    if (*carrier) {
        key_of_phase(context, *carrier, 96);
    }
    if (least < (rests ? 64.0f : 48.0f)) {
        key_of_phase(context, nearest, !rests ? 128.0f : *carrier ? 96.0f : 48.0f);
    }
    return *carrier || nearest;
}

// Without the enemies and the shots. Where time counts too, the air is cut more coarsely.
void bots_coarse_key(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    const Player *player = &state_of(context)->player;
    PerchVec2 position = perch_entity_position(world, player->entity);
    PerchVec2 velocity = perch_body_velocity(world, player->entity);
    PerchEntity carrier;
    bool rests = bots_is_at_rest(context);
    bool is_timed = key_of_waiting(context, position, rests, &carrier);
    const Tuning *tuning = tuning_of(context, player->entity);
    float run_speed = perch_max(tuning->run_speed, 4);
    float air = is_timed ? 32 : 20;
    // Standing still is a place of its own, so that some state is there to wait.
    float speed = rests && fabsf(velocity.x) < run_speed / 8 ? 0 : fabsf(velocity.x);
    perch_bot_key(context, "x", position.x, scaled(context, rests && !carrier ? 16 : air));
    perch_bot_key(context, "y", position.y, scaled(context, !rests ? air : carrier ? 24.0f : 8.0f));
    perch_bot_key(context, "vx", speed > 0 ? velocity.x : 0,
                  run_speed * (rests || is_timed ? 2 : 0.5f));
    perch_bot_key(context, "vy", perch_min(velocity.y, 1),
                  perch_max(tuning->jump_speed, 4) / (is_timed ? 1.75f : 3));
    perch_bot_key(context, "whether it stands still", (float)(rests && speed == 0), 0);
    perch_bot_key(context, "platforms nearby", is_timed, 0);
    key_of_state(context, position, 2);
    perch_bot_key_merit(context, "vx", player->grounded ? speed : 0, run_speed / 4);
}
