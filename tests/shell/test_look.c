// Where menus and the HUD put their pixels.
#include "gfx/image.h"
#include "support/check.h"
#include "support/pixels.h"
#include "ui/menu.h"

static const char LONG[] =
    "Überlänge: a label that goes on,\nand on, far past the edge of any view "
    "that a game might have, and past the room that a label has: ääääääää";

static const PerchColor INK = PERCH_HEX(0xff0000);

static PerchRun *new_run(const PerchGame *game) {
    PerchSetup setup = perch_setup_defaults(game);
    PerchError error;
    PerchRun *run = perch_run_new(game, &setup, &error);
    assert_non_null(run);
    return run;
}

static void list_long_labels(PerchMenu *menu) {
    perch_menu_button(menu, "First");
    perch_menu_button(menu, LONG);
    perch_menu_choice(menu, LONG, perch_menu_value(menu, 0), (const char *[]){LONG}, 1);
    perch_menu_slider(menu, LONG, perch_menu_value(menu, 1));
    perch_menu_entry(menu, LONG, LONG);
}

// How many pixels of text lie outside the rows. There must be some inside.
static int count_strays(const PerchMenu *menu, const PerchImage *frame) {
    PerchBox rows = perch_menu_row(menu, 0);
    rows.height *= (float)menu->layout.shown;
    int counts[2] = {0};
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            PerchColor color = perch_image_color_at(frame, x, y);
            counts[perch_box_contains(rows, (PerchVec2){(float)x, (float)y})] +=
                color.red == INK.red;
        }
    }
    assert_true(counts[true] > 0);
    return counts[false];
}

TEST(labels_stay_inside_their_rows_and_menus_inside_the_view) {
    static const int VIEWS[][2] = {{320, 180}, {384, 216}, {480, 720}, {96, 96}, {1920, 1080}};
    static const PerchScene SCENE = {LONG, list_long_labels, .height_share = 1};
    for (int i = 0; i < COUNT(VIEWS); i++) {
        PerchGame game = {"game", NULL, VIEWS[i][0], VIEWS[i][1], .theme = {.text = INK}};
        PerchRun *run = new_run(&game);
        PerchCanvas *canvas = perch_canvas_new(game.view_width, game.view_height);
        PerchHud hud = {0};
        PerchMenu menu = {.hud = &hud};
        perch_menu_push(&menu, &SCENE);
        perch_menu_list(&menu, run);
        perch_menu_draw(&menu, (PerchFrame){canvas});
        PerchBox panel = menu.layout.panel;
        assert_true(panel.x >= 0 && panel.x + panel.width <= (float)game.view_width);
        assert_true(panel.y >= 0 && panel.y + panel.height <= (float)game.view_height);
        assert_int_equal(count_strays(&menu, perch_canvas_image(canvas)), 0);
        perch_canvas_free(canvas);
        perch_run_free(run);
    }
}

TEST(a_label_is_cut_between_characters_to_any_width) {
    assert_string_equal(perch_caption_fit("Back", NULL, perch_caption_width("Back")).text, "Back");
    assert_string_equal(perch_caption_fit("Back", NULL, 1).text, "");
    assert_string_equal(perch_caption_fit("ää ääää", NULL, perch_caption_width("ää …")).text,
                        "ää…");
    for (int width = 10; width < 1000; width += 7) {
        PerchCaption caption = perch_caption_fit(LONG, NULL, (float)width);
        assert_true(perch_caption_width(caption.text) <= (float)width);
        assert_contains(caption.text, "…");
        assert_null(strchr(caption.text, '\n'));
    }
}

static int meter_value, meter_most;

static void draw_meter(PerchContext *context) {
    PerchCanvas *canvas = perch_canvas(context);
    perch_canvas_set_camera(canvas, (PerchCamera){{50, 50}});
    perch_hud_meter(context, 0, (PerchVec2){0, 6}, meter_value, meter_most);
    assert_near(perch_canvas_camera(canvas).position.x, 50, 0);
}

// A row of pixels through a meter of one-pixel icons: F full, e empty, # the number's white.
static const char *meter(int value, int most) {
    static const PerchAsset ASSETS[] = {{"heart.png", .frames = 2}};
    static char row[11];
    PerchGame game = {"game", .draw = draw_meter, .assets = PERCH_TABLE(ASSETS)};
    PerchRun *run = new_run(&game);
    PerchCanvas *canvas = perch_canvas_new(32, 16);
    PerchArt art = {perch_image_from_colors((PerchColor[]){INK, PERCH_HEX(0x0000ff)}, 2, 1)};
    art.image->frames = 2;
    meter_value = value;
    meter_most = most;
    perch_run_draw(run, (PerchFrame){canvas, &art});
    for (int x = 0; x < 10; x++) {
        PerchColor color = perch_image_color_at(perch_canvas_image(canvas), x, 6);
        row[x] = ".eF#"[(color.red == 255) * 2 + (color.blue == 255)];
    }
    perch_image_free(art.image);
    perch_canvas_free(canvas);
    perch_run_free(run);
    return row;
}

TEST(a_meter_shows_each_point_up_to_ten_and_then_a_number) {
    assert_string_equal(meter(2, 3), "F.F.e.....");
    assert_string_equal(meter(-1, 2), "e.e.......");
    assert_string_equal(meter(9, 2), "F.F.......");
    assert_string_equal(meter(4, 10), "F.F.F.F.e.");
    assert_memory_equal(meter(8, 11), "F...", 4);
    assert_contains(meter(8, 11), "#");
}

RUN_TESTS(CASE(labels_stay_inside_their_rows_and_menus_inside_the_view),
          CASE(a_label_is_cut_between_characters_to_any_width),
          CASE(a_meter_shows_each_point_up_to_ten_and_then_a_number))
