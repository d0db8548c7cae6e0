// What holds for an entity where it is: zones, the hero's powers, and the ground.
#include "rules.h"

static const void *with_powers(PerchContext *context, const void *tuning) {
    const State *state = state_of(context);
    const Level *level = level_of(context);
    for (int i = 0; i < MOST_ABILITIES && state->abilities[i].name[0]; i++) {
        PerchOverride ability = {state->ability_tunables[i] - 1, state->abilities[i].value};
        tuning = perch_tuning_with(context, tuning, ability.tunable >= 0 ? &ability : NULL);
    }
    for (int i = 0; i < MOST_POWERS && state->powers[i]; i++) {
        tuning = perch_tuning_with(context, tuning, level->plans[state->powers[i] - 1].overrides);
    }
    EACH_IN_ROLL(power, context, level->timed_powers) {
        bool holds = thing_of(context, power)->timer;
        tuning =
            perch_tuning_with(context, tuning, holds ? plan_of(context, power)->overrides : NULL);
    }
    return tuning;
}

const Tuning *tuning_of(PerchContext *context, PerchEntity entity) {
    const void *tuning = perch_entity_tuning(context, entity);
    if (perch_entity_kind(perch_world(context), entity) == KIND_PLAYER) {
        tuning = with_powers(context, tuning);
    }
    EACH_IN_ROLL(zone, context, level_of(context)->zones) {
        if (!thing_of(context, zone)->is_absent &&
            perch_box_overlaps(box_of(context, zone), box_of(context, entity))) {
            tuning = perch_tuning_with(context, tuning, plan_of(context, zone)->overrides);
        }
    }
    return tuning;
}

// Something nearer, such as a tile in a layer, overrules what is laid down already.
static void lay(Ground *ground, PerchProperties properties, bool is_flipped) {
    if (property_said(properties, "friction")) {
        ground->friction = perch_clamp(perch_property_number(properties, "friction", 0), 0, 1);
    }
    if (property_said(properties, "conveyor")) {
        float speed = perch_clamp(perch_property_number(properties, "conveyor", 0), -10000, 10000);
        ground->conveyor = is_flipped ? -speed : speed;
    }
}

Ground ground_under(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Ground ground = {-1};
    PerchBox box = perch_entity_box(world, entity);
    PerchHit hit;
    if (!level_of(context)->has_surfaces ||
        !(perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW) ||
        !perch_world_find(world, (PerchBox){box.x, box.y + box.height, box.width, 1}, PERCH_FLOORS,
                          &hit)) {
        return ground;
    }
    const PerchObject *object = hit.entity ? perch_entity_object(world, hit.entity) : hit.object;
    uint32_t cell = object ? object->cell : perch_world_cell(world, hit.layer, hit.column, hit.row);
    lay(&ground, (object ? object->layer : hit.layer)->properties, false);
    lay(&ground,
        object ? object->properties : perch_map_tile(perch_world_map(world), cell)->properties,
        cell & PERCH_FLIP_X);
    ground.conveyor = scaled(context, ground.conveyor);
    return ground;
}

void surroundings_carry(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    float rate = perch_tick_rate(context);
    float pull = perch_body(world, entity).acceleration.y / rate; // The move adds it.
    float drift = ground_under(context, entity).conveyor;
    const Tuning *tuning = tuning_of(context, entity);
    PerchVec2 velocity = perch_body_velocity(world, entity);
    float fastest = tuning->water ? tuning->sink_speed : tuning->fall_speed;
    float most = velocity.y;
    if (tuning->updraft > 0) {
        most = perch_max(velocity.y - pull - USUAL_GRAVITY * 1.5f * tuning->scale / rate,
                         -tuning->updraft - pull);
    } else if (fastest > 0) {
        // Water takes a dive's speed over a few ticks.
        most = perch_max(fastest - pull, tuning->water ? velocity.y * 0.75f : -fastest);
    }
    if (most < velocity.y) {
        perch_body_set_velocity(world, entity, (PerchVec2){velocity.x, most});
    }
    drift += tuning->wind + (entity == hero_of(context) ? state_of(context)->player.drift : 0);
    if (drift != 0) {
        perch_body_shift(world, entity, (PerchVec2){drift / rate, 0});
    }
}
