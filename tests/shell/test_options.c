// Rebinding and game speed. hands_play also verifies what each story recorded.
#include "shell/hands.h"
#include "support/check.h"
#include "support/scratch.h"

#include <perch/random.h>

static const char SETTINGS[] = "perch/garden/settings.txt";
static const char CONTROLS_ROWS[] = "Go left|Go right|Jump|Dig|Win|Reset|Back";

static int named(const char *name) {
    int control = perch_control_find(perch_span_of(name), NULL);
    assert_true(control >= 0);
    return control;
}

static bool asks_for_a_control(void) {
    return hands_see("Controls") && strcmp(hands_rows(), CONTROLS_ROWS) != 0;
}

static void open_controls(void) {
    hands_choose("Options");
    hands_choose("Controls");
}

static void rebind(const char *label, const char *control) {
    hands_choose(label);
    assert_true(asks_for_a_control());
    hands_tap(named(control));
}

static void jump_with_the_new_controls(void) {
    hands_choose("Play");
    hands_tap(PERCH_KEY_SPACE);
    hands_tap(PERCH_PAD_SOUTH);
    assert_int_equal(hands_garden()->presses[JUMP], 0);
    hands_tap(named("j"));
    hands_tap(PERCH_PAD_EAST);
    hands_tap(PERCH_MOUSE_RIGHT);
    assert_int_equal(hands_garden()->presses[JUMP], 3);
}

static void rebind_on_each_device(void) {
    open_controls();
    assert_string_equal(hands_rows(), CONTROLS_ROWS);
    rebind("Jump", "j");
    assert_string_equal(hands_value("Jump"), "J");
    rebind("Jump", "mouse_right");
    assert_string_equal(hands_value("Jump"), "J, Right click");
    rebind("Jump", "pad_east");
    assert_string_equal(hands_value("Jump"), "Pad B");
    hands_choose("Back");
    hands_choose("Back");
    jump_with_the_new_controls();
}

// Even at a low speed, a tick comes between two of these.
static void tap_slowly(const char *control) {
    hands_tap(named(control));
    fake_frames(2);
}

static void jump_with_the_default_controls(void) {
    hands_choose("Play");
    tap_slowly("j");
    assert_int_equal(hands_garden()->presses[JUMP], 0);
    tap_slowly("space");
    tap_slowly("pad_south");
    assert_int_equal(hands_garden()->presses[JUMP], 2);
}

static void reset(void) {
    open_controls();
    hands_choose("Reset");
    hands_choose("Back");
    hands_choose("Back");
    jump_with_the_default_controls();
}

TEST(a_new_control_replaces_those_on_its_device_and_is_kept_until_a_reset) {
    hands_play_each(&GARDEN, rebind_on_each_device);
    assert_contains(scratch_read(SETTINGS), "controls.jump = j, pad_east, mouse_right\n");
    assert_contains(scratch_read(SETTINGS), "controls.dig = default\n");
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, jump_with_the_new_controls);
    hands_play(&GARDEN, PERCH_DEVICE_MOUSE, reset);
    assert_contains(scratch_read(SETTINGS), "controls.jump = default\n");
}

static void take_controls(void) {
    open_controls();
    rebind("Jump", "a");
    assert_contains(scratch_read(SETTINGS), "controls.go_left = left, pad_left, stick_left\n");
    rebind("Jump", "x");
    assert_contains(scratch_read(SETTINGS), "controls.dig = a, mouse_left, touch\n");
    rebind("Dig", "pad_south"); // Dig has no button to give in return.
    assert_true(fake_shows("Jump needs Pad A"));
    assert_contains(scratch_read(SETTINGS), "controls.jump = x, pad_south\n");
    fake_event((PerchWindowEvent){PERCH_WINDOW_CONTROL, PERCH_KEY_DOWN, true, .repeat = true});
    hands_tap(57); // Caps Lock, which has no name.
    assert_true(asks_for_a_control());
    hands_tap(PERCH_STICK_DOWN);
    assert_contains(scratch_read(SETTINGS), "controls.dig = a, mouse_left, touch, stick_down\n");
}

TEST(taking_an_actions_last_control_swaps_or_is_refused) {
    hands_play_each(&GARDEN, take_controls);
}

TEST(no_series_of_changes_leaves_an_action_without_a_device_that_it_had) {
    static const PerchAction SHARING[] = {
        {"a", "a, b, pad_south"}, {"b", "b, mouse_left"}, {"c", "c, pad_south"}, {"d"}};
    static const int POOL[] = {PERCH_KEY_A,     PERCH_KEY_A + 1,  PERCH_KEY_A + 2,
                               PERCH_KEY_D,     PERCH_MOUSE_LEFT, PERCH_MOUSE_RIGHT,
                               PERCH_PAD_SOUTH, PERCH_PAD_EAST};
    PerchRandom random = perch_random_start(1, 0);
    PerchBindings now;
    PerchError error;
    for (int i = 0; i < 3000; i++) {
        if (i % 10 == 0) {
            perch_bindings_default(&now, &(PerchGame){.actions = PERCH_TABLE(SHARING)}, &error);
        }
        PerchBindings before = now;
        int action = perch_random_int(&random, 0, COUNT(SHARING) - 1);
        int control = POOL[perch_random_int(&random, 0, COUNT(POOL) - 1)];
        PerchDevice device = perch_control_device(control);
        bool done = perch_bindings_assign(&now, action, control) < 0;
        assert_true(!done || perch_binding_first_on(&now.of[action], device) == control);
        for (int other = 0; other < now.count; other++) {
            assert_true(done || perch_binding_equals(&now.of[other], &before.of[other]));
            assert_true(perch_binding_first_on(&now.of[other], device) >= 0 ||
                        perch_binding_first_on(&before.of[other], device) < 0);
        }
    }
}

