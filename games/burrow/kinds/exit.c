// Exits and wins. While its needs are unmet, one is locked.
#include "../draw.h"

static void prepare_win(PerchContext *context, PerchEntity entity, Plan *plan) {
    PerchProperties properties = plan->object->properties;
    plan->wants_press = perch_property_bool(properties, "press", false);
    text_check(context, plan->object, perch_property_text(properties, "text", ""));
}

static void prepare_exit(PerchContext *context, PerchEntity entity, Plan *plan) {
    prepare_win(context, entity, plan);
    plan->exit = perch_level_exit(context, plan->object, "map");
    plan->leads_to = level_id(plan->exit);
}

static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    State *state = state_of(context);
    const Plan *plan = plan_of(context, entity);
    bool tries = plan->wants_press ? perch_pressed(context, ACTION_UP) : touch.began;
    if (plan->kind == KIND_EXIT && !(plan->need_count && thing_of(context, entity)->works)) {
        sign_show(context, entity, touch);
    }
    if (thing_of(context, entity)->works) {
        state->exit = !state->exit && (tries || !plan->wants_press) ? entity : state->exit;
    } else if (tries) {
        perch_emit_entity_sound(context, entity, "locked", SOUND_LOCKED);
    }
}

void exit_leave(PerchContext *context, PerchEntity entity) {
    const Plan *plan = plan_of(context, entity);
    progress_finish(context);
    perch_emit_entity_sound(context, entity, "touch", plan->exit ? SOUND_EXIT : SOUND_WIN);
    if (plan->exit) {
        perch_emit_level(context, plan->exit);
    } else {
        rules_end(context, PHASE_WON);
    }
}

static void draw(PerchContext *context, PerchEntity entity) {
    const Plan *plan = plan_of(context, entity);
    const PerchImage *lock = perch_image(context, IMAGE_LOCK);
    float size = scaled(context, 16);
    if (!thing_of(context, entity)->works) {
        perch_draw_sprite(
            perch_canvas(context), lock, perch_image_rect(lock),
            perch_box_around(perch_box_center(shown_box(context, entity)), size, size),
            &(PerchStyle){.tint = plan->tint});
    }
}

const Behaviour EXIT_BEHAVIOUR = {
    "exit",
    .properties = "map, press, title, text",
    .traits = IS_GOAL | LOCKS,
    .image = IMAGE_EXIT,
    .box = {16, 24},
    .frame = {32, 32},
    .cover = COVER_NONE,
    .prepare = prepare_exit,
    .touch = touch,
    .draw = draw,
};

const Behaviour WIN_BEHAVIOUR = {
    "win",
    .properties = "press, title, text",
    .traits = IS_GOAL | LOCKS,
    .image = IMAGE_WIN,
    .box = {24, 32},
    .frame = {48, 48},
    .cover = COVER_NONE,
    .prepare = prepare_win,
    .touch = touch,
    .draw = draw,
};
