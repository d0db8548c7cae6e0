// The title, the help, and the menu after a win.
#include "draw.h"

void draw_title(PerchContext *context) {
    const PerchImage *logo = perch_image(context, IMAGE_LOGO);
    const State *state = perch_state(context);
    PerchVec2 view = screen_begin(context);
    const char *name = perch_translate_image(context, IMAGE_LOGO, perch_game.title);
    if (!name) {
        perch_draw_image(perch_canvas(context), logo,
                         (PerchVec2){(view.x - (float)perch_image_rect(logo).width) / 2, 12});
    } else {
        draw_caption(context, name, (PerchVec2){view.x / 2, 22}, 3, INK);
        draw_caption(context, name, (PerchVec2){view.x / 2, 19}, 3, GOLD);
    }
    if (state->best) {
        draw_caption(context, perch_phrase(context, "Best %d", state->best).text,
                     (PerchVec2){view.x / 2, 72}, 1, GOLD);
    }
}

typedef struct Tip {
    int image;
    PerchRect source;
    const char *text;
} Tip;

static void draw_help(PerchContext *context) {
    static const char *const KEYS[][2] = {
        {"{left} / {right}", PERCH_WORDS("Run")},
        {"{jump}", PERCH_WORDS("Jump; hold to go higher")},
        {"{up} / {down}", PERCH_WORDS("Climb a ladder")},
        {"{down} + {jump}", PERCH_WORDS("Drop through a ledge")},
        {"{dash}", PERCH_WORDS("Dash, once you can")},
    };
    static const Tip TIPS[] = {
        {IMAGE_WALKER, {0, 6, 24, 18}, PERCH_WORDS("Stomp on top")},
        {IMAGE_GEM, {0, 0, 16, 16}, PERCH_WORDS("Points")},
        {IMAGE_FRUIT, {0, 0, 16, 16}, PERCH_WORDS("A heart")},
        {IMAGE_SPRING, {0, 0, 16, 16}, PERCH_WORDS("Bounce")},
        {IMAGE_CHECKPOINT, {0, 32, 16, 32}, PERCH_WORDS("Retry here")},
    };
    PerchCanvas *canvas = perch_canvas(context);
    PerchTextStyle keys = {.color = RED, .align = PERCH_ALIGN_RIGHT};
    PerchTextStyle words = {.color = BROWN};
    float middle = screen_begin(context).x / 2;
    perch_hud_panel(context, screen_box(context, (PerchBox){middle - 170, 12, 340, 160}));
    perch_draw_text(
        canvas, perch_translate(context, "How to play"), (PerchVec2){middle, 20},
        &(PerchTextStyle){.scale = 2, .color = words.color, .align = PERCH_ALIGN_CENTER});
    for (int i = 0; i < 5; i++) {
        char line[96];
        fill_in_keys(context, KEYS[i][0], line, sizeof line);
        perch_draw_text(canvas, line, (PerchVec2){middle - 16, 46 + 13 * (float)i}, &keys);
        perch_draw_text(canvas, perch_translate(context, KEYS[i][1]),
                        (PerchVec2){middle - 4, 46 + 13 * (float)i}, &words);
    }
    words.align = PERCH_ALIGN_CENTER;
    for (int i = 0; i < 5; i++) {
        PerchRect source = TIPS[i].source;
        float x = middle + 64 * (float)(i - 2);
        perch_draw_part(canvas, perch_image(context, TIPS[i].image), source,
                        (PerchVec2){x - (float)source.width / 2, 146 - (float)source.height});
        perch_draw_text(canvas, perch_translate(context, TIPS[i].text), (PerchVec2){x, 151},
                        &words);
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
    perch_menu_share(menu);
    if (perch_menu_button(menu, "Quit")) {
        perch_menu_quit(menu);
    }
}

const PerchScene WON_SCENE = {.menu = won_menu, .height_share = 0.84f, .lively = true};
