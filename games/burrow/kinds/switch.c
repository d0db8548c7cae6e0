// A lever or a plate. A zone sends by the same rules.
#include "../rules.h"

void switch_prepare(PerchContext *context, PerchEntity entity, Plan *plan) {
    plan->mode = (Mode)property_choice(context, plan->object, "mode", "once, toggle, plate",
                                       plan->kind == KIND_ZONE ? MODE_PLATE : MODE_ONCE);
    plan->seconds = property_seconds(context, plan->object, "seconds");
    plan->latches = plan->mode != MODE_PLATE && !(plan->seconds > 0);
}

// The toggles of one signal turn together, as the switches of a staircase's light do, unless
// something counts them.
static void toggle(PerchContext *context, PerchEntity entity, bool is_on) {
    const Plan *own = plan_of(context, entity);
    const Level *level = level_of(context);
    signals_send(context, entity, is_on);
    if (!own->send_count || level->signals[own->sends[0]].most_needed > 1) {
        return;
    }
    EACH_IN_ROLL(other, context, level->busy) {
        const Plan *plan = plan_of(context, other);
        if (plan->mode == MODE_TOGGLE && plan->send_count && plan->sends[0] == own->sends[0]) {
            signals_send(context, other, is_on);
            thing_of(context, other)->timer = is_on ? ticks_in(context, plan->seconds) : 0;
        }
    }
}

void switch_work(PerchContext *context, PerchEntity entity, bool is_pressed) {
    const Plan *plan = plan_of(context, entity);
    Thing *thing = thing_of(context, entity);
    bool is_on = signals_is_done(context, entity);
    bool turns = plan->mode == MODE_TOGGLE && is_pressed && !thing->is_pressed;
    thing->is_pressed = is_pressed;
    thing->is_touched = false;
    if (turns || (is_pressed && plan->mode != MODE_TOGGLE)) {
        is_on = !(turns && is_on);
        thing->timer = is_on ? ticks_in(context, plan->seconds) : 0;
    } else if (thing->timer) {
        is_on = --thing->timer;
    } else if (!plan->latches) {
        is_on = false;
    }
    (turns ? toggle : signals_send)(context, entity, is_on);
}

static void show(PerchContext *context, PerchEntity entity) {
    static const char *const CLIPS[2][2] = {{"idle", "on"}, {"plate", "pressed"}};
    bool is_on = signals_is_done(context, entity);
    if (!perch_clip_play(perch_world(context), entity,
                         CLIPS[plan_of(context, entity)->mode == MODE_PLATE][is_on])) {
        thing_play(perch_world(context), entity, CLIPS[0][is_on]);
    }
}

static bool is_pressed(PerchContext *context, PerchEntity entity) {
    PerchWorld *world = perch_world(context);
    PerchBox box = box_of(context, entity);
    if (thing_of(context, entity)->is_absent) {
        return false;
    }
    if (plan_of(context, entity)->mode != MODE_PLATE) {
        return thing_of(context, entity)->is_touched;
    }
    float height = perch_min(box.height, scaled(context, 4));
    return perch_entity_in_area(world,
                                (PerchBox){box.x, box.y + box.height - height, box.width, height},
                                LAYER_WEIGHTS, 0) ||
           (box.height > scaled(context, 16) && perch_entity_in_area(world, box, LAYER_WEIGHTS, 0));
}

void switch_settle(PerchContext *context, PerchEntity entity) {
    const Plan *plan = plan_of(context, entity);
    Thing *thing = thing_of(context, entity);
    thing->is_touched = !thing->is_absent && perch_box_overlaps(box_of(context, entity),
                                                                box_of(context, hero_of(context)));
    thing->is_pressed = plan->kind == KIND_ZONE ? thing->is_touched : is_pressed(context, entity);
    if (plan->mode == MODE_PLATE) {
        signals_send(context, entity, thing->is_pressed);
    }
}

static void act(const Actor *actor) {
    PerchContext *context = actor->context;
    PerchEntity entity = actor->entity;
    const Thing *thing = actor->thing;
    bool was_on = signals_is_done(context, entity);
    int beat = ticks_in(context, thing->timer > ticks_in(context, 1.5f) ? 0.5f : 0.25f);
    switch_work(context, entity, is_pressed(context, entity));
    show(context, entity);
    if (signals_is_done(context, entity) != was_on) {
        rules_sound_in_view(context, entity, "touch", SOUND_SWITCH);
    } else if (thing->timer && !thing->is_pressed && thing->timer % (1 + beat) == 0) {
        perch_emit_sound(context, SOUND_TICK);
    }
}

static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    thing_of(context, entity)->is_touched = true;
}

const Behaviour SWITCH_BEHAVIOUR = {
    "switch",
    .properties = "mode, seconds",
    .traits = CAN_SEND | IS_TINTED | IS_COMMON,
    .image = IMAGE_SWITCH,
    .box = {14, 12},
    .frame = {16, 16},
    .prepare = switch_prepare,
    .set_up = show,
    .settle = switch_settle,
    .act = act,
    .touch = touch,
};
