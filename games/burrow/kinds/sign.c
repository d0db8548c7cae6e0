// It shows its text.
#include "../rules.h"

static void prepare(PerchContext *context, PerchEntity entity, Plan *plan) {
    const char *text = perch_property_text(plan->object->properties, "text", "");
    text_check(context, plan->object, text);
    if (!text[0] && !plan->story) {
        perch_level_fault(context, plan->object,
                          "this sign is blank: it needs a \"text\" property");
    }
}

static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    sign_show(context, entity, touch);
    if (touch.began) {
        perch_emit_entity_sound(context, entity, "touch", SOUND_SIGN);
    }
}

void sign_show(PerchContext *context, PerchEntity entity, Touch touch) {
    State *state = state_of(context);
    if (property_said(plan_of(context, entity)->object->properties, "text")) {
        state->sign = entity;
        state->sign_turns = touch.began ? 0 : state->sign_turns + perch_pressed(context, ACTION_UP);
    }
}

const Behaviour SIGN_BEHAVIOUR = {
    "sign",          .properties = "text", .image = IMAGE_SIGN,
    .box = {16, 16}, .frame = {16, 16},    .prepare = prepare,
    .touch = touch,
};
