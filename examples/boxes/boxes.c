// Push each box onto a goal. The state holds only where things are, so the bots need no hooks.
#include <perch/perch.h>

enum { UP, DOWN, LEFT, RIGHT, RESTART };
enum { CELL = 28, COLUMNS = 8, ROWS = 6, CELLS = COLUMNS * ROWS, BOXES = 3, MARGIN = 20 };

static const PerchAction actions[] = {{"up", "up, w, pad_up"},
                                      {"down", "down, s, pad_down"},
                                      {"left", "left, a, pad_left"},
                                      {"right", "right, d, pad_right"},
                                      {"restart", "r", .pause_label = "Restart"}};

// From a cell to its neighbour.
static const int OFFSETS[] = {[UP] = -COLUMNS, [DOWN] = COLUMNS, [LEFT] = -1, [RIGHT] = 1};

// # is a wall, $ a box, . a goal and @ the pusher.
static const char LEVEL[] = "########"
                            "#.  #  #"
                            "# $   $#"
                            "#@#$# .#"
                            "#.    ##"
                            "########";

typedef struct State {
    int pusher;
    bool has_box[CELLS];
} State;

static void start(PerchContext *context) {
    State *state = perch_state(context);
    for (int cell = 0; cell < CELLS; cell++) {
        state->has_box[cell] = LEVEL[cell] == '$';
        state->pusher = LEVEL[cell] == '@' ? cell : state->pusher;
    }
}

static int boxes_on_goals(const State *state) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        count += state->has_box[cell] && LEVEL[cell] == '.';
    }
    return count;
}

static bool is_free(const State *state, int cell) {
    return LEVEL[cell] != '#' && !state->has_box[cell];
}

static void walk(State *state, int offset) {
    int next = state->pusher + offset;
    if (state->has_box[next] && is_free(state, next + offset)) {
        state->has_box[next] = false;
        state->has_box[next + offset] = true;
    }
    if (is_free(state, next)) {
        state->pusher = next;
    }
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    if (perch_pressed(context, RESTART)) {
        start(context);
    }
    for (int way = UP; way <= RIGHT && boxes_on_goals(state) < BOXES; way++) {
        if (perch_pressed(context, way)) {
            walk(state, OFFSETS[way]);
            if (boxes_on_goals(state) == BOXES) {
                perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
            }
        }
    }
}

static PerchVec2 middle_of(int cell) {
    int x = MARGIN + cell % COLUMNS * CELL + CELL / 2;
    int y = MARGIN + cell / COLUMNS * CELL + CELL / 2;
    return (PerchVec2){(float)x, (float)y};
}

static void draw_ground(PerchCanvas *canvas, int cell) {
    PerchBox box = perch_box_around(middle_of(cell), CELL, CELL);
    if (LEVEL[cell] == '#') {
        perch_draw_box(canvas, box, PERCH_RGB(0x3a4466));
        perch_draw_box(canvas, (PerchBox){box.x + 1, box.y, CELL - 2, CELL - 5},
                       PERCH_RGB(0x5a6988));
        return;
    }
    perch_draw_box(canvas, box, PERCH_RGB((cell + cell / COLUMNS) % 2 ? 0xead4aa : 0xe2c99c));
    if (LEVEL[cell] == '.') {
        perch_draw_circle_outline(canvas, middle_of(cell), 8, 3, PERCH_RGB(0x3e8948));
    }
}

static void draw_crate(PerchCanvas *canvas, PerchVec2 at, bool on_goal) {
    PerchColor frame = PERCH_RGB(on_goal ? 0x265c42 : 0x733e39);
    PerchBox box = perch_box_around(at, CELL - 4, CELL - 4);
    perch_draw_box(canvas, box, PERCH_RGB(on_goal ? 0x63c74d : 0xd77643));
    perch_draw_box_outline(canvas, box, 2, frame);
    for (int side = -10; side <= 10; side += 20) {
        perch_draw_line(canvas, (PerchVec2){at.x - 10, at.y - (float)side},
                        (PerchVec2){at.x + 10, at.y + (float)side}, 2, frame);
    }
}

static void draw_pusher(PerchCanvas *canvas, PerchVec2 at) {
    perch_draw_circle(canvas, at, 11, PERCH_RGB(0x124e89));
    perch_draw_circle(canvas, at, 9, PERCH_RGB(0x0099db));
    for (int side = -4; side <= 4; side += 8) {
        PerchVec2 eye = {at.x + (float)side, at.y - 2};
        perch_draw_circle(canvas, eye, 3, PERCH_RGB(0xffffff));
        perch_draw_box(canvas, perch_box_around(eye, 2, 2), PERCH_RGB(0x181425));
    }
}

static void draw(PerchContext *context) {
    const State *state = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    PerchVec2 view = perch_view_size(context);
    perch_draw_clear(canvas, PERCH_RGB(0x262b44));
    for (int cell = 0; cell < CELLS; cell++) {
        draw_ground(canvas, cell);
        if (state->has_box[cell]) {
            draw_crate(canvas, middle_of(cell), LEVEL[cell] == '.');
        }
    }
    draw_pusher(canvas, middle_of(state->pusher));
    perch_draw_text(canvas,
                    boxes_on_goals(state) == BOXES ? "Solved!" : "Arrows push. R starts again.",
                    (PerchVec2){view.x / 2, view.y - MARGIN + 4},
                    &(PerchTextStyle){.align = PERCH_ALIGN_CENTER});
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    perch_observe_word(context, "state", boxes_on_goals(state) == BOXES ? "won" : "playing");
    perch_observe_number(context, "score", (float)boxes_on_goals(state));
    perch_observe_number(context, "x", middle_of(state->pusher).x);
    perch_observe_number(context, "y", middle_of(state->pusher).y);
}

PERCH_GAME(.name = "boxes", .view_width = COLUMNS * CELL + 2 * MARGIN,
           .view_height = ROWS * CELL + 2 * MARGIN, .state_size = sizeof(State), .start = start,
           .step = step, .draw = draw, .observe = observe, .actions = PERCH_TABLE(actions));
