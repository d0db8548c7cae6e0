// A game that spawns without end is told so, once, and plays on.
#include "level/levels.h"
#include "replay/session.h"
#include "support/check.h"

#include <perch/level.h>

static int warnings;
static PerchError warning;

static void note(void *user, const PerchError *message) {
    warning = *message;
    warnings++;
}

static void spawn_one(PerchContext *context) {
    perch_entity_spawn(perch_world(context), 1, (PerchVec2){0});
}

TEST(a_full_pool_is_reported_with_its_tick_and_never_overrun) {
    const PerchGame game = {.name = "swarm", .step = spawn_one, .world = {.spawn_room = 5}};
    PerchLevels levels = perch_levels_new(&game, NULL);
    PerchSetup setup = perch_setup_defaults(&game);
    PerchError error;
    setup.levels = &levels;
    setup.level = perch_path_of("");
    PerchSession session = {.run = perch_run_new(&game, &setup, &error), .warner = {note}};
    assert_non_null(session.run);
    for (int tick = 0; tick < 100; tick++) {
        perch_session_tick(&session, NULL);
    }
    int count = 0;
    PERCH_EACH_ENTITY(entity, &session.run->world) {
        count++;
    }
    assert_int_equal(count, 5);
    assert_int_equal(warnings, 1);
    assert_contains(warning.cause, "in tick 6 there was no room to spawn an entity");
    perch_run_free(session.run);
    perch_levels_clear(&levels);
}

RUN_TESTS(CASE(a_full_pool_is_reported_with_its_tick_and_never_overrun))
