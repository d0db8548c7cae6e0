#include "bots.h"

#include "rules.h"

#include <math.h>

enum { MOVE_TICKS = 4 };

// How near something that moves has to be for its place to matter. A platform matters wherever on
// its path it is, since the player may have to wait for it.
static const float ENEMY_REACH = 56, PLATFORM_REACH = 112;

static void offer_each_way(PerchContext *context, uint32_t held, uint32_t pressed) {
    static const uint32_t WAYS[] = {PERCH_BIT(ACTION_RIGHT), PERCH_BIT(ACTION_LEFT), 0};
    for (int i = 0; i < 3; i++) {
        perch_bot_offer(context, (PerchMove){held | WAYS[i], pressed, MOVE_TICKS});
    }
}

void bots_moves(PerchContext *context) {
    const uint32_t jump = PERCH_BIT(ACTION_JUMP);
    const uint32_t down = PERCH_BIT(ACTION_DOWN);
    PerchWorld *world = perch_world(context);
    const Player *player = &((const State *)perch_state(context))->player;
    int state = perch_machine_state(context, player->entity);
    PerchBox box = perch_entity_box(world, player->entity);
    if (state == PLAYER_DEAD) {
        return;
    }
    PerchBox bounds = perch_world_map(world)->bounds;
    bool has_fallen = box.y > bounds.y + bounds.height + 2 * box.height &&
                      perch_body_velocity(world, player->entity).y > 0;
    if (state == PLAYER_HURT || has_fallen) {
        perch_bot_offer(context, (PerchMove){.ticks = MOVE_TICKS});
        return;
    }
    offer_each_way(context, player->can_cut ? jump : 0, 0);
    if (player->can_cut) {
        offer_each_way(context, 0, 0);
    } else if (player->coyote_ticks || state == PLAYER_CLIMB) {
        offer_each_way(context, jump, jump);
    }
    if (perch_world_find(world, (PerchBox){box.x - 8, box.y, box.width + 16, box.height + 2},
                         PERCH_LADDER, NULL)) {
        perch_bot_offer(context,
                        (PerchMove){PERCH_BIT(ACTION_UP), PERCH_BIT(ACTION_UP), MOVE_TICKS});
        perch_bot_offer(context, (PerchMove){down, 0, MOVE_TICKS});
    }
    if (player->grounded && perch_body_contacts(world, player->entity) & PERCH_CONTACT_ONE_WAY) {
        perch_bot_offer(context, (PerchMove){down, jump, MOVE_TICKS});
    }
}

// How far the player is from all that a platform can cover, across and up or down. Being above it
// counts half, since one can drop a long way.
static float way_to_path(PerchContext *context, PerchEntity platform, PerchVec2 player) {
    const Path *path = &prepared_for(context, platform)->path;
    const Thing *thing = perch_entity_data(perch_world(context), platform);
    float half = perch_entity_box(perch_world(context), platform).width / 2;
    PerchVec2 off = perch_vec2_subtract(player, thing->home);
    float across = perch_max(path->low.x - half - off.x, off.x - path->high.x - half);
    float up = perch_max((path->low.y - off.y) / 2, off.y - path->high.y);
    return perch_max(perch_max(across, up), 0);
}

static void key_of_platform(PerchContext *context, PerchEntity platform, float step) {
    const Thing *thing = perch_entity_data(perch_world(context), platform);
    perch_bot_key_phase(context, "platforms nearby", thing->travelled, step);
    if (thing->waited || thing->heading < 0) {
        perch_bot_key_phase(context, "their jams", (float)(thing->heading * (thing->waited + 1)),
                            step / 3);
    }
}

static void key_of_enemy(PerchContext *context, PerchEntity enemy, PerchVec2 player) {
    const PerchWorld *world = perch_world(context);
    PerchBox box = perch_entity_box(world, enemy);
    if (fabsf(box.x + box.width / 2 - player.x) < ENEMY_REACH + box.width / 2 &&
        fabsf(box.y + box.height - player.y) < ENEMY_REACH + box.height) {
        const Thing *thing = perch_entity_data(world, enemy);
        perch_bot_key(context, "enemies nearby", box.x, 32);
        perch_bot_key(context, "enemies nearby", box.y, 32);
        perch_bot_key(context, "their heading", (float)thing->heading, 0);
    }
}

static const Player *player_in(PerchContext *context) {
    return &((const State *)perch_state(context))->player;
}

static void key_of_state(PerchContext *context) {
    const Player *player = player_in(context);
    int state = perch_machine_state(context, player->entity);
    perch_bot_key(context, "the hero's state", (float)(state == PLAYER_WALK ? PLAYER_IDLE : state),
                  0);
    perch_bot_key(context, "whether it can jump",
                  (float)(2 * player->can_cut + (player->coyote_ticks > 0)), 0);
    perch_bot_key_merit(context, "health",
                        (float)perch_health(perch_world(context), player->entity).current, 0);
}

