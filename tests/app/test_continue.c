// The menus when there is saved progress. The linker sends their question about it here.
#include "app/hands.h"
#include "support/check.h"
#include "support/scratch.h"

bool has_progress(const PerchPlayer *player) __asm__("__wrap_perch_player_can_continue");

// Of Flappy's two modes, only the first has any.
bool has_progress(const PerchPlayer *player) {
    return player->preset <= 0;
}

static void continue_then_begin_anew(void) {
    assert_string_equal(hands_rows(), "Continue|New game|Help|Credits|Shed|Options|Quit");
    hands_choose("Continue");
    assert_true(!fake_scene() && fake.player->continuing);
    hands_pause();
    hands_choose("Title screen");
    hands_choose("New game");
    assert_string_equal(fake_menu()->rows[fake_menu()->stack[1].selected].label.text, "Cancel");
    hands_choose("Cancel");
    assert_string_equal(hands_scene(), "title");
    hands_choose("New game");
    hands_choose("Start a new game");
    assert_true(!fake_scene() && !fake.player->continuing);
}

TEST(the_title_offers_to_continue_and_asks_before_a_new_game) {
    hands_play_each(&GARDEN, continue_then_begin_anew);
}

static void start_from_the_shed(void) {
    hands_choose("Shed");
    hands_choose("Dig here");
    assert_true(fake.player->continuing);
    fake_frames(10);
    hands_pause();
    hands_choose("Shed");
    hands_choose("Dig afresh");
    hands_choose("Cancel");
    assert_true(hands_tick() > 10 && hands_garden()->presses[DIG] == 1);
    hands_choose("Dig afresh");
    hands_choose("Start a new game");
    assert_true(hands_tick() == 1 && hands_garden()->presses[DIG] == 1);
    assert_false(fake.player->continuing);
}

TEST(a_games_own_menus_never_replace_progress_unasked) {
    hands_play_each(&GARDEN, start_from_the_shed);
}

static void change_mode(void) {
    hands_turn("Mode", 1);
    assert_string_equal(hands_rows(), "Play|Mode|Options|Quit");
    hands_tap(PERCH_KEY_RIGHT);
    assert_string_equal(hands_rows(), "Continue|New game|Mode|Options|Quit");
    assert_int_equal(fake_menu()->stack[0].selected, 2);
}

TEST(the_mode_stays_selected_as_continue_comes_and_goes) {
    hands_play(&perch_game, PERCH_DEVICE_KEYBOARD, change_mode);
}

RUN_TESTS(IN_SCRATCH(the_title_offers_to_continue_and_asks_before_a_new_game),
          IN_SCRATCH(a_games_own_menus_never_replace_progress_unasked),
          IN_SCRATCH(the_mode_stays_selected_as_continue_comes_and_goes))