static void cancel_in_every_way(void) {
    open_controls();
    static const char *const WAYS[] = {"escape", "pad_start", "touch"};
    for (int i = 0; i < COUNT(WAYS); i++) {
        rebind("Jump", WAYS[i]);
        assert_string_equal(hands_rows(), CONTROLS_ROWS);
        assert_false(scratch_has(SETTINGS));
    }
    rebind("Jump", "p");
    hands_choose("Back");
    hands_choose("Back");
    hands_choose("Play");
    hands_tap(PERCH_KEY_P);
    assert_int_equal(hands_garden()->presses[JUMP], 1);
    hands_pause();
}

TEST(escape_and_start_cancel_and_so_always_pause) {
    hands_play_each(&GARDEN, cancel_in_every_way);
}

static void try_to_take_p(void) {
    open_controls();
    rebind("Jump", "p");
    assert_true(fake_shows("P is kept for pausing"));
}

TEST(p_is_kept_when_the_game_has_taken_escape) {
    PerchAction actions[] = {{"a", "escape"}, {"b"}, {"jump"}, {"c"}, {"d"}};
    PerchGame game = GARDEN;
    game.actions.items = actions;
    hands_play(&game, PERCH_DEVICE_KEYBOARD, try_to_take_p);
}

static void find_the_edits(void) {
    fake_frames(1);
    assert_true(fake_shows("\"spcae\";") && fake_shows("nearest") && fake_shows("\"space\""));
    assert_false(fake_shows("\"spade\""));
    jump_with_the_default_controls();
    tap_slowly("d");
    tap_slowly("q");
    tap_slowly("semicolon");
    tap_slowly("pad_left_shoulder");
    assert_true(hands_garden()->presses[GO_RIGHT] == 1 && hands_garden()->presses[GO_LEFT] == 3);
    hands_pause();
    hands_choose("Options");
    assert_string_equal(hands_value("Speed"), "85%");
    hands_turn("Music", -1);
}

TEST(the_file_can_be_edited_and_a_bad_line_gives_a_warning_and_the_defaults) {
    scratch_write(SETTINGS, "format = 1\nspeed = 85\ncontrols.go_right = escape\n"
                            "controls.jump = j, spcae\n"
                            "controls.go_left = Q,semicolon, pad_left_shoulder, pad_left_trigger, "
                            "pad_right_shoulder, pad_right_trigger, mouse_middle, left_bracket\n");
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, find_the_edits);
    assert_contains(scratch_read(SETTINGS), "music_volume = 6\n");
    assert_contains(scratch_read(SETTINGS), "controls.jump = j, spcae\n"); // Left to be mended.
}

static void walk_at_half_speed(void) {
    hands_choose("Play");
    fake_press(PERCH_KEY_RIGHT);
    int tick = hands_tick();
    for (int i = 0; i < 30; i++) {
        hands_tap(PERCH_KEY_SPACE);
        fake_frames(3);
    }
    assert_int_equal(hands_tick() - tick, 60);
    assert_int_equal(hands_garden()->presses[JUMP], 30);
}

static void try_each_speed(void) {
    static const int PERCENTS[] = {125, 150, 50, 60, 70, 80, 90, 100, 125, 150, 50};
    hands_choose("Play");
    for (int i = 0; i < COUNT(PERCENTS); i++) {
        hands_pause();
        hands_choose("Options");
        hands_turn("Speed", 1);
        assert_string_equal(hands_value("Speed"), perch_path_format("%d%%", PERCENTS[i]).text);
        hands_choose("Back");
        hands_choose("Resume");
        int tick = hands_tick();
        fake_frames(40);
        assert_near(hands_tick() - tick, 0.4 * PERCENTS[i], 1);
    }
}

TEST(speed_scales_the_clock_alone_and_is_kept) {
    hands_play_each(&GARDEN, try_each_speed);
    assert_contains(scratch_read(SETTINGS), "speed = 50\n");
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, walk_at_half_speed);
    assert_null(strstr(scratch_read("r.replay"), "speed"));
}

RUN_TESTS(IN_SCRATCH(a_new_control_replaces_those_on_its_device_and_is_kept_until_a_reset),
          IN_SCRATCH(taking_an_actions_last_control_swaps_or_is_refused),
          CASE(no_series_of_changes_leaves_an_action_without_a_device_that_it_had),
          IN_SCRATCH(escape_and_start_cancel_and_so_always_pause),
          IN_SCRATCH(p_is_kept_when_the_game_has_taken_escape),
          IN_SCRATCH(the_file_can_be_edited_and_a_bad_line_gives_a_warning_and_the_defaults),
          IN_SCRATCH(speed_scales_the_clock_alone_and_is_kept))
