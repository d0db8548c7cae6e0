// Which voices a game asks of the sound device, and how each is heard.
#include "shell/party.h"
#include "support/check.h"
#include "support/scratch.h"

static int sounding(int first_slot, int end) {
    int count = 0;
    for (int slot = first_slot; slot < end; slot++) {
        count += fake.voices[PARTY_TONE][slot].pitch > 0;
    }
    return count;
}

static int loops(void) {
    return sounding(PERCH_MOST_VOICES, PERCH_MOST_VOICES + PERCH_MAX_LOOPS);
}

static PerchHeard first_loop(void) {
    return fake.voices[PARTY_TONE][PERCH_MOST_VOICES];
}

static void stepping(void) {
    fake_tap(PERCH_KEY_D);
    party_tap(0, PERCH_KEY_RIGHT);
    assert_true(fake.voices[PARTY_TONE][1].left == 1 && fake.voices[PARTY_TONE][1].right == 0);
    assert_true(fake.voices[PARTY_TONE][2].left == 0 && fake.voices[PARTY_TONE][2].right == 1);
    for (int i = 0; i < 8; i++) {
        party_tap(0, PERCH_KEY_D);
    }
    assert_true(fake.plays[PARTY_TONE] == 10 && sounding(0, PERCH_MOST_VOICES) == 3);
}

TEST(unlike_copies_of_a_sound_play_together_up_to_its_voices) {
    party_play(stepping);
}

static void humming(void) {
    party_tap(0, PERCH_KEY_S);
    party_tap(0, PERCH_KEY_D);
    assert_true(loops() == 1 && first_loop().pitch == 2 && first_loop().left == 0.5f);
    party_tap(0, PERCH_KEY_ESCAPE);
    assert_int_equal(loops(), 0);
    party_tap(0, PERCH_KEY_ESCAPE);
    assert_int_equal(loops(), 1);
    party_tap(0, PERCH_KEY_S);
    assert_int_equal(loops(), 0);
    party_tap(0, PERCH_KEY_DOWN);
    assert_int_equal(loops(), PERCH_MAX_LOOPS);
    PerchHeard loudest = {0};
    for (int i = 0; i < PERCH_MAX_LOOPS; i++) {
        PerchHeard heard = fake.voices[PARTY_TONE][PERCH_MOST_VOICES + i];
        assert_true(heard.right > 0.595f);
        loudest = heard.right > loudest.right ? heard : loudest;
    }
    assert_near(loudest.right, 0.75, 1e-6);
    assert_near(loudest.left, 0.375, 1e-6);
}

TEST(loops_follow_the_state_rest_in_a_pause_and_of_too_many_the_nearest_are_heard) {
    party_play(humming);
}

static void rewinding(void) {
    party_tap(0, PERCH_KEY_S);
    fake_frames(60);
    party_tap(0, PERCH_KEY_D);
    party_tap(0, PERCH_KEY_S);
    assert_int_equal(loops(), 0);
    party_tap(0, PERCH_KEY_P);
    for (int i = 0; i < 20; i++) {
        party_tap(0, PERCH_KEY_COMMA);
    }
    party_tap(0, PERCH_KEY_P);
    assert_true(loops() == 1 && first_loop().pitch == 1 && fake.plays[PARTY_TONE] == 1);
}

TEST(after_a_rewind_a_loop_is_as_it_was_then) {
    assert_int_equal(fake_run((FakePlatform){.game = &PARTY, .story = rewinding}, "--dev"), 0);
}

RUN_TESTS(IN_SCRATCH(unlike_copies_of_a_sound_play_together_up_to_its_voices),
          IN_SCRATCH(loops_follow_the_state_rest_in_a_pause_and_of_too_many_the_nearest_are_heard),
          IN_SCRATCH(after_a_rewind_a_loop_is_as_it_was_then))
