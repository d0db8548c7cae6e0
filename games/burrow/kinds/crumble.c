// A floor that gives way after it is stood on, and comes back. Its timer runs through both.
#include "../rules.h"

static bool has_given_way(PerchContext *context, PerchEntity entity) {
    int timer = thing_of(context, entity)->timer;
    return timer && timer > ticks_in(context, tuning_of(context, entity)->crumble_time);
}

static bool is_there(PerchContext *context, PerchEntity entity, bool works) {
    return works && !has_given_way(context, entity);
}

static bool is_stood_on(PerchContext *context, PerchEntity entity) {
    PerchBox box = box_of(context, entity);
    PerchBox hero = box_of(context, hero_of(context));
    return state_of(context)->player.grounded && !thing_of(context, entity)->is_absent &&
           perch_box_overlaps((PerchBox){hero.x, hero.y + hero.height - 0.125f, hero.width, 0.25f},
                              (PerchBox){box.x, box.y, box.width, 0.125f});
}

static void act(const Actor *actor) {
    PerchContext *context = actor->context;
    PerchEntity entity = actor->entity;
    Thing *thing = actor->thing;
    if (thing->timer) {
        const Tuning *tuning = tuning_of(context, entity);
        int holding = ticks_in(context, tuning->crumble_time);
        int gone = ticks_in(context, tuning->crumble_return);
        if (thing->timer == holding) {
            rules_announce(context, "crumble", entity);
        }
        thing->timer += gone || thing->timer <= holding;
        thing->timer = gone && thing->timer > holding + gone ? 0 : thing->timer;
    } else if (is_stood_on(context, entity)) {
        thing->timer = 1;
        perch_emit_entity_sound(context, entity, "touch", SOUND_CRUMBLE);
    }
    thing_play(actor->world, entity, thing->is_absent ? "gone" : thing->timer ? "shake" : "idle");
}

const Behaviour CRUMBLE_BEHAVIOUR = {
    "crumble",
    .properties = "crumble_time, crumble_return, solid, one_way, unisolid, friction, conveyor",
    .seconds = "crumble_time",
    .traits = IS_SOLID | IS_COMMON,
    .image = IMAGE_CRUMBLE,
    .box = {16, 16},
    .frame = {16, 16},
    .cover = COVER_REPEAT,
    .absent_clip = "gone",
    .depth = 1,
    .act = act,
    .is_there = is_there,
};
