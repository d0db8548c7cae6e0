#include <perch/perch.h>

enum { LEFT, RIGHT, UP, DOWN };
static const PerchAction actions[] = {{"left", "left, a, stick_left"},
                                      {"right", "right, d, stick_right"},
                                      {"up", "up, w, stick_up"},
                                      {"down", "down, s, stick_down"}};
static const PerchAsset assets[] = {{.file = "hero.png"}};

static void start(PerchContext *context) {
    *(PerchVec2 *)perch_state(context) = (PerchVec2){152, 82};
}

static void step(PerchContext *context) {
    PerchVec2 *hero = perch_state(context);
    hero->x += 2.0f * (float)(perch_held(context, RIGHT) - perch_held(context, LEFT));
    hero->y += 2.0f * (float)(perch_held(context, DOWN) - perch_held(context, UP));
}

static void draw(PerchContext *context) {
    const PerchVec2 *before = perch_previous_state(context);
    const PerchVec2 *now = perch_state(context);
    perch_draw_clear(perch_canvas(context), PERCH_RGB(0x1d2b53));
    perch_draw_image(perch_canvas(context), perch_image(context, 0),
                     perch_vec2_lerp(*before, *now, perch_blend(context)));
}

static void observe(PerchContext *context) {
    const PerchVec2 *hero = perch_state(context);
    perch_observe_number(context, "x", hero->x);
    perch_observe_number(context, "y", hero->y);
}

PERCH_GAME(.name = "minimal", .state_size = sizeof(PerchVec2), .start = start, .step = step,
           .draw = draw, .observe = observe, .actions = PERCH_TABLE(actions),
           .assets = PERCH_TABLE(assets));
