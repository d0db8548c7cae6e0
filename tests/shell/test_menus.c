#include "platform/files.h"
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"

enum {
    UP = PERCH_KEY_UP,
    DOWN = PERCH_KEY_DOWN,
    LEFT = PERCH_KEY_LEFT,
    RIGHT = PERCH_KEY_RIGHT,
    ENTER = PERCH_KEY_ENTER,
    ESCAPE = PERCH_KEY_ESCAPE,
};

static const int *keys;
static const char *last_scene;

static void type_keys(void) {
    last_scene = fake_scene();
    if (fake.frame % 3 == 0) {
        *keys ? fake_tap(*keys++) : fake_close();
    }
}

// Taps the controls, three frames apart, and then closes the window.
#define TYPE(arguments, ...)                                                           \
    do {                                                                               \
        keys = (const int[]){__VA_ARGS__, 0};                                          \
        assert_int_equal(fake_run((FakePlatform){.script = type_keys}, arguments), 0); \
    } while (0)

TEST(the_title_shows_the_demo_and_takes_no_ticks) {
    TYPE("--record r.replay", DOWN, UP);
    assert_string_equal(last_scene, "title");
    assert_true(fake.seen.demo_tick > 0);
    assert_null(strstr(scratch_read("r.replay"), " end\n"));
    assert_false(scratch_has("perch"));
}

TEST(an_outdated_demo_is_done_without) {
    scratch_write("skin/demos/classic.replay", "1 flap\n100 expect score=3\n");
    TYPE("--assets skin", DOWN, UP);
    assert_int_equal(fake.seen.demo_tick, 0);
}

TEST(the_tuning_is_chosen_on_the_title_and_remembered) {
    TYPE("--record r.replay", DOWN, RIGHT, UP, ENTER);
    assert_true(fake.look.view_width == 360 && strcmp(last_scene, "game") == 0);
    assert_contains(scratch_read("r.replay"), "set gravity=0.08\n");
    TYPE("", DOWN);
    assert_true(fake.look.view_width == 360 && fake.seen.demo_tick > 0);
    TYPE("--tuning classic", DOWN);
    assert_int_equal(fake.look.view_width, 480);
}

TEST(options_take_effect_at_once_and_at_the_next_start) {
    TYPE("", DOWN, DOWN, ENTER, LEFT, LEFT, DOWN, RIGHT, RIGHT, DOWN, ENTER, DOWN, ENTER, DOWN,
         RIGHT);
    for (int start = 0; start < 2; start++) {
        assert_near(fake.music_volume, 0.25, 1e-6);
        assert_near(fake.effects_volume, 1, 1e-6);
        assert_true(fake.look.fullscreen && fake.look.fill);
        assert_contains(scratch_read("perch/flappy/settings.txt"), "flashes = false\n");
        TYPE("", DOWN);
    }
    TYPE("", PERCH_KEY_F11);
    assert_false(fake.look.fullscreen);
}

TEST(a_gamepad_works_the_menus) {
    TYPE("", PERCH_STICK_DOWN, PERCH_PAD_DOWN, PERCH_PAD_SOUTH);
    assert_string_equal(last_scene, "Options");
    TYPE("", PERCH_STICK_DOWN, PERCH_PAD_DOWN, PERCH_PAD_SOUTH, PERCH_PAD_EAST);
    assert_string_equal(last_scene, "title");
}

static void touch(PerchBox box, float share) {
    PerchVec2 point = {box.x + box.width * share, box.y + box.height / 2};
    fake_event((PerchWindowEvent){PERCH_WINDOW_POINTER, .position = point});
    fake_tap(PERCH_TOUCH);
}

static void touch_the_music_slider(void) {
    const PerchMenu *menu = fake_menu();
    switch (fake.frame) {
    case 1: touch((PerchBox){0}, 0); break; // Beside the menu: nothing happens.
    case 2: touch(perch_menu_row(menu, 2), 0.5f); break;
    case 3: touch(perch_menu_gauge(menu, 0), 0.15f); break;
    default: fake_close(); break;
    }
}

TEST(a_pointer_works_the_menus) {
    assert_int_equal(fake_run((FakePlatform){.script = touch_the_music_slider}, ""), 0);
    assert_near(fake.music_volume, 0.04, 1e-6);
}

static void click_twice(int control, int row, int frames_apart) {
    PerchBox box = perch_menu_row(fake_menu(), row);
    for (int i = 0; i < 2; i++) {
        PerchVec2 point = {box.x + box.width * 0.9f - (float)(9 * i), box.y + box.height / 2};
        fake_event((PerchWindowEvent){PERCH_WINDOW_POINTER, .position = point});
        fake_tap(control);
        fake_frames(i ? 60 : frames_apart);
    }
}

