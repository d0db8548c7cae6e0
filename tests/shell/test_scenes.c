// A game's own scenes, on every device. hands_play also verifies what each story recorded.
#include "shell/hands.h"
#include "support/allocations.h"
#include "support/check.h"
#include "support/scratch.h"

#define assert_scene(title) assert_string_equal(fake_scene(), title)

static void open_help_twice(void) {
    assert_string_equal(hands_rows(), "Play|Help|Credits|Shed|Options|Quit");
    hands_choose("Help");
    assert_string_equal(hands_rows(), "Back");
    assert_null(fake_menu()->heading);
    hands_choose("Back");
    hands_choose("Play");
    hands_pause();
    int tick = hands_tick();
    assert_string_equal(hands_rows(), "Resume|Help|Credits|Shed|Options|Share|Title screen|Quit");
    hands_choose("Help");
    fake_frames(20);
    hands_tap(hands_device() == PERCH_DEVICE_PAD ? PERCH_PAD_EAST : PERCH_KEY_ESCAPE);
    assert_scene("Paused");
    assert_int_equal(fake_menu()->stack[0].selected, 1);
    assert_int_equal(hands_tick(), tick);
    hands_choose("Resume");
    assert_scene("game");
    assert_true(hands_garden()->presses[JUMP] == 0 && hands_garden()->presses[DIG] == 0);
}

TEST(a_scene_opens_from_the_title_and_the_pause_menu_and_takes_no_ticks) {
    hands_play_each(&GARDEN, open_help_twice);
}

static void pick_seed_and_water(void) {
    hands_choose("Shed");
    assert_int_equal(fake_menu()->stack[1].selected, 1); // Not the line of text.
    float width = fake_menu()->layout.panel.width;
    hands_turn("Seed", -1);
    assert_string_equal(hands_value("Seed"), "Jerusalem artichoke");
    assert_near(fake_menu()->layout.panel.width, width, 0);
    hands_turn("Seed", 2);
    hands_turn("Water", 12);
    hands_turn("Water", -3);
    hands_choose("Help");
    assert_int_equal(garden_seen.seed_choice, 1);
    assert_int_equal(garden_seen.water, 7);
}

TEST(choices_wrap_sliders_stop_and_draw_sees_their_values) {
    hands_play_each(&GARDEN, pick_seed_and_water);
}

static void push_and_pop_too_much(void) {
    for (int i = 0; i < 2 * PERCH_MAX_SCENES; i++) {
        hands_choose("Shed");
    }
    assert_int_equal(fake_menu()->depth, 2);
    hands_choose("Two back");
    hands_tap(PERCH_KEY_ESCAPE);
    assert_scene("title");
    hands_tap(PERCH_KEY_ENTER); // Escape has gone to Quit.
    assert_true(fake.stopped);
}

TEST(a_scene_is_on_the_stack_once_and_the_title_cannot_be_popped) {
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, push_and_pop_too_much);
}

static void dig_from_menus(void) {
    hands_choose("Shed");
    hands_choose("Dig here"); // From the title, it starts the game.
    fake_frames(30);
    hands_pause();
    hands_choose("Shed");
    hands_choose("Dig here");
    fake_frames(30);
    assert_scene("game");
    assert_true(hands_garden()->presses[DIG] == 2 && hands_garden()->held_ticks[DIG] == 2);
    hands_pause();
    hands_choose("Shed");
    hands_choose("Dig afresh");
    assert_true(hands_tick() == 1 && hands_garden()->presses[DIG] == 1);
}

TEST(a_menu_press_is_one_recorded_tap) {
    hands_play_each(&GARDEN, dig_from_menus);
    assert_contains(scratch_read("r.replay"), "\n1 +dig\n2 -dig\n");
}

static void read_the_credits(void) {
    hands_choose("Credits");
    const PerchMenu *menu = fake_menu();
    assert_true(perch_menu_scrolls(menu));
    assert_true(menu->layout.panel.y >= 0 &&
                menu->layout.panel.y + menu->layout.panel.height < 180);
    hands_choose("Gardener 20");
    hands_reach("Back");
    hands_reach("Gardener 2");
    assert_scene("Credits");
    hands_choose("Back");
    assert_scene("title");
}

TEST(a_long_menu_scrolls_both_ways) {
    hands_play_each(&GARDEN, read_the_credits);
}

static void win_while_mashing(void) {
    hands_choose("Play");
    hands_tap(PERCH_KEY_SPACE);
    hands_tap(perch_control_find(perch_span_of("end"), NULL));
    int tick = hands_tick();
    for (int i = 0; i < 12; i++) {
        hands_choose("Play again");
        fake_frames(hands_device() == PERCH_DEVICE_KEYBOARD || hands_device() == PERCH_DEVICE_PAD);
        assert_scene("You won");
    }
    fake_frames(10);
    assert_int_equal(hands_tick(), tick + 34); // It is lively,
    assert_contains(hands_rows(), "1 jumps|"); // and the game has had no input.
    hands_tap(PERCH_KEY_ESCAPE);
    assert_scene("You won");
    hands_choose("Play again");
    assert_true(hands_see("game") && hands_tick() == 1);
}

