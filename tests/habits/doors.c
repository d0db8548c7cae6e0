// A game of several maps, whose `start` fills a table from the tuning. Each map's first object is
// an exit. Right walks as far as `reach`, and at x = 12 the game is won.
#include <perch/perch.h>
#include <perch/tiled.h>

#include <stdlib.h>

typedef struct Tuning {
    int reach;
    bool on_the_heap;
} Tuning;

typedef struct State {
    int x;
} State;

static const PerchAction ACTIONS[] = {{"right", "right"}};
static const PerchField TUNABLES[] = {{PERCH_FIELD(Tuning, reach), .value = 5},
                                      {PERCH_FIELD(Tuning, on_the_heap)}};
static int table[1], *block;

static void prepare_level(PerchContext *context) {
    perch_level_exit(context, perch_world_map(perch_world(context))->layers[0].objects, "next");
    perch_level_set_win(context, true);
}

// A game that has this gets a trial `start` for each level, with the default tuning.
static void check_level(PerchContext *context) {
}

static void start(PerchContext *context) {
    const Tuning *tuning = perch_tuning(context);
    table[0] = tuning->reach;
    if (block || tuning->on_the_heap) {
        free(block);
        block = malloc(sizeof *block);
        *block = tuning->reach;
    }
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    state->x += perch_held(context, 0) && state->x < (block ? *block : table[0]);
    if (state->x == 12) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
}

static void draw(PerchContext *context) {
}

PERCH_GAME(.name = "doors", .view_width = 64, .view_height = 32, .state_size = sizeof(State),
           .tuning_size = sizeof(Tuning), .start = start, .step = step, .draw = draw,
           .maps = &perch_tiled_maps, .first_level = "a.tmx", .prepare_level = prepare_level,
           .check_level = check_level, .actions = PERCH_TABLE(ACTIONS),
           .tunables = PERCH_TABLE(TUNABLES));
