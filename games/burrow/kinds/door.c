// Solid until its needs are met. The shared rules see to it that it closes on nobody.
#include "../rules.h"

static bool is_there(PerchContext *context, PerchEntity entity, bool works) {
    return !works;
}

// Its timer says whether it was open.
static void set_up(PerchContext *context, PerchEntity entity) {
    Thing *thing = thing_of(context, entity);
    thing->timer = thing->is_absent;
    perch_clip_play(perch_world(context), entity, thing->is_absent ? "open" : "idle");
}

static void act(const Actor *actor) {
    const Thing *thing = actor->thing;
    if (thing->timer != thing->is_absent) {
        set_up(actor->context, actor->entity);
        rules_sound_in_view(actor->context, actor->entity, "touch", SOUND_DOOR);
    }
}

const Behaviour DOOR_BEHAVIOUR = {
    "door",
    .properties = "solid, one_way, unisolid, friction, conveyor",
    .traits = IS_SOLID | IS_TINTED | IS_COMMON | LOCKS,
    .image = IMAGE_DOOR,
    .box = {16, 32},
    .frame = {16, 32},
    .cover = COVER_REPEAT,
    .absent_clip = "open",
    .depth = 1,
    .set_up = set_up,
    .act = act,
    .is_there = is_there,
};
