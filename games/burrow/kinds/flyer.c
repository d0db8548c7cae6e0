// It flies up and back, through anything, and watches the hero.
#include "enemy.h"

static void roam(const Actor *actor, const Tuning *tuning) {
    PerchWorld *world = actor->world;
    PerchEntity entity = actor->entity;
    Thing *thing = actor->thing;
    PerchBody body = thing_body(thing, tuning);
    PerchVec2 position = perch_entity_position(world, entity);
    body.ghost = !thing->falls;
    perch_body_set(world, entity, body);
    thing_face(world, entity, thing,
               perch_entity_position(world, hero_of(actor->context)).x > position.x ? 1 : -1);
    if (thing->falls) {
        return;
    }
    if (is_at_end(thing, position.y - thing->home.y, tuning->flyer_range)) {
        thing->heading = (int8_t)-thing->heading;
    }
    float speed = speed_within(actor->context, thing, position.y - thing->home.y,
                               tuning->flyer_speed, tuning->flyer_range);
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
