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
    if (state == PLAYER_HURT) {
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

static bool is_near_path(const Path *path, const Thing *thing, PerchVec2 size, PerchVec2 player) {
    PerchVec2 low = {0};
    PerchVec2 high = {0};
    for (int i = 1; i < path->count; i++) {
        PerchVec2 way = perch_vec2_subtract(path->points[i], path->points[0]);
        low = (PerchVec2){perch_min(low.x, way.x), perch_min(low.y, way.y)};
        high = (PerchVec2){perch_max(high.x, way.x), perch_max(high.y, way.y)};
    }
    // One that starts part of the way along can go as far the other way.
    PerchVec2 span = perch_vec2_subtract(high, low);
    low = path->start > 0 ? perch_vec2_scale(span, -1) : low;
    high = path->start > 0 ? span : high;
    PerchVec2 off = perch_vec2_subtract(player, thing->home);
    return off.x > low.x - size.x / 2 - PLATFORM_REACH &&
           off.x < high.x + size.x / 2 + PLATFORM_REACH && off.y > low.y - 2 * PLATFORM_REACH &&
           off.y < high.y + PLATFORM_REACH;
}

static void key_of_mover(PerchContext *context, PerchEntity entity, Kind kind, PerchVec2 player) {
    const PerchWorld *world = perch_world(context);
    const Thing *thing = perch_entity_data(world, entity);
    PerchBox box = perch_entity_box(world, entity);
    if (kind == KIND_PLATFORM) {
        if (is_near_path(&prepared_for(context, entity)->path, thing,
                         (PerchVec2){box.width, box.height}, player)) {
            perch_bot_key_phase(context, "platforms nearby", thing->travelled, 24);
            if (thing->waited || thing->heading < 0) {
                perch_bot_key_phase(context, "their jams",
                                    (float)(thing->heading * (thing->waited + 1)), 8);
            }
        }
    } else if (fabsf(box.x + box.width / 2 - player.x) < ENEMY_REACH + box.width / 2 &&
               fabsf(box.y + box.height - player.y) < ENEMY_REACH + box.height) {
        perch_bot_key(context, "enemies nearby", box.x, 32);
        perch_bot_key(context, "enemies nearby", box.y, 32);
        perch_bot_key(context, "their heading", (float)thing->heading, 0);
    }
}

void bots_key(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    const Player *player = &((const State *)perch_state(context))->player;
    const Tuning *tuning = tuning_of(context, player->entity);
    PerchVec2 position = perch_entity_position(world, player->entity);
    PerchVec2 velocity = perch_body_velocity(world, player->entity);
    PerchHealth health = perch_health(world, player->entity);
    int state = perch_machine_state(context, player->entity);
    perch_bot_key(context, "x", position.x, 8);
    perch_bot_key(context, "y", position.y, 8);
    perch_bot_key(context, "vx", velocity.x, perch_max(tuning->run_speed, 4) / 4);
    perch_bot_key(context, "vy", velocity.y, perch_max(tuning->jump_speed, 4) / 3.5f);
    perch_bot_key(context, "the hero's state", (float)(state == PLAYER_WALK ? PLAYER_IDLE : state),
                  0);
    perch_bot_key(context, "whether it can jump",
                  (float)(2 * player->can_cut + (player->coyote_ticks > 0)), 0);
    perch_bot_key(context, "health", (float)(2 * health.current + (health.invincible_ticks > 0)),
                  0);
    PERCH_EACH_ENTITY(entity, world) {
        Kind kind = (Kind)perch_entity_kind(world, entity);
        if (kind == KIND_PLATFORM || is_enemy(kind)) {
            key_of_mover(context, entity, kind, position);
        }
    }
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
