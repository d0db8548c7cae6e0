// The menus when there is saved progress.
#include "flappy/rules.h"
#include "shell/hands.h"
#include "support/check.h"
#include "support/scratch.h"

enum { SAVED_X = 40 };

static void play_with_progress(void (*story)(void)) {
    static const PerchField CARRY[] = {{PERCH_FIELD(Garden, x), .progress = true}};
    PerchGame game = GARDEN;
    game.carry = (PerchFields)PERCH_TABLE(CARRY);
    for (PerchDevice device = 0; device <= PERCH_DEVICE_PAD; device++) {
        scratch_write("perch/garden/save.txt", "format = 1\nx = 40\n");
        hands_play(&game, device, story);
    }
}

static bool has_continued(void) {
    return hands_garden()->x == SAVED_X;
}

static void continue_then_begin_anew(void) {
    assert_string_equal(hands_rows(), "Continue|New game|Help|Credits|Shed|Options|Quit");
    hands_choose("Continue");
    assert_true(hands_see("game") && has_continued());
    hands_pause();
    hands_choose("Title screen");
    hands_choose("New game");
    assert_string_equal(fake_menu()->rows[fake_menu()->stack[1].selected].label.text, "Cancel");
    hands_choose("Cancel");
    assert_string_equal(fake_scene(), "title");
    hands_choose("New game");
    hands_choose("Start a new game");
    assert_true(hands_see("game") && !has_continued());
}

TEST(the_title_offers_to_continue_and_asks_before_a_new_game) {
    play_with_progress(continue_then_begin_anew);
}

static void start_from_the_shed(void) {
    hands_choose("Shed");
    hands_choose("Dig here");
    assert_true(has_continued());
    fake_frames(10);
    hands_pause();
    hands_choose("Shed");
    hands_choose("Dig afresh");
    hands_choose("Cancel");
    assert_true(hands_tick() > 10 && hands_garden()->presses[DIG] == 1);
    hands_choose("Dig afresh");
    hands_choose("Start a new game");
    assert_true(hands_tick() == 1 && hands_garden()->presses[DIG] == 1);
    assert_false(has_continued());
}

TEST(a_games_own_menus_never_replace_progress_unasked) {
    play_with_progress(start_from_the_shed);
}

static void change_mode(void) {
    hands_turn("Mode", 1);
    assert_string_equal(hands_rows(), "Play|Mode|Options|Race|Quit");
    hands_tap(PERCH_KEY_RIGHT);
    assert_string_equal(hands_rows(), "Continue|New game|Mode|Options|Race|Quit");
    assert_int_equal(fake_menu()->stack[0].selected, 2);
}

TEST(the_mode_stays_selected_as_continue_comes_and_goes) {
    static const PerchField CARRY[] = {{PERCH_FIELD(State, best), .progress = true}};
    PerchGame game = perch_game;
    game.carry = (PerchFields)PERCH_TABLE(CARRY);
    scratch_write("perch/flappy/save-classic.txt", "format = 1\nbest = 3\n");
    hands_play(&game, PERCH_DEVICE_KEYBOARD, change_mode);
}

RUN_TESTS(IN_SCRATCH(the_title_offers_to_continue_and_asks_before_a_new_game),
          IN_SCRATCH(a_games_own_menus_never_replace_progress_unasked),
          IN_SCRATCH(the_mode_stays_selected_as_continue_comes_and_goes))
