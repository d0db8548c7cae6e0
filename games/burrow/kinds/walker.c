// It walks to the left and back, and turns at walls and ledges.
#include "enemy.h"

// A box rests on a slope with one corner, so the ground may be far under the other.
static bool faces_ledge(PerchWorld *world, PerchBox box, int heading) {
    PerchBox near = {heading < 0 ? box.x - 1 : box.x + box.width, box.y + box.height - 1, 1, 3};
    PerchBox far = {near.x, near.y, 1, box.width + 4};
    return !perch_world_find(world, near, PERCH_FLOORS, NULL) &&
           !perch_world_find(world, far, PERCH_SLOPE, NULL) &&
           !(perch_world_find(world, (PerchBox){box.x, near.y, box.width, far.height}, PERCH_SLOPE,
                              NULL) &&
             perch_world_find(world, far, PERCH_FLOORS, NULL));
}

static void roam(const Actor *actor, const Tuning *tuning) {
    PerchWorld *world = actor->world;
    PerchEntity entity = actor->entity;
    Thing *thing = actor->thing;
    perch_body_set(world, entity, thing_body(thing, tuning));
    unsigned contacts = perch_body_contacts(world, entity);
    bool stands = contacts & PERCH_CONTACT_BELOW;
    PerchBox box = perch_entity_box(world, entity);
    float from_home = perch_entity_position(world, entity).x - thing->home.x;
    float speed = tuning->walker_speed;
    if (is_at_end(thing, from_home, tuning->walker_range) || faces_wall(thing, contacts) ||
        (stands && faces_ledge(world, box, thing->heading))) {
        thing->heading = (int8_t)-thing->heading;
        speed =
            stands && faces_ledge(world, box, thing->heading) ? 0 : speed; // It has nowhere to go.
    }
    speed = speed_within(actor->context, thing, from_home, speed, tuning->walker_range);
    perch_body_set_velocity(world, entity,
                            (PerchVec2){speed, perch_body_velocity(world, entity).y});
    if (speed != 0) {
        thing_face(world, entity, thing, thing->heading);
    }
}

const Behaviour WALKER_BEHAVIOUR = {
    "walker",
    "opossum",
    "walker_speed, walker_range, " ENEMY_PROPERTIES,
    .speed = "walker_speed",
    .range = "walker_range",
    .traits = ENEMY_TRAITS | FALLS,
    .image = IMAGE_WALKER,
    .box = {14, 12},
    .frame = {24, 24},
    .clip = "walk",
    .depth = 2,
    .act = enemy_animate,
    .roam = roam,
    .touch = enemy_touch,
};
