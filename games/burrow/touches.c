// What the player has run into, after the world has moved.
#include "rules.h"

static const float SLIVER = 1.0f / 16;

static void hurt_by(PerchContext *context, PerchEntity entity) {
    player_damage(context, tuning_of(context, entity)->contact_damage,
                  behaviour_of(perch_world(context), entity)->name, box_of(context, entity));
}

static void touch(PerchContext *context, PerchEntity entity, Touch how) {
    const Plan *plan = plan_of(context, entity);
    const Behaviour *behaviour = BEHAVIOURS[plan->kind];
    Thing *thing = thing_of(context, entity);
    if (plan->story && thing->works && !thing->has_told) {
        thing->has_told = true;
        state_of(context)->story = perch_entity_origin(perch_world(context), entity) + 1;
        perch_emit(context, (PerchEvent){PERCH_EVENT_SCENE, "story", .scene = &STORY_SCENE});
    }
    if (plan->hurts) {
        hurt_by(context, entity);
    }
    if (behaviour->touch) {
        behaviour->touch(context, entity, how);
    }
}

// A solid is never overlapped. One that is one-way hurts only feet, and a corner does not count.
static void meet_solid_hazards(PerchContext *context, PerchBox hero) {
    EACH_IN_ROLL(entity, context, level_of(context)->busy) {
        const Plan *plan = plan_of(context, entity);
        if (!plan->hurts || !plan->surface || thing_of(context, entity)->is_absent) {
            continue;
        }
        PerchBox box = box_of(context, entity);
        if (plan->surface == PERCH_ONE_WAY
                ? perch_body_carrier(perch_world(context), hero_of(context)) == entity
                : perch_box_overlaps(box_grown(box, SLIVER, -SLIVER), hero) ||
                      perch_box_overlaps(box_grown(box, -SLIVER, SLIVER), hero)) {
            hurt_by(context, entity);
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
    State *state = state_of(context);
    PerchWorld *world = perch_world(context);
    PerchEntity player = state->player.entity;
    PerchBox before = perch_entity_box_before(world, player);
    // Walking down a slope is no fall, but the first tick off a ledge is.
    bool airborne = was_airborne || !state->player.grounded;
    Touch how = {player, before.y + before.height,
                 airborne && perch_entity_box(world, player).y > before.y &&
                     perch_machine_state(context, player) != PLAYER_CLIMB};
    state->sign = state->room = state->exit = 0;
    for (int i = 0; i < perch_overlap_count(world) && perch_health(world, player).current; i++) {
        PerchOverlap overlap = perch_overlap(world, i);
        how.began = overlap.began;
        touch(context, perch_overlap_other(overlap, player), how);
    }
    if (perch_body_contacts(world, player) & PERCH_CONTACT_HAZARD) {
        meet_hazard(context, player);
    }
    if (level_of(context)->has_solid_hazards) {
        meet_solid_hazards(context, box_of(context, player));
    }
    // Last, so that it carries all of this tick.
    if (state->exit && perch_health(world, player).current) {
        exit_leave(context, state->exit);
    }
}
