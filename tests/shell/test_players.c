// Several players: joining, their own keys and pads, losing a pad, and what is recorded of it.
#include "run/snapshot.h"
#include "shell/party.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>

#define assert_four(array, ...) assert_memory_equal(array, ((int[]){__VA_ARGS__}), 4 * sizeof(int))

static void lose_pad(int pad) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_PAD_LOST, .pad = pad});
    fake_frames(2);
}

static void joining(void) {
    fake_frames(2);
    assert_four(party()->is_in, 0, 0, 0, 0);
    assert_string_equal(party_labels[1], "Right");
    party_tap(3, PERCH_STICK_RIGHT);
    party_tap(0, PERCH_KEY_RIGHT);
    assert_four(party()->is_in, 0, 1, 0, 0);
    party_tap(3, PERCH_PAD_START);
    assert_true(hands_see("game"));
    party_tap(0, PERCH_KEY_D); // The first keys, whose own place the pad has taken.
    party_tap(1, PERCH_PAD_SOUTH);
    party_tap(3, PERCH_STICK_RIGHT);
    party_tap(3, PERCH_PAD_SOUTH);
    party_tap(2, PERCH_PAD_SOUTH); // No place is left.
    fake_event((PerchWindowEvent){PERCH_WINDOW_AXIS, PERCH_PAD_AXIS_LEFT_X, .value = -1, .pad = 1});
    fake_event((PerchWindowEvent){PERCH_WINDOW_AXIS, PERCH_PAD_AXIS_LEFT_X, .value = 1, .pad = 2});
    fake_frames(2);
    assert_four(party()->steps, 2, 1, 1, 1);
    assert_four(party()->releases, 2, 1, 1, 1);
    assert_true(party()->leans[0] == 0 && party()->leans[3] == -1);
    assert_true(fake.rumbles[3] == 0.5f && fake.rumbles[1] == 0.25f && fake.rumbles[0] == 0);
    assert_string_equal(party_labels[0], "Pad A");
    assert_string_equal(party_labels[2], "D");
}

TEST(players_join_with_a_button_and_each_has_their_own_input) {
    party_play(joining);
    assert_contains(scratch_read("r.replay"), " p4 axis lean=-1\n");
    assert_contains(scratch_read("r.replay"), " p2 join\n");
}

static void unplugging(void) {
    party_tap(0, PERCH_PAD_SOUTH);
    party_tap(1, PERCH_PAD_SOUTH);
    party_tap(2, PERCH_PAD_SOUTH);
    lose_pad(5);
    assert_true(hands_see("game"));
    lose_pad(0);
    lose_pad(1);
    hands_choose("Players");
    assert_string_equal(
        hands_rows(),
        "Player 1: unplugged|Player 2: unplugged|Player 3: pad 3|Player 4 can join in play|Back");
    hands_choose("Back");
    hands_choose("Resume");
    party_tap(2, PERCH_PAD_SOUTH);
    party_tap(1, PERCH_PAD_SOUTH);
    assert_four(party()->is_in, 1, 1, 1, 0);
    assert_four(party()->steps, 1, 2, 2, 0);
    party_tap(6, PERCH_PAD_SOUTH); // Another takes the place that still waits.
    assert_four(party()->steps, 2, 2, 2, 0);
    party_tap(0, PERCH_KEY_ESCAPE);
    hands_choose("Players");
    hands_choose("Player 2: pad 2");
    hands_choose("Back");
    hands_choose("Start over");
    fake_frames(2);
    assert_four(party()->is_in, 1, 0, 1, 0);
}

TEST(a_place_waits_for_its_pad_and_outlasts_a_new_game_until_its_player_leaves) {
    party_play(unplugging);
}

static void tapping_alone(void) {
    party_tap(0, PERCH_KEY_ESCAPE);
    hands_choose("Again");
    fake_frames(3);
    assert_true(party()->agains == 1 && !party()->is_in[0]);
}

TEST(a_tap_from_a_menu_joins_nobody) {
    party_play(tapping_alone);
}

