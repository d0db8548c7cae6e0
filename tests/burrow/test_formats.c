// Burrow's files as earlier releases wrote them. If one stops reading, mend the reader.
#include "burrow/rules.h"
#include "content/sessions.h"
#include "saves/save.h"
#include "support/check.h"
#include "support/scratch.h"

#define SAMPLES SOURCE_FOLDER "/tests/formats/"

// It is not verified, since the level may be redrawn.
TEST(a_recording_of_0_1_finds_its_level_and_keeps_its_input_and_expectations) {
    PerchContent content = {&perch_game, SOURCE_FOLDER "/games/burrow/assets"};
    PerchError error;
    PerchSession *session =
        perch_session_load(&content, SAMPLES "0.1/burrow.replay", &(PerchOverrides){0}, &error);
    assert_non_null(session);
    assert_true(perch_session_check_names(session, &error));
    assert_string_equal(session->run->level->name, "meadow");
    assert_int_equal(session->playback->replay->checksums[0].sum, 0x5216e22e);
    assert_int_equal(session->playback->replay->length, 70);
    assert_int_equal(session->playback->replay->cue_count, 3 + 2 * 10);
    while (session->run->tick < 30) {
        perch_session_tick(session, NULL);
    }
    assert_int_equal(session->run->input.of[0].held, 1 << ACTION_RIGHT | 1 << ACTION_JUMP);
    perch_session_close(session);
}

TEST(the_rarer_lines_of_0_1_keep_their_meaning) {
    static const PerchAxis AXES[] = {{"lean", "pad_left_x"}};
    PerchGame game = perch_game;
    game.axes.items = AXES;
    game.axes.count = 1;
    game.uses_pointer = true;
    PerchContent content = {&game, SOURCE_FOLDER "/games/burrow/assets"};
    PerchError error;
    PerchSession *session =
        perch_session_load(&content, SAMPLES "0.1/rare-lines.replay", &(PerchOverrides){0}, &error);
    assert_non_null(session);
    assert_true(perch_session_check_names(session, &error));
    const PerchRun *run = session->run;
    assert_true(run->setup.is_placed && run->setup.place.x == 200.5f && run->setup.place.y == 300);
    unsigned jump_ticks = 0;
    while (run->tick < session->playback->replay->length) {
        perch_session_tick(session, NULL);
        jump_ticks |= (run->input.of[0].pressed >> ACTION_JUMP & 1) << run->tick;
    }
    assert_int_equal(jump_ticks, 1 << 5 | 1 << 8 | 1 << 11);
    assert_true(run->input.pointer.x == 10.5f && run->input.pointer.y == -4);
    assert_near(run->input.of[0].axes[0], -0.5, 0);
    assert_near(((const Tuning *)perch_tuning(run))->gravity, 700, 0);
    perch_session_close(session);
}

TEST(a_save_of_0_1_keeps_its_level_health_and_scores) {
    scratch_write("perch/burrow/save.txt", scratch_read(SAMPLES "0.1/burrow-save.txt"));
    PerchStore store = perch_store_open(&perch_game, (PerchWarner){0});
    PerchSave save;
    State state = {0};
    perch_save_open(&save, &store, &perch_game, "");
    perch_save_resume(&save, true, &state);
    assert_true(state.health == 2 && state.score == 35 && state.best == 120);
    assert_string_equal(save.mine.level.text, "levels/woods.tmx");
    perch_save_close(&save);
    perch_store_close(&store);
}

RUN_TESTS(CASE(a_recording_of_0_1_finds_its_level_and_keeps_its_input_and_expectations),
          CASE(the_rarer_lines_of_0_1_keep_their_meaning),
          IN_SCRATCH(a_save_of_0_1_keeps_its_level_health_and_scores))
