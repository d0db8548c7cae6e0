// Reading replays, and the input that they give.
#include "support/check.h"

#include "run/toy.h"

// How each tick sees an action: P pressed, h merely held, . up.
static const char *timeline(const char *text, int action) {
    static char seen[TOY_TICKS + 1];
    const Played *played = toy_play(text);
    for (int tick = 1; tick <= played->length; tick++) {
        PerchInput input = played->inputs[tick];
        seen[tick - 1] =
            ".h?P"[(input.of[0].pressed >> action & 1) * 2 + (input.of[0].held >> action & 1)];
    }
    seen[played->length] = '\0';
    return seen;
}

TEST(a_hold_is_a_press_and_lasts_until_the_tick_before_its_release) {
    assert_string_equal(timeline("2 +right\n5 -right\n6 end", RIGHT), ".Phh..");
}

TEST(a_tap_is_a_fresh_press_for_its_tick_alone) {
    assert_string_equal(timeline("1 jump\n2 jump\n4 jump\n5 end", JUMP), "PP.P.");
    assert_string_equal(timeline("1 +jump\n3 jump\n5 end", JUMP), "PhP..");
}

TEST(a_second_hold_is_a_press_too) {
    assert_string_equal(timeline("1 +jump\n3 +jump\n4 end", JUMP), "PhPh");
}

TEST(releases_come_before_presses_in_whichever_order_they_stand) {
    assert_string_equal(timeline("1 +jump\n3 +jump\n3 -jump\n4 end", JUMP), "PhPh");
    assert_string_equal(timeline("1 +jump\n3 -jump +jump\n4 end", JUMP), "PhPh");
    assert_string_equal(timeline("2 jump -jump\n3 end", JUMP), ".P.");
}

TEST(a_hold_outlasts_a_tap_of_the_same_tick) {
    assert_string_equal(timeline("1 +jump jump\n2 end", JUMP), "Ph");
}

TEST(step_sees_a_release_when_a_held_action_is_let_go_or_pressed_again) {
    assert_int_equal(toy_play("1 +jump\n2 expect releases=0\n3 +jump\n3 expect releases=1\n"
                              "5 -jump\n7 -jump\n8 expect releases=2")
                         ->missed,
                     0);
}

TEST(a_repeat_includes_its_last_tick_only_if_it_lands_there) {
    assert_string_equal(timeline("2..8/3 jump", JUMP), ".P..P..P");
    assert_string_equal(timeline("2..7/3 jump", JUMP), ".P..P..");
    assert_string_equal(timeline("2..4 jump", JUMP), ".PPP");
}

TEST(lines_may_come_in_any_order) {
    static char forward[TOY_TEXT];
    const Played *played = toy_play("seed 7\nset level=2\n1 +right\n2..8/2 jump\n3 set level=4\n"
                                    "3 expect level=4 x=3\n5 -right\n9 end");
    memcpy(forward, played->recording, sizeof forward);
    played = toy_play("9 end\n5 -right\n3 expect level=4 x=3\n3 set level=4\n2..8/2 jump\n"
                      "1 +right\nset level=2\nseed 7");
    assert_int_equal(played->missed, 0);
    assert_string_equal(played->recording, forward);
}

TEST(a_replay_lasts_to_the_last_tick_that_it_names) {
    assert_int_equal(toy_play("9 jump\n4 jump")->length, 9);
    assert_int_equal(toy_play("4 jump\n12 expect jumps=1")->length, 12);
    assert_int_equal(toy_play("20 jump\n20 end")->length, 20);
    assert_int_equal(toy_play("seed 1")->length, 0);
}

TEST(a_line_later_than_the_end_is_refused_wherever_it_stands) {
    assert_contains(toy_refusal("5 end\n6 jump"), "2: tick 6 comes after the end");
    assert_contains(toy_refusal("6 expect x=0\n5 end"), "1: tick 6 comes after the end");
    assert_contains(toy_refusal("1..9/4 jump\n5 end"), "1: tick 9 comes after the end");
}

TEST(a_change_of_tuning_is_seen_by_the_step_of_its_tick) {
    assert_int_equal(toy_play("set level=1\n3 set level=6 divisor=2\n"
                              "1..2 expect level=1\n3..4 expect level=3")
                         ->missed,
                     0);
}

TEST(start_gives_the_carry) {
    assert_int_equal(toy_play("1 expect health=3")->missed, 0);
    assert_int_equal(toy_play("start health=2\n1 expect health=2")->missed, 0);
}

TEST(pointer_and_axes_keep_their_values_from_their_tick_on) {
    const Played *played = toy_play("2 pointer 10.5, -4\n3 axis steer=-0.5 gas=1\n4 axis gas=0");
    assert_near(played->inputs[1].pointer.x, 0, 0);
    assert_near(played->inputs[2].pointer.x, 10.5, 0);
    assert_near(played->inputs[4].pointer.y, -4, 0);
    assert_near(played->inputs[2].of[0].axes[0], 0, 0);
    assert_near(played->inputs[3].of[0].axes[1], 1, 0);
    assert_near(played->inputs[4].of[0].axes[0], -0.5, 0);
    assert_near(played->inputs[4].of[0].axes[1], 0, 0);
}

