// Drawing through layers, entities with no sprite, and clips with a duration for each frame.
#include "gfx/canvas.h"
#include "puppet.h"
#include "support/allocations.h"

static const PerchLayerPlan PLANS[] = {{VIEW_WIDTH / 2}, {8, 8}};

static void draw_split(PerchContext *context) {
    PerchCanvas *screen = perch_canvas(context);
    perch_canvas_set_camera(screen, (PerchCamera){{0, 16}});
    for (int half = 0; half < 2; half++) {
        PerchCanvas *layer = perch_layer_begin(context, 0, PERCH_RGB(0x0000ff));
        assert_true(layer == perch_canvas(context) && perch_canvas_camera(layer).position.y == 16);
        perch_canvas_set_camera(layer, (PerchCamera){{16 * (float)half, 0}});
        perch_draw_world(context);
        perch_layer_begin(context, 1, (PerchColor){0, 0, 0, 255});
        assert_int_equal(perch_layer_end(context)->width, 8);
        perch_layer_show(context, 1, (PerchVec2){40, 56},
                         &(PerchStyle){.blend = PERCH_BLEND_MULTIPLY});
        perch_layer_end(context);
        perch_layer_show(context, 0, (PerchVec2){(float)half * VIEW_WIDTH / 2}, NULL);
    }
    assert_true(perch_canvas(context) == screen && perch_canvas_camera(screen).position.y == 16);
    perch_layer_begin(context, 0, (PerchColor){0}); // It is left open.
}

TEST(layers_give_a_split_screen_in_any_frame_and_allocate_nothing) {
    puppet.layers.items = PLANS;
    puppet.layers.count = COUNT(PLANS);
    puppet.draw = draw_split;
    start_puppet(".#\n", 0);
    PerchCanvas *screen = perch_run_new_canvas(run, NULL);
    long before = allocations_so_far();
    for (int frame = 0; frame < 2; frame++) {
        perch_run_draw(run, (PerchFrame){screen, run->setup.levels->art});
        assert_int_equal(*perch_image_at(screen->image, 2, 2), 0xffff0000);
        assert_int_not_equal(*perch_image_at(screen->image, 18, 2), 0xffff0000);
        assert_int_equal(*perch_image_at(screen->image, 50, 2),
                         *perch_image_at(screen->image, 18, 2));
        assert_int_equal(*perch_image_at(screen->image, 95, 63), 0xff000000);
    }
    assert_int_equal(allocations_so_far(), before);
    perch_canvas_free(screen);
}

static void draw_box_or_sprite(PerchContext *context, PerchEntity entity) {
    PerchSprite sprite = *perch_sprite(world, entity);
    perch_draw_entity(context, entity, &sprite);
    perch_draw_box(perch_canvas(context), (PerchBox){0, 0, sprite.hidden ? 3 : 0, 2},
                   PERCH_RGB(0xffffff));
}

static void draw_all(PerchContext *context) {
    perch_draw_world_with(context, draw_box_or_sprite);
}

TEST(an_entity_with_no_sprite_is_drawn_by_the_games_own_function_wherever_it_is) {
    puppet.draw = draw_all;
    start_puppet(".\n", 0);
    PerchEntity far = perch_entity_spawn(world, 1, (PerchVec2){9000, 0});
    draw_frame(1, false);
    assert_int_equal(lit_pixels(), 6);
    assert_null(perch_sprite(world, far));
}

static void clip_to_the_top(PerchContext *context, PerchEntity entity) {
    perch_canvas_set_clip(perch_canvas(context), (PerchRect){0, 0, VIEW_WIDTH, 8});
}

static void draw_clipping(PerchContext *context) {
    perch_draw_world_with(context, clip_to_the_top);
}

TEST(what_a_game_does_under_the_ground_leaves_nothing_of_the_last_frame) {
    puppet.draw = draw_clipping;
    start_puppet(TMX("width='6' height='4' backgroundcolor='#0000ff'",
                     TILES("") OBJECTS("") LAYER("name='main'", "",
                                                 "1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, "
                                                 "1,1,1,1,1,1")),
                 0);
    PerchEntity below = perch_entity_spawn(world, 1, (PerchVec2){8, 8});
    perch_sprite_set(world, below, (PerchSprite){.map_layer = 1});
    PerchCanvas *screen = perch_run_new_canvas(run, NULL);
    perch_draw_box(screen, (PerchBox){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, PERCH_RGB(0xff00ff));
    perch_run_draw(run, (PerchFrame){screen, run->setup.levels->art});
    assert_int_equal(*perch_image_at(perch_canvas_image(screen), 40, 40), 0xffff0000);
    perch_canvas_free(screen);
}

TEST(each_frame_of_a_clip_can_have_its_own_duration) {
    PerchClip clip = {"", .count = 3, .durations_ms = (float[]){100, 20, 30}};
    static const int CASES[][2] = {{-5, 0},  {99, 0},  {100, 1},    {120, 2},
                                   {149, 2}, {150, 3}, {15110, 301}};
    for (int i = 0; i < COUNT(CASES); i++) {
        assert_int_equal(perch_clip_progress(&clip, CASES[i][0]), CASES[i][1]);
    }
}

RUN_TESTS(WITH_GAME(layers_give_a_split_screen_in_any_frame_and_allocate_nothing),
          WITH_GAME(an_entity_with_no_sprite_is_drawn_by_the_games_own_function_wherever_it_is),
          WITH_GAME(what_a_game_does_under_the_ground_leaves_nothing_of_the_last_frame),
          CASE(each_frame_of_a_clip_can_have_its_own_duration))
