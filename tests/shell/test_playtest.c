// `playtest` of a game that is made for the purpose. The real games' are in tests/programs.
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"

#include <perch/level.h>

static PerchMap *make_map(PerchContext *context) {
    return perch_map_make((PerchMapPlan){4, 4});
}

static void lose_to_the_level(PerchContext *context) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_HURT, perch_level_name(context)});
    perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
}

static const PerchGame BOG = {"bog", .step = lose_to_the_level, .make_map = make_map,
                              .first_level = "quicksand"};

// Each seed makes the level anew, and frees the text of the one before.
TEST(a_cause_that_is_text_of_a_level_outlasts_the_level) {
    assert_int_equal(
        fake_run((FakePlatform){.game = &BOG}, "playtest --runs 3 --threads 1 --report r.html"), 0);
    assert_contains(scratch_read("r.html"), "quicksand: 100%");
}

RUN_TESTS(IN_SCRATCH(a_cause_that_is_text_of_a_level_outlasts_the_level))
