// Text and the wheel, in a game and in a menu, and what is recorded of them.
#include "shell/party.h"
#include "support/check.h"
#include "support/scratch.h"

enum { KEY_N = 17 };

static void text(const char *typed) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_TEXT, .text = typed});
    fake_frames(2);
}

static void type(int key, const char *typed) {
    fake_tap(key);
    text(typed);
}

static void naming(void) {
    text("not wanted");
    assert_false(fake.status.typing);
    fake_press(KEY_N);
    fake_frames(2);
    assert_true(fake.status.typing); // The next key may come before this one is up.
    fake_event((PerchWindowEvent){PERCH_WINDOW_CONTROL, KEY_N, true, true});
    text("n"); // The key that began it is still held.
    fake_event((PerchWindowEvent){PERCH_WINDOW_COMPOSING, .text = "n"});
    fake_frames(1);
    assert_false(fake.status.typing);
    fake_release(KEY_N);
    fake_frames(1);
    assert_true(fake.status.typing);
    type(PERCH_KEY_P, "p");
    type(PERCH_KEY_D, "\"#\\");
    assert_true(hands_see("game") && party()->steps[0] == 0);
    fake_event((PerchWindowEvent){PERCH_WINDOW_COMPOSING, .text = "tu"});
    party_tap(0, PERCH_KEY_BACKSPACE);
    party_tap(0, PERCH_KEY_ESCAPE);
    assert_true(hands_see("game") && fake_shows("tu"));
    text("小\t\xff兔子");
    assert_string_equal(party()->name, "p\"#\\小");
    party_tap(0, PERCH_KEY_BACKSPACE);
    type(PERCH_KEY_SPACE, " é");
    party_tap(0, PERCH_KEY_ENTER);
    assert_string_equal(party()->name, "p\"#\\ é");
    assert_true(party()->names == 1 && !fake.status.typing);
    fake_event((PerchWindowEvent){PERCH_WINDOW_WHEEL, .value = -2});
    fake_event((PerchWindowEvent){PERCH_WINDOW_WHEEL, .value = -1});
    party_tap(0, PERCH_KEY_D);
    assert_true(party()->steps[0] == 1 && party()->wheel == -3);
}

TEST(while_a_game_waits_for_text_the_keys_type_and_do_nothing_else) {
    party_play(naming);
    assert_contains(scratch_read("r.replay"), " \"\"\"#\\\\\"\n");
    assert_contains(scratch_read("r.replay"), " wheel -3\n");
}

static void pasting(void) {
    char many[400] = "";
    for (size_t i = 0; i < 90; i++) {
        memcpy(many + 4 * i, "兔\b", 5);
    }
    party_tap(0, KEY_N);
    fake_event((PerchWindowEvent){PERCH_WINDOW_TEXT, .text = many});
    text("end");
    fake_frames(6);
    assert_string_equal(party()->name, "end");
}

TEST(more_than_a_tick_holds_waits_for_the_next_in_whole_characters) {
    party_play(pasting);
}

static void signing(void) {
    party_tap(0, PERCH_KEY_ESCAPE);
    hands_choose("Sign");
    assert_true(fake.status.typing);
    fake_event(
        (PerchWindowEvent){PERCH_WINDOW_CONTROL, PERCH_KEY_UP, true, true}); // Held from play.
    type(PERCH_KEY_S, "s");
    type(PERCH_KEY_P, "pa");
    party_tap(0, PERCH_KEY_BACKSPACE);
    party_tap(0, PERCH_KEY_ESCAPE);
    assert_true(hands_see("Sign") && !fake.status.typing);
    assert_string_equal(hands_value("Name"), "sp");
    party_tap(0, PERCH_PAD_SOUTH);
    party_tap(0, PERCH_PAD_RIGHT);
    party_tap(0, PERCH_PAD_UP);
    party_tap(0, PERCH_PAD_RIGHT);
    party_tap(0, PERCH_PAD_DOWN);
    party_tap(0, PERCH_PAD_DOWN);
    text("兔子");
    party_tap(0, PERCH_KEY_ENTER);
    assert_true(hands_see("game") && party()->names == 1);
    assert_string_equal(party()->name, "spB9兔");
}

TEST(a_menus_row_takes_keys_or_a_pad_and_sends_its_text_to_the_rules) {
    party_play(signing);
}

TEST(a_typed_replay_gives_text_in_quotes) {
    scratch_write("a.replay",
                  "1 “ab”\n2 \"\\bc; #\"\n2 \"!\\n\" # Done.\n2 expect name=\"ac; #!\" digest=405");
    assert_int_equal(fake_run((FakePlatform){.game = &PARTY}, "verify a.replay"), 0);
    scratch_write("a.replay", "1 \"open");
    assert_int_equal(fake_run((FakePlatform){.game = &PARTY}, "verify a.replay"), 2);
    scratch_write("a.replay", perch_path_format("1 \"%064d\"", 0).text);
    assert_int_equal(fake_run((FakePlatform){.game = &PARTY}, "verify a.replay"), 2);
}

RUN_TESTS(IN_SCRATCH(while_a_game_waits_for_text_the_keys_type_and_do_nothing_else),
          IN_SCRATCH(more_than_a_tick_holds_waits_for_the_next_in_whole_characters),
          IN_SCRATCH(a_menus_row_takes_keys_or_a_pad_and_sends_its_text_to_the_rules),
          IN_SCRATCH(a_typed_replay_gives_text_in_quotes))
