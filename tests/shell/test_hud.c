// The HUD's buttons and labels. hands_play also verifies what each story recorded.
#include "gfx/image.h"
#include "input/controls.h"
#include "shell/hands.h"
#include "support/check.h"
#include "support/pixels.h"
#include "support/scratch.h"

static int click(void) {
    return hands_device() == PERCH_DEVICE_MOUSE ? PERCH_MOUSE_LEFT : PERCH_TOUCH;
}

static void hold_the_button(void) {
    hands_choose("Play");
    const Garden *garden = hands_garden();
    hands_point(GARDEN_JUMP_BUTTON, 0.5f);
    fake_press(click());
    fake_frames(4);
    hands_point(GARDEN_JUMP_BUTTON, -1); // Sliding off does not let go.
    fake_release(click());
    fake_frames(4);
    assert_true(garden->presses[JUMP] == 1 && garden->held_ticks[JUMP] == 5);
    assert_int_equal(garden->held_ticks[DIG], 0);
    hands_tap(click());
    assert_true(garden->presses[JUMP] == 1 && garden->presses[DIG] == 1);

    hands_pause();
    hands_point(GARDEN_JUMP_BUTTON, 0.5f);
    hands_tap(click());
    hands_choose("Resume");
    assert_true(garden->presses[JUMP] == 1 && garden->presses[DIG] == 1);
}

TEST(a_button_holds_its_action_in_place_of_the_click_and_not_under_a_menu) {
    hands_play(&GARDEN, PERCH_DEVICE_MOUSE, hold_the_button);
    hands_play(&GARDEN, PERCH_DEVICE_TOUCH, hold_the_button);
    assert_contains(scratch_read("r.replay"), "3 +jump\n8 -jump\n");
}

static bool pause_button_shows(void) {
    const PerchImage *frame = fake.picture;
    PerchColor color =
        perch_image_color_at(frame, (int)GARDEN_PAUSE_BUTTON.x + 3, (int)GARDEN_PAUSE_BUTTON.y + 3);
    return color.green != perch_image_color_at(frame, 0, 0).green;
}

static void let_the_mouse_rest(void) {
    hands_choose("Play");
    assert_false(pause_button_shows());
    hands_point(GARDEN_PAUSE_BUTTON, 0.5f);
    fake_frames(170);
    assert_true(pause_button_shows());
    fake_frames(20);
    assert_false(pause_button_shows());
    hands_tap(PERCH_MOUSE_LEFT); // What cannot be seen cannot be pressed.
    assert_true(hands_garden()->presses[DIG] == 1 && pause_button_shows());
    hands_tap(PERCH_MOUSE_LEFT);
    assert_true(hands_see("Paused") && !pause_button_shows());
}

TEST(the_pause_button_shows_only_while_a_pointer_is_in_use) {
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, let_the_mouse_rest);
}

static void open_and_close_menus(void) {
    hands_tap(PERCH_KEY_J);
    assert_false(garden_seen.covered); // The title is lively.
    hands_choose("Options");
    assert_true(garden_seen.covered);
    hands_choose("Back");
    hands_choose("Play");
    assert_false(garden_seen.covered);
    hands_pause();
    assert_true(garden_seen.covered);
}

TEST(a_game_knows_when_a_menu_covers_it) {
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, open_and_close_menus);
}

static void assert_labels(int control, const char *jump, const char *dig) {
    hands_tap(control);
    assert_string_equal(garden_seen.jump_label, jump);
    assert_string_equal(garden_seen.dig_label, dig);
}

static void change_devices(void) {
    hands_choose("Play");
    assert_labels(PERCH_KEY_UP, "J", "X");
    assert_labels(PERCH_PAD_UP, "LB", "X");
    assert_labels(PERCH_MOUSE_RIGHT, "LB", "Click");
    assert_labels(PERCH_TOUCH, "LB", "Tap");
}

TEST(labels_follow_the_bindings_and_the_device_and_are_the_defaults_when_headless) {
    scratch_write("perch/garden/settings.txt",
                  "format = 1\ncontrols.jump = pad_left_shoulder, j\n");
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, change_devices);
    assert_int_equal(fake_run((FakePlatform){.game = &GARDEN}, "run --ticks 1 --screenshot s.png"),
                     0);
    assert_string_equal(garden_seen.jump_label, "Space");
}

TEST(each_control_with_a_name_has_a_label) {
    for (int control = 0; control < PERCH_CONTROL_COUNT; control++) {
        assert_int_equal(!perch_control_name(control), !perch_control_label(control));
    }
}

RUN_TESTS(IN_SCRATCH(a_button_holds_its_action_in_place_of_the_click_and_not_under_a_menu),
          IN_SCRATCH(the_pause_button_shows_only_while_a_pointer_is_in_use),
          IN_SCRATCH(a_game_knows_when_a_menu_covers_it),
          IN_SCRATCH(labels_follow_the_bindings_and_the_device_and_are_the_defaults_when_headless),
          CASE(each_control_with_a_name_has_a_label))
