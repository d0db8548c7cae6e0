#include "flappy/flight.h"

#include "base/nearest.h"
#include "platform/files.h"
#include "support/check.h"

static void apply(PerchSpan text, PerchSetup *setup) {
    PerchError error;
    PerchChanges changes = {0};
    if (!perch_tuning_read(&perch_game, text, "test", (PerchWarner){0}, &changes, &error)) {
        fail_msg("%s", error.cause);
    }
    perch_changes_apply(&changes, &setup->tuning);
}

PerchRun *flight_start(const char *preset, const char *changes, uint64_t seed) {
    PerchSetup setup = perch_setup_defaults(&perch_game);
    setup.seed = seed;
    PerchError error;
    PerchBytes text;
    PerchPath file =
        perch_path_format("%s/games/flappy/assets/tunings/%s.tuning", SOURCE_FOLDER, preset);
    assert_true(perch_file_read(file.text, 1 << 20, &text, &error));
    apply(perch_bytes_span(text), &setup);
    perch_bytes_free(&text);
    apply(perch_span_of(changes), &setup);
    PerchRun *run = perch_run_new(&perch_game, &setup, &error);
    assert_non_null(run);
    return run;
}

void flight_tick(PerchRun *run, bool flap) {
    perch_run_step(run, &(PerchInput){flap, flap});
}

static void collect(void *text, const PerchError *warning) {
    *(PerchPath *)text = perch_path_format("%s%s\n", ((PerchPath *)text)->text, warning->cause);
}

const char *flight_warnings(PerchRun *run) {
    static PerchPath text;
    text.text[0] = '\0';
    perch_run_check_tuning(run, (PerchWarner){collect, &text});
    return text.text;
}

float flight_observed(PerchRun *run, const char *name) {
    PerchObservation observation;
    perch_run_observe(run, &observation);
    int index = PERCH_FIND_IN(observation, perch_span_of(name), NULL);
    assert_true(index >= 0);
    return observation.items[index].number;
}
