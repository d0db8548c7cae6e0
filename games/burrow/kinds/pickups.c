// Gems, fruit and keys.
#include "../rules.h"

void pickup_announce(PerchContext *context, PerchEntity entity, int amount, int sound) {
    perch_emit(context,
               (PerchEvent){PERCH_EVENT_COLLECTED, behaviour_of(perch_world(context), entity)->name,
                            .amount = (float)amount, .box = box_of(context, entity),
                            .entity = entity});
    perch_emit_entity_sound(context, entity, "collect", sound);
}

static void take_gem(PerchContext *context, PerchEntity entity, Touch touch) {
    int points = tuning_of(context, entity)->gem_points;
    rules_add_points(context, points, plan_of(context, entity)->keeps);
    pickup_announce(context, entity, points, SOUND_GEM);
    thing_take(context, entity);
}

static void take_fruit(PerchContext *context, PerchEntity entity, Touch touch) {
    int healing = tuning_of(context, entity)->fruit_healing;
    perch_health_heal(perch_world(context), touch.player, healing);
    pickup_announce(context, entity, healing, SOUND_FRUIT);
    thing_take(context, entity);
}

static void take_key(PerchContext *context, PerchEntity entity, Touch touch) {
    pickup_announce(context, entity, 1, SOUND_KEY);
    thing_take(context, entity);
}

const Behaviour GEM_BEHAVIOUR = {
    "gem",
    .properties = "gem_points",
    .traits = IS_ITEM | CAN_SEND,
    .image = IMAGE_GEM,
    .box = {12, 12},
    .frame = {16, 16},
    .depth = 1,
    .touch = take_gem,
};

const Behaviour FRUIT_BEHAVIOUR = {
    "fruit",
    .properties = "fruit_healing",
    .traits = IS_ITEM | CAN_SEND,
    .image = IMAGE_FRUIT,
    .box = {12, 12},
    .frame = {16, 16},
    .depth = 1,
    .touch = take_fruit,
};

const Behaviour KEY_BEHAVIOUR = {
    "key",
    .traits = IS_ITEM | CAN_SEND | IS_TINTED | IS_COMMON | COMES_BACK,
    .image = IMAGE_KEY,
    .box = {12, 12},
    .frame = {16, 16},
    .depth = 1,
    .touch = take_key,
};
