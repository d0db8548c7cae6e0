// A small game with a world, a camera and no hooks for the bots, for tests/programs/test_solve.py.
// A door stands between the hero and the goal.
#include <perch/perch.h>

enum { LEFT, RIGHT, UP, DOWN };
enum { CELL = 16, SIDE = 6, DOOR = 3 };

typedef struct Tuning {
    int opens_at;  // The tick; 0 for never.
    bool counts;   // Whether the state counts the ticks.
    bool is_heavy; // Whether it gives way to right and up together.
    bool kills;    // Whether the shut door does.
} Tuning;

typedef struct State {
    PerchEntity hero;
    PerchFollower camera;
    int ticks;
} State;

static const PerchField TUNABLES[] = {{PERCH_FIELD(Tuning, opens_at), .max = 1000},
                                      {PERCH_FIELD(Tuning, counts)},
                                      {PERCH_FIELD(Tuning, kills)},
                                      {PERCH_FIELD(Tuning, is_heavy)}};
static const PerchAction ACTIONS[] = {{"left"}, {"right"}, {"up"}, {"down"}};

static PerchMap *make_map(PerchContext *context) {
    return perch_map_make((PerchMapPlan){SIDE, SIDE});
}

static void start(PerchContext *context) {
    State *state = perch_state(context);
    state->hero = perch_entity_spawn(perch_world(context), 1, (PerchVec2){0});
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    PerchWorld *world = perch_world(context);
    PerchVec2 at = perch_entity_position(world, state->hero);
    int across = perch_pressed(context, RIGHT) - perch_pressed(context, LEFT);
    int down = perch_pressed(context, DOWN) - perch_pressed(context, UP);
    at = (PerchVec2){perch_clamp(at.x + (float)(across * CELL), 0, (SIDE - 1) * CELL),
                     perch_clamp(at.y + (float)(down * CELL), 0, (SIDE - 1) * CELL)};
    if (at.x != DOOR * CELL || (tuning->is_heavy && across && down < 0) ||
        (tuning->opens_at && perch_tick(context) >= tuning->opens_at)) {
        perch_entity_set_position(world, state->hero, at);
    } else if (tuning->kills) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
    }
    perch_world_move(world, (PerchPhysics){0});
    perch_follow(context, &state->camera, state->hero, (PerchFollowing){0});
    state->ticks += tuning->counts;
    if (at.x > DOOR * CELL) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
}

PERCH_GAME(.name = "maze", .state_size = sizeof(State), .tuning_size = sizeof(Tuning),
           .start = start, .step = step, .make_map = make_map, .first_level = "maze",
           .world = {.spawn_room = 1}, .actions = PERCH_TABLE(ACTIONS),
           .tunables = PERCH_TABLE(TUNABLES));