void bots_key(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    PerchEntity player = player_in(context)->entity;
    const Tuning *tuning = tuning_of(context, player);
    PerchVec2 position = perch_entity_position(world, player);
    PerchVec2 velocity = perch_body_velocity(world, player);
    perch_bot_key(context, "x", position.x, 8);
    perch_bot_key(context, "y", position.y, 8);
    perch_bot_key(context, "vx", velocity.x, perch_max(tuning->run_speed, 4) / 4);
    perch_bot_key(context, "vy", velocity.y, perch_max(tuning->jump_speed, 4) / 3.5f);
    key_of_state(context);
    perch_bot_key(context, "health", (float)(perch_health(world, player).invincible_ticks > 0), 0);
    PERCH_EACH_ENTITY(entity, world) {
        Kind kind = (Kind)perch_entity_kind(world, entity);
        if (kind == KIND_PLATFORM && way_to_path(context, entity, position) < PLATFORM_REACH) {
            key_of_platform(context, entity, 24);
        } else if (is_enemy(kind)) {
            key_of_enemy(context, entity, position);
        }
    }
}

// Without the enemies, and with only the platform that it is on and the nearest other. Where time
// counts too, the air is cut more coarsely.
void bots_coarse_key(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    const Player *player = player_in(context);
    PerchVec2 position = perch_entity_position(world, player->entity);
    PerchVec2 velocity = perch_body_velocity(world, player->entity);
    PerchEntity carrier = perch_body_carrier(world, player->entity);
    PerchEntity nearest = 0;
    float least = PLATFORM_REACH;
    PERCH_EACH_ENTITY(entity, world) {
        if (perch_entity_kind(world, entity) == KIND_PLATFORM && entity != carrier) {
            float way = way_to_path(context, entity, position);
            nearest = way < least ? entity : nearest;
            least = perch_min(least, way);
        }
    }
    bool rests = bots_is_at_rest(context);
    bool is_timed = carrier || nearest;
    if (carrier) {
        key_of_platform(context, carrier, 96);
    }
    if (least < (rests ? 64.0f : 48.0f)) {
        key_of_platform(context, nearest, !rests ? 128.0f : carrier ? 96.0f : 48.0f);
    }
    const Tuning *tuning = tuning_of(context, player->entity);
    float run_speed = perch_max(tuning->run_speed, 4);
    float air = is_timed ? 32 : 20;
    // Standing still is a place of its own, so that some state is there to wait.
    float speed = rests && fabsf(velocity.x) < run_speed / 8 ? 0 : fabsf(velocity.x);
    perch_bot_key(context, "x", position.x, rests && !carrier ? 16 : air);
    perch_bot_key(context, "y", position.y, !rests ? air : carrier ? 24.0f : 8.0f);
    perch_bot_key(context, "vx", speed > 0 ? velocity.x : 0,
                  run_speed * (rests || is_timed ? 2 : 0.5f));
    perch_bot_key(context, "vy", perch_min(velocity.y, 1),
                  perch_max(tuning->jump_speed, 4) / (is_timed ? 1.75f : 3));
    perch_bot_key(context, "whether it stands still", (float)(rests && speed == 0), 0);
    perch_bot_key(context, "platforms nearby", is_timed, 0);
    key_of_state(context);
    perch_bot_key_merit(context, "vx", player->grounded ? speed : 0, run_speed / 4);
}

bool bots_is_at_rest(PerchContext *context) {
    const Player *player = player_in(context);
    int state = perch_machine_state(context, player->entity);
    return state == PLAYER_CLIMB ||
           (player->grounded && (state == PLAYER_IDLE || state == PLAYER_WALK));
}

// Faster than a jump comes down, with nothing below or ahead. It is only tried late, not given up.
static bool is_falling_into_pit(PerchContext *context, PerchEntity player) {
    PerchWorld *world = perch_world(context);
    PerchVec2 velocity = perch_body_velocity(world, player);
    PerchBox box = perch_entity_box(world, player);
    PerchVec2 feet = {box.x + box.width / 2, box.y + box.height - 1};
    bool over_pit = velocity.y > tuning_of(context, player)->jump_speed;
    for (int i = 0; over_pit && i < 3; i++) {
        PerchHit hit;
        over_pit =
            !perch_world_ray(world, feet,
                             (PerchVec2){feet.x + velocity.x * 0.3f * (float)i, feet.y + 320},
                             PERCH_FLOORS, LAYER_THINGS, &hit) ||
            hit.normal.y == 0;
    }
    return over_pit;
}

// To the nearest way out. A lost heart counts as a long way, so that routes keep clear of harm.
float bots_distance(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    PerchEntity player = ((const State *)perch_state(context))->player.entity;
    PerchVec2 position = perch_entity_position(world, player);
    PerchHealth health = perch_health(world, player);
    float least = INFINITY;
    PERCH_EACH_ENTITY(entity, world) {
        if (perch_entity_kind(world, entity) >= KIND_EXIT) {
            PerchBox box = perch_entity_box(world, entity);
            PerchVec2 nearest = {perch_clamp(position.x, box.x, box.x + box.width),
                                 perch_clamp(position.y, box.y, box.y + box.height)};
            least = perch_min(least, perch_vec2_length(perch_vec2_subtract(nearest, position)));
        }
    }
    return (least < INFINITY ? least : 0) + (is_falling_into_pit(context, player) ? 400.0f : 0) +
           600 * (float)(health.maximum - health.current);
}

bool bots_is_item(PerchContext *context, PerchEntity entity) {
    int kind = perch_entity_kind(perch_world(context), entity);
    return kind == KIND_GEM || kind == KIND_FRUIT;
}

bool bots_is_goal(PerchContext *context, PerchEntity entity) {
    int kind = perch_entity_kind(perch_world(context), entity);
    return kind == KIND_EXIT || kind == KIND_WIN;
}

int bots_checkpoint(PerchContext *context) {
    return ((const State *)perch_state(context))->checkpoint;
}
