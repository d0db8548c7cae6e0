// Walkers, flyers and hoppers. Each keeps between its home and its range before that.
#include "rules.h"

// The speed that heads on along one axis and stops exactly at the end of the range.
static float speed_within(PerchContext *context, const Thing *thing, float from_home, float speed,
                          float range) {
    float room = thing->heading < 0 ? from_home + range : -from_home;
    return (float)thing->heading * perch_clamp(room * perch_tick_rate(context), 0, speed);
}

static bool is_at_end(const Thing *thing, float from_home, float range) {
    const float near_enough = 1.0f / 64;
    return (thing->heading < 0 ? from_home + range : -from_home) < near_enough;
}

static bool faces_wall(const PerchWorld *world, PerchEntity entity, const Thing *thing) {
    return perch_body_contacts(world, entity) &
           (thing->heading < 0 ? PERCH_CONTACT_LEFT : PERCH_CONTACT_RIGHT);
}

// A box rests on a slope with one corner, so the ground may be far under the other.
static bool faces_ledge(PerchWorld *world, PerchEntity entity, const Thing *thing) {
    unsigned contacts = perch_body_contacts(world, entity);
    PerchBox box = perch_entity_box(world, entity);
    PerchBox near = {thing->heading < 0 ? box.x - 1 : box.x + box.width, box.y + box.height - 1, 1,
                     3};
    PerchBox far = {near.x, near.y, 1, box.width + 4};
    return contacts & PERCH_CONTACT_BELOW && !perch_world_find(world, near, PERCH_FLOORS, NULL) &&
           !perch_world_find(world, far, PERCH_SLOPE, NULL) &&
           !(perch_world_find(world, (PerchBox){box.x, near.y, box.width, far.height}, PERCH_SLOPE,
                              NULL) &&
             perch_world_find(world, far, PERCH_FLOORS, NULL));
}

void walker_act(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, entity);
    perch_body_set(world, entity, thing_body(context, entity));
    const Tuning *tuning = tuning_of(context, entity);
    float from_home = perch_entity_position(world, entity).x - thing->home.x;
    float speed = tuning->walker_speed;
    if (is_at_end(thing, from_home, tuning->walker_range) || faces_wall(world, entity, thing) ||
        faces_ledge(world, entity, thing)) {
        thing->heading = -thing->heading;
        speed = faces_ledge(world, entity, thing) ? 0 : speed; // It has nowhere to go.
    }
    speed = speed_within(context, thing, from_home, speed, tuning->walker_range);
    perch_body_set_velocity(world, entity,
                            (PerchVec2){speed, perch_body_velocity(world, entity).y});
    if (speed != 0) {
        thing_face(world, entity, thing->heading);
    }
}

void flyer_act(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, entity);
    PerchBody body = thing_body(context, entity);
    PerchVec2 position = perch_entity_position(world, entity);
    PerchEntity player = ((const State *)perch_state(context))->player.entity;
    body.ghost = !thing->falls;
    perch_body_set(world, entity, body);
    thing_face(world, entity, perch_entity_position(world, player).x > position.x ? 1 : -1);
    if (thing->falls) {
        return;
    }
    const Tuning *tuning = tuning_of(context, entity);
    if (is_at_end(thing, position.y - thing->home.y, tuning->flyer_range)) {
        thing->heading = -thing->heading;
    }
    float speed = speed_within(context, thing, position.y - thing->home.y, tuning->flyer_speed,
                               tuning->flyer_range);
    perch_body_set_velocity(world, entity, (PerchVec2){0, speed});
}

static void sit_enter(PerchContext *context, PerchEntity entity) {
    perch_body_set_velocity(perch_world(context), entity, (PerchVec2){0});
    perch_clip_play(perch_world(context), entity, "idle");
}

static void leap_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    const Thing *thing = perch_entity_data(world, entity);
    perch_body_set(world, entity, thing_body(context, entity));
    const Tuning *tuning = tuning_of(context, entity);
    PerchVec2 velocity = perch_body_velocity(world, entity);
    velocity.x =
        speed_within(context, thing, perch_entity_position(world, entity).x - thing->home.x,
                     tuning->hopper_speed, tuning->hopper_range);
    perch_body_set_velocity(world, entity, velocity);
    thing_play(world, entity, velocity.y < 0 ? "jump" : "fall");
}

static bool is_in_view(PerchContext *context, PerchEntity entity) {
    PerchVec2 corner =
        perch_follower_camera(context, &((const State *)perch_state(context))->camera).position;
    PerchVec2 view = perch_view_size(context);
    return perch_box_overlaps((PerchBox){corner.x, corner.y, view.x, view.y},
                              perch_entity_box(perch_world(context), entity));
}

static void sit_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, entity);
    perch_body_set(world, entity, thing_body(context, entity));
    const Tuning *tuning = tuning_of(context, entity);
    if (is_at_end(thing, perch_entity_position(world, entity).x - thing->home.x,
                  tuning->hopper_range) &&
        tuning->hopper_range > 0) {
        thing->heading = -thing->heading;
    }
    thing_face(world, entity, thing->heading); // So that the player sees which way it will go.
    if (perch_machine_ticks(context, entity) <= ticks_in(context, tuning->hopper_wait) ||
        !(perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW)) {
        return;
    }
    perch_body_set_velocity(world, entity, (PerchVec2){0, -tuning->hopper_lift});
    perch_machine_change(context, entity, HOPPER_LEAP);
    leap_input(context, entity);
    if (is_in_view(context, entity)) {
        perch_emit_entity_sound(context, entity, "cry", SOUND_HOP);
    }
}

static void leap_update(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, entity);
    if (perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW) {
        thing->heading = faces_wall(world, entity, thing) ? -thing->heading : thing->heading;
        perch_machine_change(context, entity, HOPPER_SIT);
    }
}

const PerchMachineState HOPPER_STATES[] = {
    [HOPPER_SIT] = {"sit", sit_enter, NULL, sit_input},
    [HOPPER_LEAP] = {"leap", NULL, NULL, leap_input, leap_update},
};
