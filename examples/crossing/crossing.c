// Cross seven lanes of traffic. The last three functions are all that `crossing solve` needs.
#include <perch/perch.h>

enum { UP, DOWN, LEFT, RIGHT, ACTIONS };
enum { CELL = 20, LANES = 7, COLUMNS = 16, CAR_SPACING = 120, CARS = 4, HOP_TICKS = 10 };

static const PerchAction actions[] = {{"up", "up, w, pad_up"},
                                      {"down", "down, s, pad_down"},
                                      {"left", "left, a, pad_left"},
                                      {"right", "right, d, pad_right"}};

typedef struct State {
    int row, column; // Row 0 is the far side.
    int rest;        // Ticks until the next hop.
    int crossings;
    int speeds[LANES], places[LANES];
} State;

static void go_to_kerb(State *state) {
    state->row = LANES + 1;
    state->column = COLUMNS / 2;
}

static void start(PerchContext *context) {
    State *state = perch_state(context);
    PerchRandom random = perch_random_start(perch_seed(context), 0);
    for (int lane = 0; lane < LANES; lane++) {
        state->speeds[lane] = perch_random_int(&random, 1, 2) * (lane % 2 ? 1 : -1);
        state->places[lane] = perch_random_int(&random, 0, CAR_SPACING - 1);
    }
    go_to_kerb(state);
}

static PerchBox car_box(const State *state, int lane, int car) {
    return (PerchBox){(float)(state->places[lane] + (car - 1) * CAR_SPACING),
                      (float)((lane + 1) * CELL + 2), 56, CELL - 4};
}

static PerchBox hen_box(const State *state) {
    return (PerchBox){(float)(state->column * CELL + 4), (float)(state->row * CELL + 4), 12, 12};
}

static void hop(PerchContext *context, State *state) {
    int down = perch_pressed(context, DOWN) - perch_pressed(context, UP);
    int right = perch_pressed(context, RIGHT) - perch_pressed(context, LEFT);
    int column = state->column + right;
    state->rest -= state->rest > 0;
    if (!state->rest && (down || right) && state->row + down <= LANES + 1 && column >= 0 &&
        column < COLUMNS) {
        state->row += down;
        state->column = column;
        state->rest = HOP_TICKS;
    }
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    hop(context, state);
    for (int lane = 0; lane < LANES; lane++) {
        int *place = &state->places[lane];
        *place = (*place + state->speeds[lane] + CAR_SPACING) % CAR_SPACING;
        for (int car = 0; car < CARS; car++) {
            if (perch_box_overlaps(hen_box(state), car_box(state, lane, car))) {
                perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
                go_to_kerb(state);
            }
        }
    }
    if (state->row == 0) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
        state->crossings++;
        go_to_kerb(state);
    }
}

static void draw(PerchContext *context) {
    const State *state = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    perch_draw_clear(canvas, PERCH_RGB(0x3e8948));
    perch_draw_box(canvas, (PerchBox){0, CELL, COLUMNS * CELL, LANES * CELL}, PERCH_RGB(0x3a4466));
    for (int i = 0; i < LANES * CARS; i++) {
        perch_draw_box(canvas, car_box(state, i / CARS, i % CARS),
                       PERCH_RGB(i / CARS % 2 ? 0xe43b44 : 0x0099db));
    }
    for (int i = 0; i < state->crossings && i < COLUMNS; i++) {
        perch_draw_circle(canvas, (PerchVec2){(float)(i * CELL + 10), 10}, 5, PERCH_RGB(0xfee761));
    }
    perch_draw_box(canvas, hen_box(state), PERCH_RGB(0xffffff));
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    perch_observe_number(context, "score", (float)state->crossings);
    perch_observe_number(context, "x", hen_box(state).x);
    perch_observe_number(context, "y", hen_box(state).y);
}

static void moves(PerchContext *context) {
    for (int action = 0; action < ACTIONS; action++) {
        perch_bot_offer(context, (PerchMove){.pressed = PERCH_BIT(action), .ticks = HOP_TICKS});
    }
    perch_bot_offer(context, (PerchMove){.ticks = 4});
}

// The traffic repeats itself, so the search comes to an end.
static void key(PerchContext *context) {
    const State *state = perch_state(context);
    perch_bot_key(context, "the row", (float)state->row, 0);
    perch_bot_key(context, "the column", (float)state->column, 0);
    perch_bot_key(context, "the traffic", (float)(perch_tick(context) % CAR_SPACING), 4);
}

static float distance(PerchContext *context) {
    return hen_box(perch_state(context)).y;
}

PERCH_GAME(.name = "crossing", .state_size = sizeof(State), .start = start, .step = step,
           .draw = draw, .observe = observe, .actions = PERCH_TABLE(actions),
           .bots = {.moves = moves, .key = key, .distance = distance});
