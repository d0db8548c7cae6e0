// An area. Its tunable values hold for whoever is in it: see surroundings.c.
#include "../draw.h"

static void prepare(PerchContext *context, PerchEntity entity, Plan *plan) {
    PerchProperties properties = plan->object->properties;
    switch_prepare(context, entity, plan);
    plan->holds_camera = perch_property_bool(properties, "camera", false);
    text_check(context, plan->object, perch_property_text(properties, "text", ""));
    if (!(plan->object->size.x > 0) && !plan->object->point_count) {
        perch_level_flaw(context, plan->object, "a zone needs an area: draw it as a rectangle");
    }
}

static void act(const Actor *actor) {
    switch_work(actor->context, actor->entity, actor->thing->is_touched);
}

// Of two rooms, the view goes with the one that holds the hero's middle.
static void touch(PerchContext *context, PerchEntity entity, Touch touch) {
    State *state = state_of(context);
    thing_of(context, entity)->is_touched = true;
    sign_show(context, entity, touch);
    if (plan_of(context, entity)->holds_camera &&
        (!state->room || perch_box_contains(box_of(context, entity),
                                            perch_box_center(box_of(context, touch.player))))) {
        state->room = entity;
    }
}

static void draw_water(PerchContext *context, PerchBox box, PerchBox seen) {
    PerchCanvas *canvas = perch_canvas(context);
    float unit = scaled(context, 1);
    float seconds = (float)perch_tick(context) / perch_tick_rate(context);
    perch_draw_box(canvas, seen, (PerchColor){32, 104, 200, 110});
    for (int i = perch_floor(seen.x / (4 * unit)); (float)i * 4 * unit < seen.x + seen.width; i++) {
        float left = perch_max((float)i * 4 * unit, box.x);
        float right = perch_min((float)(i + 1) * 4 * unit, box.x + box.width);
        float wave = (float)perch_round(0.7f * perch_sin((float)i * 0.7f + seconds * 3));
        perch_draw_box(canvas, (PerchBox){left, box.y + wave * unit, right - left, unit},
                       (PerchColor){224, 246, 255, 210});
    }
}

// One streak for each square of a grid that moves with the air.
static void draw_streaks(PerchContext *context, PerchBox seen, PerchVec2 flow) {
    float gap = scaled(context, 28);
    PerchVec2 moved = perch_vec2_scale(flow, 1.5f * (float)(perch_tick(context) % 36000) /
                                                 perch_tick_rate(context));
    PerchVec2 tail = perch_vec2_resize(flow, scaled(context, 7));
    for (int row = perch_floor((seen.y - moved.y) / gap);
         (float)row * gap + moved.y < seen.y + seen.height; row++) {
        for (int column = perch_floor((seen.x - moved.x) / gap);
             (float)column * gap + moved.x < seen.x + seen.width; column++) {
            uint32_t noise = ((uint32_t)row * 7919u + (uint32_t)column) * 2654435761u;
            PerchVec2 at = {((float)column + (float)(noise >> 28) / 16) * gap + moved.x,
                            ((float)row + (float)(noise >> 20 & 15) / 16) * gap + moved.y};
            if (perch_box_contains(seen, at) &&
                perch_box_contains(seen, perch_vec2_add(at, tail))) {
                perch_draw_line(perch_canvas(context), at, perch_vec2_add(at, tail),
                                scaled(context, 1), (PerchColor){255, 255, 255, 150});
            }
        }
    }
}

static void draw(PerchContext *context, PerchEntity entity) {
    const Plan *plan = plan_of(context, entity);
    Tuning own = *(const Tuning *)perch_tuning_with(context, &(Tuning){0}, plan->overrides);
    PerchBox box = shown_box(context, entity);
    PerchBox view = perch_canvas_visible(perch_canvas(context));
    PerchVec2 corner = {perch_max(box.x, view.x), perch_max(box.y, view.y)};
    PerchBox seen = {corner.x, corner.y,
                     perch_min(box.x + box.width, view.x + view.width) - corner.x,
                     perch_min(box.y + box.height, view.y + view.height) - corner.y};
    if (seen.width <= 0 || seen.height <= 0 || plan->object->tile || !plan->object->visible) {
        return;
    }
    if (plan->hurts) {
        perch_draw_box(perch_canvas(context), seen, (PerchColor){255, 72, 40, 110});
    } else if (own.water) {
        draw_water(context, box, seen);
    } else if (own.gravity > 0) {
        perch_draw_box(perch_canvas(context), seen, (PerchColor){196, 120, 255, 44});
    }
    if (own.wind != 0 || own.updraft > 0) {
        draw_streaks(context, seen, (PerchVec2){own.wind, -own.updraft});
    }
}

const Behaviour ZONE_BEHAVIOUR = {
    "zone",
    .properties = "mode, seconds, text, camera",
    .traits = CAN_SEND | IS_COMMON,
    .box = {16, 16},
    .cover = COVER_NONE,
    .depth = 4,
    .prepare = prepare,
    .settle = switch_settle,
    .act = act,
    .touch = touch,
    .draw = draw,
};
