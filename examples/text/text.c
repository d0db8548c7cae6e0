// Text: size, colour, outline, alignment, and wrapping in a panel that is measured to fit.
// For another font, list a .ttf among the assets and give the style `.font = perch_font(...)`.
#include <perch/perch.h>

enum { NARROWER, WIDER, ALIGN };
static const PerchAction actions[] = {
    {"narrower", "left, pad_left"}, {"wider", "right, pad_right"}, {"align", "space, pad_south"}};

static const char STORY[] = "The fox set out at dawn. «¡Buenos días!» said the crow. "
                            "“Grüß dich”, said the fox, and asked about the crème brûlée.";
static const char *const ALIGN_NAMES[] = {"left", "centre", "right"};

typedef struct State {
    float width;
    int align;
} State;

static void start(PerchContext *context) {
    *(State *)perch_state(context) = (State){.width = 220};
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    int growth = perch_held(context, WIDER) - perch_held(context, NARROWER);
    state->width = perch_clamp(state->width + 2 * (float)growth, 110, 290);
    state->align = (state->align + perch_pressed(context, ALIGN)) % 3;
}

static PerchTextStyle story_style(const State *state) {
    return (PerchTextStyle){.align = (PerchAlign)state->align, .wrap_width = state->width};
}

static void draw(PerchContext *context) {
    const State *state = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    perch_draw_clear(canvas, PERCH_RGB(0x3b5dc9));
    perch_draw_text(canvas, "★ A Fable ★", (PerchVec2){160, 6},
                    &(PerchTextStyle){.scale = 3,
                                      .color = PERCH_RGB(0xffcd75),
                                      .outline = PERCH_RGB(0x1a1c2c),
                                      .align = PERCH_ALIGN_CENTER});

    PerchTextStyle style = story_style(state);
    PerchBox page =
        perch_box_around((PerchVec2){160, 102}, state->width, perch_text_size(STORY, &style).y);
    perch_hud_panel(context, (PerchBox){page.x - 8, page.y - 6, page.width + 16, page.height + 12});
    // The position is each line's left end, middle or right end, as the alignment says.
    float x = page.x + page.width * (float)state->align / 2;
    perch_draw_text(canvas, STORY, (PerchVec2){x, page.y}, &style);

    float pulse = 0.3f + 0.3f * perch_sin((float)perch_tick(context) / 15);
    perch_draw_text(canvas, "Left, Right: the width    Space: the alignment", (PerchVec2){160, 164},
                    &(PerchTextStyle){.transparency = pulse, .align = PERCH_ALIGN_CENTER});
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    PerchTextStyle style = story_style(state);
    PerchVec2 size = perch_text_size(STORY, &style);
    perch_observe_word(context, "align", ALIGN_NAMES[state->align]);
    perch_observe_number(context, "width", size.x);
    perch_observe_number(context, "height", size.y);
}

PERCH_GAME(.name = "text", .state_size = sizeof(State), .start = start, .step = step, .draw = draw,
           .observe = observe, .actions = PERCH_TABLE(actions));