static void click_every_way_twice(void) {
    for (int control = PERCH_MOUSE_LEFT; control <= PERCH_TOUCH; control += 3) {
        click_twice(control, 2, 12);
        assert_string_equal(fake_scene(), "Options");
        assert_false(scratch_has("perch") || fake.look.fill || fake.look.fullscreen);
        click_twice(control, fake_menu()->count - 1, 12);
        assert_string_equal(fake_scene(), "title");
    }
    // Within one scene both clicks count, and so they do across two when they are slow.
    click_twice(PERCH_TOUCH, 2, 12);
    click_twice(PERCH_TOUCH, 5, 12);
    assert_contains(scratch_read("perch/flappy/settings.txt"), "speed = 150\n");
    click_twice(PERCH_TOUCH, fake_menu()->count - 1, 40);
    assert_string_equal(fake_scene(), "Options"); // Its row lies under Back.
}

TEST(a_double_click_or_tap_changes_the_scene_once) {
    assert_int_equal(fake_run((FakePlatform){.story = click_every_way_twice}, ""), 0);
}

TEST(a_second_run_in_one_sitting_does_not_overwrite_the_first_recording) {
    TYPE("--record r.replay", ENTER, PERCH_KEY_SPACE, ESCAPE, UP, UP, ENTER, ENTER, DOWN);
    assert_contains(scratch_read("r.replay"), "4 +flap\n");
    assert_null(strstr(scratch_read("r-2.replay"), "+flap"));
    assert_int_equal(fake_run((FakePlatform){0}, "verify r.replay r-2.replay"), 0);
}

TEST(watching_stops_at_the_end_and_touches_no_saves) {
    scratch_write("r.replay", "set grace_ms=1e9 first_pipe_x=0\n1 flap\n4 expect score=1\n");
    TYPE("watch r.replay", PERCH_KEY_F11, LEFT, ENTER, LEFT, LEFT);
    assert_string_equal(last_scene, "End of replay");
    assert_false(scratch_has("perch"));
}

// The checksum of the picture that a command leaves of a lost round, which scored one point.
static uint32_t result_shown(const char *command, int best_before) {
    scratch_write("r.replay", perch_path_format("set fair_pipes=false grace_ms=1e9 first_pipe_x=0\n"
                                                "start best=%d\n"
                                                "1 flap\n5 set grace_ms=0\n"
                                                "200 expect state=game_over score=1 best=1\n",
                                                best_before)
                                  .text);
    PerchPath line = perch_path_format("%s r.replay --ticks 200 --screenshot shot.png", command);
    assert_int_equal(fake_run((FakePlatform){0}, line.text), 0);
    PerchBytes picture;
    PerchError error;
    assert_true(perch_file_read("shot.png", 1 << 24, &picture, &error));
    uint32_t sum = 0;
    for (size_t i = 0; i < picture.size; i++) {
        sum = sum * 31 + (uint8_t)picture.data[i];
    }
    perch_bytes_free(&picture);
    return sum;
}

TEST(a_watched_replay_is_marked_and_claims_no_new_best) {
    assert_int_not_equal(result_shown("run --replay", 0), result_shown("run --replay", 1));
    assert_int_equal(result_shown("watch", 0), result_shown("watch", 1));
    assert_int_not_equal(result_shown("watch", 1), result_shown("run --replay", 1));
}

TEST(the_screenshot_key_never_overwrites_a_picture) {
    TYPE("", PERCH_KEY_F12, PERCH_KEY_F12);
    assert_contains(scratch_read("perch/flappy/screenshots/flappy-0001.png"), "PNG");
    assert_contains(scratch_read("perch/flappy/screenshots/flappy-0002.png"), "PNG");
}

RUN_TESTS(IN_SCRATCH(the_title_shows_the_demo_and_takes_no_ticks),
          IN_SCRATCH(an_outdated_demo_is_done_without),
          IN_SCRATCH(the_tuning_is_chosen_on_the_title_and_remembered),
          IN_SCRATCH(options_take_effect_at_once_and_at_the_next_start),
          IN_SCRATCH(a_gamepad_works_the_menus), IN_SCRATCH(a_pointer_works_the_menus),
          IN_SCRATCH(a_double_click_or_tap_changes_the_scene_once),
          IN_SCRATCH(a_second_run_in_one_sitting_does_not_overwrite_the_first_recording),
          IN_SCRATCH(watching_stops_at_the_end_and_touches_no_saves),
          IN_SCRATCH(a_watched_replay_is_marked_and_claims_no_new_best),
          IN_SCRATCH(the_screenshot_key_never_overwrites_a_picture))
