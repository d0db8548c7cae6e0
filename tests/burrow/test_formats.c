// Burrow's files as earlier releases wrote them. If one stops reading, mend the reader.
#include "app/launch.h"
#include "app/save.h"
#include "burrow/rules.h"
#include "support/check.h"
#include "support/scratch.h"

#define SAMPLES SOURCE_FOLDER "/tests/formats/"

// It is not verified, since the level may be redrawn.
TEST(a_recording_of_0_1_finds_its_level_and_keeps_its_input_and_expectations) {
    PerchApp app = {.game = &perch_game, .asset_folder = SOURCE_FOLDER "/games/burrow/assets"};
    PerchLaunch launch;
    PerchError error;
    assert_true(perch_launch_open(&app, SAMPLES "0.1/burrow.replay", &launch, &error));
    assert_true(perch_launch_check_expectations(&launch, &error));
    assert_string_equal(launch.run->level->name, "meadow");
    assert_int_equal(launch.replay.checksums[0].sum, 0x5216e22e);
    assert_int_equal(launch.replay.length, 70);
    assert_int_equal(launch.replay.cue_count, 3 + 2 * 10);
    PerchSession session = perch_launch_session(&app, &launch);
    while (launch.run->tick < 30) {
        perch_session_tick(&session, NULL);
    }
    assert_int_equal(launch.run->input.held, 1 << ACTION_RIGHT | 1 << ACTION_JUMP);
    perch_launch_close(&launch);
}

TEST(a_save_of_0_1_keeps_its_level_health_and_scores) {
    scratch_write("perch/burrow/save.txt", scratch_read(SAMPLES "0.1/burrow-save.txt"));
    PerchStore store = perch_store_open(&perch_game, (PerchWarner){0});
    PerchSave save;
    State state = {0};
    perch_save_load(&save, &store, &perch_game, "");
    perch_fields_store(save.fields, &save.carry, &state);
    assert_true(state.health == 2 && state.score == 35 && state.best == 120);
    assert_string_equal(save.level.text, "levels/woods.tmx");
}

RUN_TESTS(CASE(a_recording_of_0_1_finds_its_level_and_keeps_its_input_and_expectations),
          IN_SCRATCH(a_save_of_0_1_keeps_its_level_health_and_scores))
