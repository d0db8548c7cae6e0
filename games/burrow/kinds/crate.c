// It falls, is pushed, and presses plates.
#include "../rules.h"

#include <math.h>

static void set_up(PerchContext *context, PerchEntity entity) {
    const float(*places)[2] = (const float(*)[2])state_of(context)->mark.crates;
    int index = plan_of(context, entity)->crate;
    if (progress_checkpoint(context) && index < MOST_CRATES && thing_roams(context, entity)) {
        perch_entity_set_position(perch_world(context), entity,
                                  (PerchVec2){places[index][0], places[index][1]});
    }
}

bool crate_is_parked(PerchContext *context, PerchEntity entity) {
    const PerchWorld *world = perch_world(context);
    PerchEntity under = perch_body_carrier(world, entity);
    if (under && perch_entity_kind(world, under) == KIND_CRATE) {
        return crate_is_parked(context, under);
    }
    return !thing_of(context, entity)->is_absent &&
           !(under && plan_of(context, under)->path.length > 0);
}

// -1 or 1 if the hero walks against its side, else 0.
static int push_on(PerchContext *context, PerchEntity entity) {
    PerchBox hero = box_of(context, hero_of(context));
    PerchBox box = box_of(context, entity);
    int heading = thing_of(context, hero_of(context))->heading > 0 ? 1 : -1;
    float gap = heading > 0 ? box.x - hero.x - hero.width : hero.x - box.x - box.width;
    bool walks = perch_machine_state(context, hero_of(context)) == PLAYER_WALK;
    return walks && fabsf(gap) < 0.125f && hero.y < box.y + box.height &&
                   hero.y + hero.height > box.y + 0.125f
               ? heading
               : 0;
}

// It moves before the hero, who is then stopped by it just where it has gone.
static void roam(const Actor *actor, const Tuning *tuning) {
    PerchContext *context = actor->context;
    PerchWorld *world = actor->world;
    PerchEntity entity = actor->entity;
    Thing *thing = actor->thing;
    PerchVec2 velocity = perch_body_velocity(world, entity);
    bool rests = perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW;
    int push = rests || !thing->falls ? push_on(context, entity) : 0;
    float slide = rests ? ground_under(context, entity).friction : 0;
    velocity.x = push ? (float)push * tuning->push_speed : velocity.x * perch_max(slide, 0);
    velocity.x = fabsf(velocity.x) < scaled(context, 2) ? 0 : velocity.x;
    if (push) {
        PerchVec2 hero = perch_body_velocity(world, hero_of(context));
        perch_body_set_velocity(world, hero_of(context), (PerchVec2){velocity.x * 1.01f, hero.y});
    }
    if (!thing->falls) {
        perch_body_set(world, entity, (PerchBody){.weightless = true});
    }
    perch_body_set_velocity(world, entity, velocity);
    if (rests && thing->timer > ticks_in(context, 0.1f)) {
        rules_sound_in_view(context, entity, "land", SOUND_CRATE);
        rules_announce(context, "land", entity);
    }
    thing->timer = rests || !thing->falls ? 0 : thing->timer + 1;
}

const Behaviour CRATE_BEHAVIOUR = {
    "crate",
    .properties = "push_speed, solid, friction, conveyor",
    .traits = FALLS | IS_SOLID | WEIGHS | IS_COMMON | COMES_BACK,
    .image = IMAGE_CRATE,
    .box = {16, 16},
    .frame = {16, 16},
    .cover = COVER_REPEAT,
    .depth = 1,
    .set_up = set_up,
    .roam = roam,
};
