// It sits, and then leaps, to the left and back.
#include "enemy.h"

static void sit_enter(PerchContext *context, PerchEntity entity) {
    perch_body_set_velocity(perch_world(context), entity, (PerchVec2){0});
    perch_clip_play(perch_world(context), entity, "idle");
}

static void leap_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    const Thing *thing = perch_entity_data(world, entity);
    if (!thing_roams(context, entity)) {
        return;
    }
    const Tuning *tuning = tuning_of(context, entity);
    perch_body_set(world, entity, thing_body(thing, tuning));
    PerchVec2 velocity = perch_body_velocity(world, entity);
    velocity.x =
        speed_within(context, thing, perch_entity_position(world, entity).x - thing->home.x,
                     tuning->hopper_speed, tuning->hopper_range);
    perch_body_set_velocity(world, entity, velocity);
    thing_play(world, entity, velocity.y < 0 ? "jump" : "fall");
}

static void sit_input(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, entity);
    if (!thing_roams(context, entity)) {
        return;
    }
    const Tuning *tuning = tuning_of(context, entity);
    perch_body_set(world, entity, thing_body(thing, tuning));
    if (is_at_end(thing, perch_entity_position(world, entity).x - thing->home.x,
                  tuning->hopper_range) &&
        tuning->hopper_range > 0) {
        thing->heading = (int8_t)-thing->heading;
    }
    // So that the player sees which way it will go.
    thing_face(world, entity, thing, thing->heading);
    if (perch_machine_ticks(context, entity) <= ticks_in(context, tuning->hopper_wait) ||
        !(perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW)) {
        return;
    }
    perch_body_set_velocity(world, entity, (PerchVec2){0, -tuning->hopper_lift});
    perch_machine_change(context, entity, HOPPER_LEAP);
    leap_input(context, entity);
    rules_sound_in_view(context, entity, "cry", SOUND_HOP);
}

static void leap_update(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    Thing *thing = perch_entity_data(world, entity);
    unsigned contacts = perch_body_contacts(world, entity);
    if (contacts & PERCH_CONTACT_BELOW) {
        thing->heading = (int8_t)(faces_wall(thing, contacts) ? -thing->heading : thing->heading);
        perch_machine_change(context, entity, HOPPER_SIT);
    }
}

const PerchMachineState HOPPER_STATES[] = {
    [HOPPER_SIT] = {"sit", sit_enter, NULL, sit_input},
    [HOPPER_LEAP] = {"leap", NULL, NULL, leap_input, leap_update},
};

static void set_up(PerchContext *context, PerchEntity entity) {
    perch_machine_start(context, entity, MACHINE_HOPPER, HOPPER_SIT);
}

const Behaviour HOPPER_BEHAVIOUR = {
    "hopper",
    "frog",
    "hopper_wait, hopper_speed, hopper_lift, hopper_range, " ENEMY_PROPERTIES,
    .speed = "hopper_speed",
    .range = "hopper_range",
    .traits = ENEMY_TRAITS | FALLS,
    .image = IMAGE_HOPPER,
    .box = {14, 12},
    .frame = {24, 24},
    .depth = 2,
    .set_up = set_up,
    .act = enemy_animate,
    .touch = enemy_touch,
};
