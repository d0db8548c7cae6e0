// A tick of what all kinds share: coming and going, following a path, falling and firing.
#include "rules.h"

bool thing_roams(PerchContext *context, PerchEntity entity) {
    return !thing_of(context, entity)->is_absent && !(plan_of(context, entity)->path.length > 0);
}

void thing_appear(PerchContext *context, PerchEntity entity, bool at_once) {
    PerchWorld *world = perch_world(context);
    const Plan *plan = plan_of(context, entity);
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    Thing *thing = thing_of(context, entity);
    thing->works = signals_allow(context, plan, 0);
    bool is_there = behaviour->is_there ? behaviour->is_there(context, entity, thing->works)
                                        : thing->works || behaviour->traits & (WAITS | LOCKS);
    bool was_there = !thing->is_absent;
    if (is_there == was_there ||
        (is_there && !at_once && plan->surface == PERCH_SOLID &&
         perch_entity_in_area(world, box_of(context, entity), LAYER_WEIGHTS, 0))) {
        return;
    }
    thing->is_absent = !is_there;
    perch_collider_switch(world, entity, is_there);
    if (!is_there && !at_once && (thing->falls || behaviour->roam)) {
        perch_body_set(world, entity, (PerchBody){.weightless = true, .ghost = true});
        perch_body_set_velocity(world, entity, (PerchVec2){0});
    }
}

void things_settle(PerchContext *context) {
    EACH_IN_ROLL(entity, context, level_of(context)->busy) {
        Kind kind = plan_of(context, entity)->kind;
        if (kind == KIND_SWITCH || kind == KIND_ZONE) {
            switch_settle(context, entity);
        }
    }
    EACH_IN_ROLL(entity, context, level_of(context)->busy) {
        thing_appear(context, entity, true);
    }
}

static void take_away(PerchContext *context, PerchEntity entity) {
    memories_of(context)[perch_entity_origin(perch_world(context), entity)].fate |= FATE_GONE;
    perch_entity_remove(perch_world(context), entity);
}

void thing_take(PerchContext *context, PerchEntity entity) {
    signals_send(context, entity, true);
    take_away(context, entity);
}

void thing_lose(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = thing_of(context, entity);
    if (has_trait(world, entity, COMES_BACK)) {
        perch_entity_set_position(world, entity, thing->home);
        perch_body_set(world, entity, (PerchBody){.weightless = true, .ghost = true});
        perch_body_set_velocity(world, entity, (PerchVec2){0});
        perch_collider_switch(world, entity, false);
        thing->is_absent = true; // Until nobody stands there.
    } else {
        (has_trait(world, entity, IS_ENEMY) ? thing_take : take_away)(context, entity);
    }
}

static void fall(PerchContext *context, PerchEntity entity, const Plan *plan) {
    PerchWorld *world = perch_world(context);
    PerchBox bounds = perch_world_map(world)->bounds;
    if (!(BEHAVIOURS[plan->kind]->traits & IS_ENEMY)) {
        PerchBody body = thing_body(context, entity);
        body.fits = plan->surface;
        perch_body_set(world, entity, body);
    }
    surroundings_carry(context, entity);
    if (box_of(context, entity).y >
        bounds.y + bounds.height + ((const Tuning *)perch_tuning(context))->lost_depth) {
        thing_lose(context, entity);
    }
}

static void act(PerchContext *context, PerchEntity entity) {
    const Plan *plan = plan_of(context, entity);
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    const Thing *thing = thing_of(context, entity);
    if (plan->need_count || plan->period > 0 || behaviour->is_there || thing->is_absent) {
        thing_appear(context, entity, false);
    }
    if (behaviour->act) {
        behaviour->act(context, entity);
    }
    if (plan->path.length > 0) {
        path_follow(context, entity, thing->works || behaviour->traits & LOCKS);
    } else if (behaviour->roam && !thing->is_absent) {
        behaviour->roam(context, entity);
    }
    if (plan->aim && thing->works && !thing->is_absent) {
        shots_fire(context, entity);
    }
    if (thing->falls && !thing->is_absent) {
        fall(context, entity, plan);
    }
}

void things_act(PerchContext *context) {
    EACH_IN_ROLL(entity, context, level_of(context)->busy) {
        act(context, entity);
    }
}
