// A tuning file for Flappy. What is taken must survive being written down, and can be played.
#include "fuzz/harness.h"

static const PerchArt *art;

void fuzz_start(void) {
    art = fuzz_art();
}

static bool read_over_defaults(PerchBytes text, PerchValues *tuning) {
    PerchChanges changes = {0};
    PerchError error = {0};
    if (!perch_tuning_read(&perch_game, perch_bytes_span(text), FUZZ_INPUT, FUZZ_WARNER, &changes,
                           &error)) {
        fuzz_hear(&error);
        return false;
    }
    *tuning = perch_fields_defaults(perch_game.tunables);
    perch_changes_apply(&changes, tuning);
    return true;
}

static void check_round_trip(const PerchValues *tuning) {
    PerchBytes text = {0};
    PerchValues again;
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &text);
    perch_tuning_write(&perch_game, tuning, &out);
    REQUIRE(perch_writer_flush(&out) && read_over_defaults(text, &again));
    REQUIRE(perch_values_equal(perch_game.tunables, tuning, &again));
    perch_bytes_free(&text);
}

void fuzz_one(PerchSpan input) {
    PerchSetup setup = perch_setup_defaults(&perch_game);
    PerchBytes text;
    PerchError error;
    if (fuzz_decode(input, &text) && read_over_defaults(text, &setup.tuning)) {
        check_round_trip(&setup.tuning);
        PerchRun *run = perch_run_new(&perch_game, &setup, &error);
        REQUIRE(run);
        perch_run_check_tuning(run, FUZZ_WARNER);
        fuzz_play(run, art, 120);
        perch_run_free(run);
    }
    perch_bytes_free(&text);
}
