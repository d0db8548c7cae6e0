#include "burrow/monkey.h"

#include "burrow/rules.h"
#include "support/check.h"

#include <stdlib.h>

Monkey *monkey_new(const char *map, uint64_t seed) {
    Monkey *monkey = calloc(1, sizeof *monkey);
    PerchError error;
    assert_non_null(monkey);
    PerchContent content = {&perch_game, SOURCE_FOLDER "/games/burrow/assets"};
    monkey->session = perch_session_load(&content, NULL, &(PerchOverrides){.map = map}, &error);
    if (!monkey->session || !perch_assets_load(&content, &monkey->assets, &error)) {
        fail_msg("%s:%d: %s", error.file, error.line, error.cause);
        abort(); // The analyser cannot tell that fail_msg never returns.
    }
    monkey->run = monkey->session->run;
    monkey->canvas = perch_run_new_canvas(monkey->run, NULL);
    monkey->random = perch_random_start(seed, 0);
    return monkey;
}

void monkey_free(Monkey *monkey) {
    perch_canvas_free(monkey->canvas);
    perch_assets_free(&monkey->assets);
    perch_session_close(monkey->session);
    free(monkey);
}

PerchInput monkey_input(Monkey *monkey) {
    uint32_t before = monkey->held;
    for (int action = 0; action <= ACTION_DASH; action++) {
        bool changes = !perch_random_int(&monkey->random, 0, action <= ACTION_RIGHT ? 50 : 15);
        monkey->held ^= (uint32_t)changes << action;
    }
    return (PerchInput){monkey->held, monkey->held & ~before};
}

void monkey_draw(Monkey *monkey) {
    perch_run_draw(monkey->run, (PerchFrame){monkey->canvas, monkey->assets.art, 0.5f});
}
