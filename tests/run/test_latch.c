#include "support/check.h"

#include "input/latch.h"
#include "run/toy.h"

static PerchLatch new_latch(void) {
    PerchLatch latch;
    PerchError error;
    assert_true(perch_latch_start(&latch, &TOY, &error));
    return latch;
}

// How the next ticks see the jump: P pressed, h merely held, . up.
static const char *take(PerchLatch *latch, int ticks) {
    static char seen[8];
    for (int i = 0; i < ticks; i++) {
        PerchInput input = perch_latch_take(latch);
        seen[i] = ".h?P"[(input.of[0].pressed >> JUMP & 1) * 2 + (input.of[0].held >> JUMP & 1)];
    }
    seen[ticks] = '\0';
    return seen;
}

TEST(a_tap_between_two_ticks_is_seen_by_exactly_one) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, PERCH_KEY_SPACE, true);
    perch_latch_control(&latch, PERCH_KEY_SPACE, false);
    assert_string_equal(take(&latch, 3), "P..");
}

TEST(a_frame_of_several_ticks_counts_a_held_key_as_one_press) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, PERCH_KEY_SPACE, true);
    assert_string_equal(take(&latch, 3), "Phh");
    perch_latch_control(&latch, PERCH_KEY_SPACE, false);
    assert_string_equal(take(&latch, 1), ".");
}

TEST(key_repeat_is_no_press) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, PERCH_KEY_SPACE, true);
    take(&latch, 1);
    perch_latch_control(&latch, PERCH_KEY_SPACE, true);
    assert_string_equal(take(&latch, 1), "h");
}

TEST(letting_go_and_pressing_again_within_a_tick_is_a_new_press) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, PERCH_KEY_SPACE, true);
    take(&latch, 1);
    perch_latch_control(&latch, PERCH_KEY_SPACE, false);
    perch_latch_control(&latch, PERCH_KEY_SPACE, true);
    assert_string_equal(take(&latch, 2), "Ph");
}

TEST(mouse_and_key_in_one_frame_are_one_press_held_until_both_are_up) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, PERCH_KEY_SPACE, true);
    perch_latch_control(&latch, PERCH_MOUSE_LEFT, true);
    assert_string_equal(take(&latch, 2), "Ph");
    perch_latch_control(&latch, PERCH_KEY_SPACE, false);
    assert_string_equal(take(&latch, 1), "h");
    perch_latch_control(&latch, PERCH_MOUSE_LEFT, false);
    assert_string_equal(take(&latch, 1), ".");
}

TEST(a_lone_players_button_stays_down_while_any_pad_holds_it) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, perch_button_of(PERCH_PAD_SOUTH, 0), true);
    perch_latch_control(&latch, perch_button_of(PERCH_PAD_SOUTH, 5), true);
    perch_latch_control(&latch, perch_button_of(PERCH_PAD_SOUTH, 0), false);
    assert_string_equal(take(&latch, 2), "Ph");
    perch_latch_control(&latch, perch_button_of(PERCH_PAD_SOUTH, 5), false);
    perch_latch_axis(&latch, 1, PERCH_PAD_AXIS_LEFT_X, -1);
    perch_latch_axis(&latch, 2, PERCH_PAD_AXIS_LEFT_X, 0.6f);
    assert_string_equal(take(&latch, 1), ".");
    assert_near(perch_latch_take(&latch).of[0].axes[0], -1, 0);
}

TEST(a_control_reaches_only_the_action_that_binds_it) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, PERCH_KEY_A, true);
    perch_latch_control(&latch, PERCH_KEY_W, true);
    assert_int_equal(perch_latch_take(&latch).of[0].held, 1 << LEFT);
}

TEST(releasing_all_leaves_no_key_or_stick_stuck) {
    PerchLatch latch = new_latch();
    perch_latch_control(&latch, PERCH_PAD_SOUTH, true);
    perch_latch_axis(&latch, 0, PERCH_PAD_AXIS_LEFT_X, 1);
    take(&latch, 1);
    perch_latch_release_all(&latch);
    PerchInput input = perch_latch_take(&latch);
    assert_int_equal(input.of[0].held, 0);
    assert_near(input.of[0].axes[0], 0, 0);
}

TEST(an_axis_has_a_dead_zone_and_still_reaches_both_ends) {
    static const float CASES[][2] = {{0.19f, 0}, {-0.19f, 0}, {0.601f, 0.5f}, {1, 1}, {-1.01f, -1}};
    PerchLatch latch = new_latch();
    for (int i = 0; i < COUNT(CASES); i++) {
        perch_latch_axis(&latch, 0, PERCH_PAD_AXIS_LEFT_X, CASES[i][0]);
        PerchInput input = perch_latch_take(&latch);
        assert_near(input.of[0].axes[0], CASES[i][1], 0);
        assert_near(input.of[0].axes[1], 0, 0);
    }
}

TEST(the_pointer_stays_on_its_last_whole_pixel) {
    PerchLatch latch = new_latch();
    perch_latch_point(&latch, (PerchVec2){10.9f, -0.5f});
    take(&latch, 2);
    PerchVec2 pointer = perch_latch_take(&latch).pointer;
    assert_near(pointer.x, 10, 0);
    assert_near(pointer.y, -1, 0);
}

TEST(a_game_without_a_pointer_gets_none_to_record) {
    PerchGame game = TOY;
    PerchLatch latch;
    PerchError error;
    game.uses_pointer = false;
    assert_true(perch_latch_start(&latch, &game, &error));
    perch_latch_point(&latch, (PerchVec2){10, 20});
    assert_near(perch_latch_take(&latch).pointer.x, 0, 0);
}

RUN_TESTS(CASE(a_tap_between_two_ticks_is_seen_by_exactly_one),
          CASE(a_frame_of_several_ticks_counts_a_held_key_as_one_press),
          CASE(key_repeat_is_no_press),
          CASE(letting_go_and_pressing_again_within_a_tick_is_a_new_press),
          CASE(mouse_and_key_in_one_frame_are_one_press_held_until_both_are_up),
          CASE(a_lone_players_button_stays_down_while_any_pad_holds_it),
          CASE(a_control_reaches_only_the_action_that_binds_it),
          CASE(releasing_all_leaves_no_key_or_stick_stuck),
          CASE(an_axis_has_a_dead_zone_and_still_reaches_both_ends),
          CASE(the_pointer_stays_on_its_last_whole_pixel),
          CASE(a_game_without_a_pointer_gets_none_to_record))
