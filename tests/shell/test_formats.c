// Flappy's files as earlier releases wrote them. If one stops reading, mend the reader.
#include "flappy/rules.h"
#include "saves/profile.h"
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"

static const char *sample(const char *name) {
    return scratch_read(perch_path_format("%s/tests/formats/%s", SOURCE_FOLDER, name).text);
}

static void refuse_warning(void *user, const PerchError *warning) {
    fail_msg("%s:%d: %s", warning->file, warning->line, warning->cause);
}

TEST(a_recording_of_0_1_verifies) {
    scratch_write("a.replay", sample("0.1/flappy.replay"));
    assert_int_equal(fake_run((FakePlatform){0}, "verify a.replay"), 0);
}

TEST(a_tuning_file_of_0_1_gives_each_of_its_values) {
    const char *text = sample("0.1/flappy.tuning");
    PerchChanges changes = {0};
    PerchError error;
    assert_true(perch_tuning_read(&perch_game, perch_span_of(text), "a.tuning",
                                  (PerchWarner){refuse_warning}, &changes, &error));
    int given = 0;
    for (int i = 0; i < perch_game.tunables.count; i++) {
        const PerchField *field = &perch_game.tunables.items[i];
        PerchPath line = perch_path_format("\n%s = %s\n", field->name,
                                           perch_field_text(field, changes.values.of[i]).text);
        given += changes.given[i] && strstr(text, line.text);
    }
    assert_int_equal(given, 37);
}

TEST(a_save_of_0_1_keeps_its_best) {
    scratch_write("perch/flappy/save-classic.txt", sample("0.1/flappy-save.txt"));
    PerchStore store = perch_store_open(&perch_game, (PerchWarner){refuse_warning});
    PerchSave save;
    State state = {0};
    perch_save_open(&save, &store, &perch_game, "classic");
    perch_save_resume(&save, false, &state);
    assert_int_equal(state.best, 37);
    perch_save_close(&save);
    perch_store_close(&store);
}

TEST(settings_of_0_1_keep_every_choice) {
    scratch_write("perch/flappy/settings.txt", sample("0.1/flappy-settings.txt"));
    PerchStore store = perch_store_open(&perch_game, (PerchWarner){refuse_warning});
    PerchSettings settings;
    char controls[64];
    perch_settings_load(&store, &perch_game, &settings);
    perch_store_close(&store);
    assert_true(settings.music_volume == 3 && settings.effects_volume == 10);
    assert_true(settings.fullscreen && settings.fill_window && !settings.flashes);
    assert_int_equal(settings.speed, 80);
    assert_string_equal(settings.tuning, "floaty");
    assert_true(perch_binding_write(&settings.bindings.of[ACTION_FLAP], controls, sizeof controls));
    assert_string_equal(controls, "j, pad_east");
}

RUN_TESTS(IN_SCRATCH(a_recording_of_0_1_verifies),
          IN_SCRATCH(a_tuning_file_of_0_1_gives_each_of_its_values),
          IN_SCRATCH(a_save_of_0_1_keeps_its_best), IN_SCRATCH(settings_of_0_1_keep_every_choice))
