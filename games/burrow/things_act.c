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
        const Behaviour *behaviour = BEHAVIOURS[plan_of(context, entity)->kind];
        if (behaviour->settle) {
            behaviour->settle(context, entity);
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

static void fall(const Actor *actor, const Tuning *tuning, float lost_at) {
    if (!(BEHAVIOURS[actor->plan->kind]->traits & IS_ENEMY)) {
        PerchBody body = thing_body(actor->thing, tuning);
        body.fits = actor->plan->surface;
        perch_body_set(actor->world, actor->entity, body);
    }
    surroundings_carry(actor, tuning);
    if (perch_entity_box(actor->world, actor->entity).y > lost_at) {
        thing_lose(actor->context, actor->entity);
    }
}

static void act(const Actor *actor, float lost_at) {
    PerchContext *context = actor->context;
    PerchEntity entity = actor->entity;
    const Plan *plan = actor->plan;
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    const Thing *thing = actor->thing;
    const Tuning *tuning = NULL;
    if (plan->need_count || plan->period > 0 || behaviour->is_there || thing->is_absent) {
        thing_appear(context, entity, false);
    }
    if (behaviour->act) {
        behaviour->act(actor);
    }
    if (plan->path.length > 0) {
        path_follow(actor, thing->works || behaviour->traits & LOCKS);
    } else if (behaviour->roam && !thing->is_absent) {
        tuning = actor_tuning(actor);
        behaviour->roam(actor, tuning);
    }
    if (plan->aim && thing->works && !thing->is_absent) {
        shots_fire(context, entity);
    }
    if (thing->falls && !thing->is_absent) {
        fall(actor, tuning ? tuning : actor_tuning(actor), lost_at);
    }
}

void things_act(PerchContext *context) {
    PerchWorld *world = perch_world(context);
    const Level *level = level_of(context);
    const Memory *memories = memories_of(context);
    PerchBox bounds = perch_world_map(world)->bounds;
    float lost_at = bounds.y + bounds.height + ((const Tuning *)perch_tuning(context))->lost_depth;
    for (int i = 0; i < level->busy.count; i++) {
        int origin = level->busy.origins[i];
        PerchEntity entity = memories[origin].entity;
        if (perch_entity_exists(world, entity)) {
            act(&(Actor){context, world, entity, &level->plans[origin],
                         perch_entity_data(world, entity), level},
                lost_at);
        }
    }
}
