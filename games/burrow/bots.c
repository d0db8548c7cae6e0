// What the bots can do, and where they are to go. bots_keys.c says which states count as one.
#include "bots.h"

#include "rules.h"

#include <math.h>

enum { MOVE_TICKS = 4 };

static void offer_each_way(PerchContext *context, uint32_t held, uint32_t pressed) {
    static const uint32_t WAYS[] = {PERCH_BIT(ACTION_RIGHT), PERCH_BIT(ACTION_LEFT), 0};
    for (int i = 0; i < 3; i++) {
        perch_bot_offer(context, (PerchMove){held | WAYS[i], pressed, MOVE_TICKS});
    }
}

static const Player *player_in(PerchContext *context) {
    return &state_of(context)->player;
}

// Whether it is at a door that takes a press of up.
static bool is_at_door(PerchContext *context, PerchBox hero) {
    EACH_IN_ROLL(entity, context, level_of(context)->watched) {
        if (plan_of(context, entity)->wants_press &&
            perch_box_overlaps(box_of(context, entity), hero)) {
            return true;
        }
    }
    return false;
}

static void offer_abilities(PerchContext *context, const Player *player) {
    const uint32_t jump = PERCH_BIT(ACTION_JUMP);
    const Tuning *tuning = tuning_of(context, player->entity);
    bool dashes = tuning->dash && !player->dash_ticks && !player->has_dashed;
    bool falls = perch_body_velocity(perch_world(context), player->entity).y >= -tuning->hang_speed;
    bool is_climbing = perch_machine_state(context, player->entity) == PLAYER_CLIMB;
    if (player->can_cut) {
        offer_each_way(context, 0, 0);
    }
    if ((!player->can_cut && (player->coyote_ticks || is_climbing)) || player->swims ||
        player->wall_ticks ||
        (falls && !player->can_cut && player->air_jumps < tuning->air_jumps)) {
        offer_each_way(context, jump, jump);
    }
    for (int way = ACTION_RIGHT; dashes && !is_climbing && !player->can_cut && way >= ACTION_LEFT;
         way--) {
        perch_bot_offer(context, (PerchMove){PERCH_BIT(way) | PERCH_BIT(ACTION_DASH),
                                             PERCH_BIT(ACTION_DASH), MOVE_TICKS});
    }
}

void bots_moves(PerchContext *context) {
    const uint32_t jump = PERCH_BIT(ACTION_JUMP);
    const uint32_t down = PERCH_BIT(ACTION_DOWN);
    const uint32_t up = PERCH_BIT(ACTION_UP);
    PerchWorld *world = perch_world(context);
    const Player *player = player_in(context);
    int state = perch_machine_state(context, player->entity);
    PerchBox box = perch_entity_box(world, player->entity);
    if (state == PLAYER_DEAD) {
        return;
    }
    PerchBox bounds = perch_world_map(world)->bounds;
    float fall = perch_body_velocity(world, player->entity).y;
    bool has_fallen = box.y > bounds.y + bounds.height + 2 * box.height && fall > 0;
    if (state == PLAYER_HURT || has_fallen) {
        perch_bot_offer(context, (PerchMove){.ticks = MOVE_TICKS});
        return;
    }
    // A jump that is held stays so through its top, where that lightens it.
    const Tuning *tuning = tuning_of(context, player->entity);
    bool hangs = tuning->hang_gravity < 1 && !player->grounded && player->holds_jump &&
                 fall < tuning->hang_speed;
    offer_each_way(context, player->can_cut || hangs ? jump : 0, 0);
    offer_abilities(context, player);
    float reach = scaled(context, 8);
    if (perch_world_find(world,
                         (PerchBox){box.x - reach, box.y, box.width + 2 * reach, box.height + 2},
                         PERCH_LADDER, NULL)) {
        perch_bot_offer(context, (PerchMove){up, up, MOVE_TICKS});
        perch_bot_offer(context, (PerchMove){down, 0, MOVE_TICKS});
    } else if (level_of(context)->has_doors && is_at_door(context, box)) {
        perch_bot_offer(context, (PerchMove){up, up, MOVE_TICKS});
    }
    if (player->grounded && perch_body_contacts(world, player->entity) & PERCH_CONTACT_ONE_WAY) {
        perch_bot_offer(context, (PerchMove){down, jump, MOVE_TICKS});
    }
}

bool bots_is_at_rest(PerchContext *context) {
    const Player *player = player_in(context);
    int state = perch_machine_state(context, player->entity);
    return state == PLAYER_CLIMB || (state < PLAYER_HURT && (player->slides || player->swims)) ||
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
        over_pit = !perch_world_ray(world, feet,
                                    (PerchVec2){feet.x + velocity.x * 0.3f * (float)i,
                                                feet.y + scaled(context, 320)},
                                    PERCH_FLOORS, LAYER_THINGS, &hit) ||
                   hit.normal.y == 0;
    }
    return over_pit;
}

// Whether something here waits for it to be taken, beaten or switched on.
static bool is_errand(PerchContext *context, PerchEntity entity, const Plan *plan) {
    return plan->opens_a_way && !signals_is_done(context, entity) &&
           !(plan->kind == KIND_ZONE && !plan->latches);
}

// To the nearest errand or open way out. Each errand that is left counts as a long way, and so does
// a lost heart, so that routes keep clear of harm.
float bots_distance(PerchContext *context) {
    const PerchWorld *world = perch_world(context);
    PerchEntity player = hero_of(context);
    PerchVec2 position = perch_entity_position(world, player);
    PerchHealth health = perch_health(world, player);
    float least = INFINITY;
    float rest = 0;
    EACH_IN_ROLL(entity, context, level_of(context)->watched) {
        const Plan *plan = plan_of(context, entity);
        const Thing *thing = thing_of(context, entity);
        bool is_due = is_errand(context, entity, plan);
        rest += is_due ? 500 * perch_max((float)perch_health(world, entity).current, 1) : 0;
        if (is_due ? !thing->is_absent : BEHAVIOURS[plan->kind]->traits & IS_GOAL && thing->works) {
            PerchBox box = perch_entity_box(world, entity);
            PerchVec2 nearest = {perch_clamp(position.x, box.x, box.x + box.width),
                                 perch_clamp(position.y, box.y, box.y + box.height)};
            least = perch_min(least, perch_vec2_length(perch_vec2_subtract(nearest, position)));
        }
    }
    return (least < INFINITY ? least / scaled(context, 1) : 0) + rest +
           (is_falling_into_pit(context, player) ? 400.0f : 0) +
           600 * (float)(health.maximum - health.current);
}

// What only another level can open is no fault of this one.
static bool is_for_later(PerchContext *context, PerchEntity entity) {
    return plan_of(context, entity)->waits_for_others && !thing_of(context, entity)->works;
}

bool bots_is_item(PerchContext *context, PerchEntity entity) {
    return has_trait(perch_world(context), entity, IS_ITEM) && !is_for_later(context, entity);
}

bool bots_is_key(PerchContext *context, PerchEntity entity) {
    return plan_of(context, entity)->opens_a_way;
}

bool bots_is_goal(PerchContext *context, PerchEntity entity) {
    return has_trait(perch_world(context), entity, IS_GOAL) && !is_for_later(context, entity);
}
