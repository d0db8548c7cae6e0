// The title, the help, and the menu after a win.
#include "draw.h"

#include <stdio.h>

void draw_title(PerchContext *context) {
    const PerchImage *logo = perch_image(context, IMAGE_LOGO);
    const State *state = perch_state(context);
    PerchVec2 view = screen_begin(context);
    char best[32];
    perch_draw_image(perch_canvas(context), logo,
                     (PerchVec2){(view.x - (float)perch_image_rect(logo).width) / 2, 12});
    if (state->best) {
        snprintf(best, sizeof best, "Best %d", state->best);
        draw_caption(context, best, (PerchVec2){view.x / 2, 72}, 1, GOLD);
    }
}

typedef struct Tip {
    int image;
    PerchRect source;
    const char *text;
} Tip;

static void draw_help(PerchContext *context) {
    static const char *const KEYS[][2] = {
        {"{left} / {right}", "Run"},         {"{jump}", "Jump; hold to go higher"},
        {"{up} / {down}", "Climb a ladder"}, {"{down} + {jump}", "Drop through a ledge"},
        {"{dash}", "Dash, once you can"},
    };
    static const Tip TIPS[] = {
        {IMAGE_WALKER, {0, 6, 24, 18}, "Stomp on top"},    {IMAGE_GEM, {0, 0, 16, 16}, "Points"},
        {IMAGE_FRUIT, {0, 0, 16, 16}, "A heart"},          {IMAGE_SPRING, {0, 0, 16, 16}, "Bounce"},
        {IMAGE_CHECKPOINT, {0, 32, 16, 32}, "Retry here"},
    };
    PerchCanvas *canvas = perch_canvas(context);
    PerchTextStyle keys = {.color = RED, .align = PERCH_ALIGN_RIGHT};
    PerchTextStyle words = {.color = BROWN};
    float middle = screen_begin(context).x / 2;
    perch_hud_panel(context, screen_box(context, (PerchBox){middle - 170, 12, 340, 160}));
    perch_draw_text(
        canvas, "How to play", (PerchVec2){middle, 20},
        &(PerchTextStyle){.scale = 2, .color = words.color, .align = PERCH_ALIGN_CENTER});
    for (int i = 0; i < 5; i++) {
        char line[96];
        fill_in_keys(context, KEYS[i][0], line, sizeof line);
        perch_draw_text(canvas, line, (PerchVec2){middle - 16, 46 + 13 * (float)i}, &keys);
        perch_draw_text(canvas, KEYS[i][1], (PerchVec2){middle - 4, 46 + 13 * (float)i}, &words);
    }
    words.align = PERCH_ALIGN_CENTER;
    for (int i = 0; i < 5; i++) {
        PerchRect source = TIPS[i].source;
        float x = middle + 64 * (float)(i - 2);
        perch_draw_part(canvas, perch_image(context, TIPS[i].image), source,
                        (PerchVec2){x - (float)source.width / 2, 146 - (float)source.height});
        perch_draw_text(canvas, TIPS[i].text, (PerchVec2){x, 151}, &words);
    }
}

const PerchScene HELP_SCENE[] = {{"Help", .draw = draw_help, .height_share = 0.89f}};

static void won_menu(PerchMenu *menu) {
    if (perch_menu_button(menu, "Play again")) {
        perch_menu_restart(menu);
    }
    perch_menu_level_select(menu);
    if (perch_menu_button(menu, "Title screen")) {
        perch_menu_title(menu);
    }
    if (perch_menu_button(menu, "Quit")) {
        perch_menu_quit(menu);
    }
}

const PerchScene WON_SCENE = {.menu = won_menu, .height_share = 0.84f, .lively = true};