TEST(the_won_scene_outlasts_a_mashed_button) {
    hands_play_each(&GARDEN, win_while_mashing);
}

static void win(void) {
    hands_tap(perch_control_find(perch_span_of("end"), NULL));
    fake_frames(40);
    assert_scene("You won");
}

static void hold_a_key_throughout(void) {
    hands_choose("Play");
    fake_press(PERCH_KEY_SPACE);
    win();
    hands_choose("Stay");
    fake_frames(70);
    assert_true(hands_garden()->presses[JUMP] == 2 && hands_garden()->held_ticks[JUMP] == 72);
    win();
    hands_choose("Play again");
    fake_frames(70);
    win();
    hands_choose("Title screen");
    assert_scene("title");
    hands_choose("Play");
    win();
    hands_choose("Quit");
    assert_true(fake.stopped);
}

TEST(a_key_held_through_a_lively_scene_or_into_a_new_game_is_recorded) {
    hands_play(&GARDEN, PERCH_DEVICE_PAD, hold_a_key_throughout);
}

static void look_away(void) {
    hands_choose("Play");
    win();
    int tick = hands_tick();
    fake_event((PerchWindowEvent){PERCH_WINDOW_FOCUS_LOST});
    fake_frames(10);
    assert_int_equal(hands_tick(), tick);
    fake_event((PerchWindowEvent){PERCH_WINDOW_FOCUS_GAINED});
    fake_frames(10);
    assert_int_equal(hands_tick(), tick + 10);
}

TEST(a_lively_scene_rests_without_the_focus) {
    hands_play(&GARDEN, PERCH_DEVICE_KEYBOARD, look_away);
}

static void watch_a_win(void) {
    fake_frames(10);
    assert_scene("game");
    fake_frames(20);
    assert_string_equal(hands_rows(), "Watch again|Quit");
    hands_tap(PERCH_KEY_ENTER);
    assert_true(hands_see("game") && hands_tick() == 1);
}

TEST(a_watched_win_opens_no_scene) {
    scratch_write("w.replay", "5 win\n20 end\n");
    FakePlatform setup = {.game = &GARDEN, .story = watch_a_win};
    assert_int_equal(fake_run(setup, "watch w.replay"), 0);
}

static void do_without_a_title(void) {
    fake_frames(5);
    hands_pause();
    assert_string_equal(hands_rows(), "Resume|Help|Credits|Shed|Options|Share|Start over|Quit");
    hands_choose("Options");
    assert_string_equal(hands_rows(),
                        "Music|Sounds|Flashes|Fullscreen|Scaling|Speed|Language|Controls|Back");
    hands_choose("Back");
    hands_choose("Start over");
    assert_int_equal(hands_tick(), 1);
    win();
    hands_choose("Title screen");
    assert_true(hands_see("game") && hands_tick() == 1);
}

TEST(a_game_with_no_title_has_it_all_in_the_pause_menu) {
    PerchGame game = GARDEN;
    game.draw_title = NULL;
    hands_play_each(&game, do_without_a_title);
}

static void go_everywhere(void) {
    long before = allocations_so_far();
    read_the_credits();
    hands_choose("Options");
    hands_turn("Speed", 1);
    hands_choose("Controls");
    hands_choose("Jump");
    hands_tap(PERCH_KEY_W);
    hands_choose("Back");
    hands_choose("Back");
    hands_choose("Shed");
    hands_choose("Dig here");
    win();
    hands_choose("Play again");
    hands_pause();
    assert_int_equal(allocations_so_far(), before);
}

TEST(scenes_rebinding_and_the_hud_allocate_nothing) {
    hands_play_each(&GARDEN, go_everywhere);
    assert_contains(scratch_read("perch/garden/settings.txt"), "controls.jump = w, pad_south\n");
}

TEST(a_listed_scene_needs_a_title) {
    PerchGame game = {"game", .scenes = {&(PerchScene){0}, 1}};
    assert_int_equal(fake_run((FakePlatform){.game = &game}, ""), 2);
}

RUN_TESTS(IN_SCRATCH(a_scene_opens_from_the_title_and_the_pause_menu_and_takes_no_ticks),
          IN_SCRATCH(choices_wrap_sliders_stop_and_draw_sees_their_values),
          IN_SCRATCH(a_scene_is_on_the_stack_once_and_the_title_cannot_be_popped),
          IN_SCRATCH(a_menu_press_is_one_recorded_tap), IN_SCRATCH(a_long_menu_scrolls_both_ways),
          IN_SCRATCH(the_won_scene_outlasts_a_mashed_button),
          IN_SCRATCH(a_key_held_through_a_lively_scene_or_into_a_new_game_is_recorded),
          IN_SCRATCH(a_lively_scene_rests_without_the_focus),
          IN_SCRATCH(a_watched_win_opens_no_scene),
          IN_SCRATCH(a_game_with_no_title_has_it_all_in_the_pause_menu),
          IN_SCRATCH(scenes_rebinding_and_the_hud_allocate_nothing),
          IN_SCRATCH(a_listed_scene_needs_a_title))
