// It flies up and back, through anything, and watches the hero.
#include "enemy.h"

static void roam(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, entity);
    PerchBody body = thing_body(context, entity);
    PerchVec2 position = perch_entity_position(world, entity);
    PerchEntity player = hero_of(context);
    body.ghost = !thing->falls;
    perch_body_set(world, entity, body);
    thing_face(world, entity, perch_entity_position(world, player).x > position.x ? 1 : -1);
    if (thing->falls) {
        return;
    }
    const Tuning *tuning = tuning_of(context, entity);
    if (is_at_end(thing, position.y - thing->home.y, tuning->flyer_range)) {
        thing->heading = (int8_t)-thing->heading;
    }
    float speed = speed_within(context, thing, position.y - thing->home.y, tuning->flyer_speed,
                               tuning->flyer_range);
    perch_body_set_velocity(world, entity, (PerchVec2){0, speed});
}

const Behaviour FLYER_BEHAVIOUR = {
    "flyer",
    "eagle",
    "flyer_speed, flyer_range, " ENEMY_PROPERTIES,
    .speed = "flyer_speed",
    .range = "flyer_range",
    .traits = ENEMY_TRAITS,
    .image = IMAGE_FLYER,
    .box = {14, 12},
    .frame = {24, 24},
    .clip = "fly",
    .depth = 2,
    .act = enemy_animate,
    .roam = roam,
    .touch = enemy_touch,
};