TEST(the_ways_that_people_type_a_line_read_the_same) {
    static const char *const FORMS[] = {
        "2\t+jump\n4\t-jump", "  2: +JUMP  # go\r\n4 - Jump ; stop\r\n", "2+jump\n004 \u2013jump",
        "2 left, +jump\n4 -jump", "Game: TOY\nSEED = 5\n2 .. 2 / 1 +jump\n4 -jump\n4 End"};
    for (int i = 0; i < COUNT(FORMS); i++) {
        assert_string_equal(timeline(FORMS[i], JUMP), ".Ph.");
    }
}

TEST(a_comma_parts_two_clauses_unless_a_digit_follows) {
    assert_int_equal(toy_play("set level=1,5,mood=0\n1 expect mood=calm,level=1,5, x = 0,")->missed,
                     0);
}

TEST(two_lines_joined_by_a_semicolon_do_not_lose_the_second) {
    assert_contains(toy_refusal("1 jump; 9 jump"), "1: put \"9 jump\" on a line of its own");
    assert_contains(toy_refusal("1 expect x=0;jumps=9"), "1: put \"jumps=9\" on a line of its own");
}

TEST(a_bad_line_is_refused_with_its_number_and_cause) {
    static const char *const CASES[][2] = {
        {"\n# one\n0 jump", "3: \"0\" is not a tick"},
        {"1.5 jump", "1: \"1.5\" is not a tick"},
        {"1,000 jump", "1: \"1,000\" is not a tick"},
        {"10-20 jump", "1: \"10-20\" is not a tick"},
        {"4294967297 jump", "1: \"4294967297\" is not a tick"},
        {"1..9/0 jump", "1: \"1..9/0\" is not a tick"},
        {"-1 jump", "1: a line begins with a tick"},
        {"9..1 jump", "1: the range 9..1 runs backward"},
        {"5", "1: the tick needs something"},
        {"5 jupm", "1: unknown action \"jupm\"; the nearest is \"jump\""},
        {"5 expcet x=1", "the nearest is \"expect\""},
        {"5 jump expect x=1", "1: \"expect\" needs a line of its own"},
        {"5 end\n6 end", "2: line 1 already puts the end at tick 5"},
        {"5..6 end", "1: the end is one tick"},
        {"5 set tick_rate=30", "1: tick_rate is fixed for a run"},
        {"5 set divisor=11", "1: divisor must be a number from 0 to 10"},
        {"5 set level<1", "1: set takes \"name=value\""},
        {"5 axis steer=2", "1: steer must be a number from -1 to 1"},
        {"5 axis stear=1", "the nearest is \"steer\""},
        {"5 pointer 3", "1: pointer needs an x and a y with a space between"},
        {"5 pointer 3,4", "1: pointer needs an x and a y with a space between"},
        {"5 pointer 3 up", "1: each of the pointer's x and y"},
        {"sed 4", "the nearest is \"seed\""},
        {"seed -4", "1: the seed must be a whole number"},
        {"seed 1\nseed 2", "2: the seed was already given on line 1"},
        {"format 2", "1: format 2 needs a newer Perch"},
        {"game flappy", "1: this replay is of \"flappy\", not of toy"},
        {"map a.tmx", "1: toy has no maps"},
        {"set levle=1", "1: unknown key \"levle\"; the nearest is \"level\""},
        {"start health=10", "1: health must be a whole number from 0 to 9"},
        {"tuning", "1: \"tuning\" needs a value"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        assert_contains(toy_refusal(CASES[i][0]), CASES[i][1]);
    }
}

RUN_TESTS(CASE(a_hold_is_a_press_and_lasts_until_the_tick_before_its_release),
          CASE(a_tap_is_a_fresh_press_for_its_tick_alone), CASE(a_second_hold_is_a_press_too),
          CASE(releases_come_before_presses_in_whichever_order_they_stand),
          CASE(a_hold_outlasts_a_tap_of_the_same_tick),
          CASE(step_sees_a_release_when_a_held_action_is_let_go_or_pressed_again),
          CASE(a_repeat_includes_its_last_tick_only_if_it_lands_there),
          CASE(lines_may_come_in_any_order), CASE(a_replay_lasts_to_the_last_tick_that_it_names),
          CASE(a_line_later_than_the_end_is_refused_wherever_it_stands),
          CASE(a_change_of_tuning_is_seen_by_the_step_of_its_tick), CASE(start_gives_the_carry),
          CASE(pointer_and_axes_keep_their_values_from_their_tick_on),
          CASE(the_ways_that_people_type_a_line_read_the_same),
          CASE(a_comma_parts_two_clauses_unless_a_digit_follows),
          CASE(two_lines_joined_by_a_semicolon_do_not_lose_the_second),
          CASE(a_bad_line_is_refused_with_its_number_and_cause))
