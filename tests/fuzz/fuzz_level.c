// A map that Burrow checks, plays and draws.
#include "fuzz/harness.h"

#include <math.h>

static const PerchArt *art;

void fuzz_start(void) {
    art = fuzz_art();
}

void fuzz_one(PerchSpan input) {
    PerchLevels levels = perch_levels_new(&perch_game, &FUZZ_DISK);
    levels.warner = levels.faults = FUZZ_WARNER;
    PerchSetup setup = perch_setup_defaults(&perch_game);
    PerchError error = {0};
    setup.levels = &levels;
    setup.level = perch_path_of(FUZZ_INPUT);
    fuzz_mount(input);
    PerchRun *run = perch_run_new(&perch_game, &setup, &error);
    if (run) {
        fuzz_play(run, art, 90);
        PERCH_EACH_ENTITY(entity, &run->world) {
            PerchVec2 position = perch_entity_position(&run->world, entity);
            PerchVec2 velocity = perch_body_velocity(&run->world, entity);
            REQUIRE(isfinite(position.x + position.y + velocity.x + velocity.y));
        }
    } else {
        fuzz_hear(&error);
    }
    perch_run_free(run);
    perch_levels_clear(&levels);
}