static void rebinding(void) {
    party_tap(0, PERCH_KEY_ESCAPE);
    hands_choose("Options");
    hands_choose("Controls");
    hands_turn("For", 1);
    hands_choose("Go");
    hands_tap(PERCH_KEY_S); // The first keys' hum, which gets this one's in return.
    hands_choose("Hum");
    party_tap(0, PERCH_PAD_SOUTH);
}

static void playing_rebound(void) {
    party_tap(0, PERCH_KEY_S);
    party_tap(0, PERCH_KEY_RIGHT);
    assert_true(party()->steps[1] == 1 && party()->hums[0] && !party()->hums[1]);
}

TEST(each_has_bindings_of_their_own_which_are_kept_and_no_key_serves_two) {
    party_play(rebinding);
    const char *settings = scratch_read("perch/party/settings.txt");
    assert_contains(settings, "controls.go = default\ncontrols.hum = right, pad_east\n");
    assert_contains(settings,
                    "controls.p2.go = s, stick_right\ncontrols.p2.hum = down, pad_south\n");
    party_play(playing_rebound);
}

TEST(a_descriptor_cannot_give_one_key_to_two_players) {
    static const PerchAction SHARED[] = {{"a", "s, pad_south"}, {"b", "", .keys = {"w", "s"}}};
    PerchBindings bindings;
    PerchError error;
    assert_false(perch_bindings_default(
        &bindings, &(PerchGame){.actions = PERCH_TABLE(SHARED), .players = 2}, &error));
    assert_contains(error.cause, "\"s\" is in the .keys of two players");
}

static int verify(const char *replay) {
    scratch_write("typed.replay", replay);
    return fake_run((FakePlatform){.game = &PARTY}, "verify typed.replay");
}

TEST(a_typed_replay_names_players_and_whoever_acts_has_joined) {
    assert_int_equal(
        verify("1 go P3: +go\n1 expect digest=240\n2 p3 leave\n2 p2 join\n2 expect digest=612"), 0);
    assert_int_equal(verify("1 p5 go"), 2);
    assert_int_equal(verify("1 p2"), 2);
    assert_int_equal(fake_run((FakePlatform){0}, "verify typed.replay"), 2);
}

// As over a network: the second player's press arrives five ticks late.
TEST(a_wrong_guess_at_one_player_is_mended_by_going_back_and_stepping_again) {
    PerchSetup setup = perch_setup_defaults(&PARTY);
    PerchRun *runs[2];
    void *snapshot = NULL;
    for (int guesses = 0; guesses < 2; guesses++) {
        PerchRun *run = runs[guesses] = perch_run_new(&PARTY, &setup, &(PerchError){0});
        snapshot = snapshot ? snapshot : malloc(perch_snapshot_size(run));
        for (bool knows = !guesses; run->tick < 20;) {
            PerchInput input = {{{run->tick % 3 == 0, run->tick % 3 == 0, .is_in = true}}};
            input.of[1] = (PerchPlayerInput){run->tick < 10 || !knows, !run->tick, .is_in = true};
            if (run->tick == 10) {
                perch_snapshot_take(run, snapshot);
            }
            perch_run_step(run, &input);
            if (run->tick == 15 && !knows) {
                perch_snapshot_restore(run, snapshot);
                knows = true;
            }
        }
    }
    assert_int_equal(((const Party *)runs[0]->state)->releases[1], 1);
    assert_memory_equal(runs[0]->state, runs[1]->state, sizeof(Party));
    perch_run_free(runs[0]);
    perch_run_free(runs[1]);
    free(snapshot);
}

RUN_TESTS(CASE(a_descriptor_cannot_give_one_key_to_two_players),
          IN_SCRATCH(players_join_with_a_button_and_each_has_their_own_input),
          IN_SCRATCH(a_place_waits_for_its_pad_and_outlasts_a_new_game_until_its_player_leaves),
          IN_SCRATCH(a_tap_from_a_menu_joins_nobody),
          IN_SCRATCH(each_has_bindings_of_their_own_which_are_kept_and_no_key_serves_two),
          IN_SCRATCH(a_typed_replay_names_players_and_whoever_acts_has_joined),
          CASE(a_wrong_guess_at_one_player_is_mended_by_going_back_and_stepping_again))
