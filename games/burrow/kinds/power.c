// A pickup whose tunable values hold for the hero. One with `seconds` is back when they are over.
#include "../rules.h"

static void prepare(PerchContext *context, PerchEntity entity, Plan *plan) {
    plan->seconds = property_seconds(context, plan->object, "seconds");
    plan->latches = !(plan->seconds > 0);
    plan->is_for_level = property_choice(context, plan->object, "lasts", "game, level", 0);
    plan->opens_a_way = true;
    for (const PerchOverride *value = plan->overrides;
         value && plan->latches && !plan->is_for_level; value = value->next) {
        perch_level_claim(context, "tunable values on powers that last", (uint32_t)value->tunable,
                          MOST_ABILITIES);
    }
    text_check(context, plan->object, perch_property_text(plan->object->properties, "text", ""));
    if (!plan->overrides && !property_said(plan->object->properties, "sends")) {
        perch_level_flaw(context, plan->object,
                         "it gives nothing: set a tunable value on it, such as air_jumps");
    }
}

static void act(const Actor *actor) {
    Thing *thing = actor->thing;
    if (thing->timer && !--thing->timer) {
        signals_send(actor->context, actor->entity, false);
    }
}

static bool is_there(PerchContext *context, PerchEntity entity, bool works) {
    return works && !thing_of(context, entity)->timer;
}

static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    State *state = state_of(context);
    const Plan *plan = plan_of(context, entity);
    pickup_announce(context, entity, 1, SOUND_POWER);
    player_refresh(context);
    sign_show(context, entity, touch);
    if (!plan->latches) {
        thing_of(context, entity)->timer = 1 + ticks_in(context, plan->seconds);
        signals_send(context, entity, true);
        thing_appear(context, entity, false);
        return;
    }
    progress_add_power(state, perch_entity_origin(perch_world(context), entity));
    progress_learn(state, plan->keeps && !plan->is_for_level ? plan->overrides : NULL);
    thing_take(context, entity);
}

const Behaviour POWER_BEHAVIOUR = {
    "power",
    .properties = "seconds, lasts, text",
    .traits = IS_ITEM | CAN_SEND | IS_COMMON | COMES_BACK,
    .image = IMAGE_POWER,
    .box = {12, 12},
    .frame = {16, 16},
    .depth = 1,
    .prepare = prepare,
    .act = act,
    .is_there = is_there,
    .touch = touch,
};
