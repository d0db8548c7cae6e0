// What holds for an entity where it is: zones, the hero's powers, and the ground.
#include "rules.h"

static const void *with_powers(PerchContext *context, const Level *level, const void *tuning) {
    const State *state = state_of(context);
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

static const void *with_zones(PerchContext *context, PerchEntity entity, const void *tuning) {
    PerchWorld *world = perch_world(context);
    const Level *level = level_of(context);
    const Memory *memories = memories_of(context);
    PerchBox box = perch_entity_box(world, entity);
    for (int i = 0; i < level->zones.count; i++) {
        int origin = level->zones.origins[i];
        PerchEntity zone = memories[origin].entity;
        if (perch_box_overlaps(perch_entity_box(world, zone), box) &&
            perch_entity_exists(world, zone) && !thing_of(context, zone)->is_absent) {
            tuning = perch_tuning_with(context, tuning, level->plans[origin].overrides);
        }
    }
    return tuning;
}

static inline const Tuning *tuning_for(PerchContext *context, const Level *level,
                                       PerchEntity entity, bool is_hero) {
    const void *tuning = perch_entity_tuning(context, entity);
    tuning = is_hero ? with_powers(context, level, tuning) : tuning;
    return level->zones.count ? with_zones(context, entity, tuning) : tuning;
}

const Tuning *actor_tuning(const Actor *actor) {
    return tuning_for(actor->context, actor->level, actor->entity,
                      actor->plan->kind == KIND_PLAYER);
}

const Tuning *tuning_of(PerchContext *context, PerchEntity entity) {
    return tuning_for(context, level_of(context), entity,
                      perch_entity_kind(perch_world(context), entity) == KIND_PLAYER);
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
    Ground ground = {-1};
    if (!level_of(context)->has_surfaces) {
        return ground;
    }
    PerchWorld *world = perch_world(context);
    PerchBox box = perch_entity_box(world, entity);
    PerchHit hit;
    if (!(perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW) ||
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

// Holds a fall to the speed that the air, an updraft or water allows.
static void brake(const Actor *actor, const Tuning *tuning, float fastest) {
    float rate = perch_tick_rate(actor->context);
    float pull = perch_body(actor->world, actor->entity).acceleration.y / rate; // The move adds it.
    PerchVec2 velocity = perch_body_velocity(actor->world, actor->entity);
    // Water takes a dive's speed over a few ticks.
    float most = tuning->updraft > 0
                     ? perch_max(velocity.y - pull - USUAL_GRAVITY * 1.5f * tuning->scale / rate,
                                 -tuning->updraft - pull)
                     : perch_max(fastest - pull, tuning->water ? velocity.y * 0.75f : -fastest);
    if (most < velocity.y) {
        perch_body_set_velocity(actor->world, actor->entity, (PerchVec2){velocity.x, most});
    }
}

void surroundings_carry(const Actor *actor, const Tuning *tuning) {
    PerchContext *context = actor->context;
    float fastest = tuning->water ? tuning->sink_speed : tuning->fall_speed;
    if (tuning->updraft > 0 || fastest > 0) {
        brake(actor, tuning, fastest);
    }
    float drift = actor->level->has_surfaces ? ground_under(context, actor->entity).conveyor : 0;
    drift +=
        tuning->wind + (actor->plan->kind == KIND_PLAYER ? state_of(context)->player.drift : 0);
    if (drift != 0) {
        perch_body_shift(actor->world, actor->entity,
                         (PerchVec2){drift / perch_tick_rate(context), 0});
    }
}
