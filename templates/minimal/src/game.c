// Walk about and pick up coins. Change anything: `perch dev` reloads this file when you save it.
#include <perch/perch.h>

enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN };
static const PerchAction ACTIONS[] = {
    [ACTION_LEFT] = {"left", "left, a, pad_left, stick_left"},
    [ACTION_RIGHT] = {"right", "right, d, pad_right, stick_right"},
    [ACTION_UP] = {"up", "up, w, pad_up, stick_up"},
    [ACTION_DOWN] = {"down", "down, s, pad_down, stick_down"},
};

// Files in assets/.
enum { IMAGE_HERO, SOUND_COIN };
static const PerchAsset ASSETS[] = {
    [IMAGE_HERO] = {"hero.png", 16, 16},
    [SOUND_COIN] = {"coin.wav"},
};

// Numbers to play with. assets/tunings/default.tuning overrides the values here.
typedef struct Tuning {
    float speed, coin_size;
} Tuning;

static const PerchField TUNABLES[] = {
    {PERCH_FIELD(Tuning, speed), .value = 120, .max = 1000, .help = "Pixels a second"},
    {PERCH_FIELD(Tuning, coin_size), .value = 10, .min = 2, .max = 64, .help = "Pixels across"},
};

// All that decides what happens, with no pointers. That is what makes replays and rewinding work.
typedef struct State {
    PerchRandom random;
    PerchVec2 hero, coin; // Their centres.
    int score;
} State;

static void start(PerchContext *context) {
    State *state = perch_state(context);
    state->random = perch_random_start(perch_seed(context), 0);
    state->hero = (PerchVec2){100, 90};
    state->coin = (PerchVec2){220, 90};
}

// One tick: a sixtieth of a second.
static void step(PerchContext *context) {
    State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    PerchVec2 view = perch_view_size(context);

    PerchVec2 way = {(float)(perch_held(context, ACTION_RIGHT) - perch_held(context, ACTION_LEFT)),
                     (float)(perch_held(context, ACTION_DOWN) - perch_held(context, ACTION_UP))};
    PerchVec2 move = perch_vec2_resize(way, tuning->speed / perch_tick_rate(context));
    state->hero.x = perch_clamp(state->hero.x + move.x, 8, view.x - 8);
    state->hero.y = perch_clamp(state->hero.y + move.y, 8, view.y - 8);

    PerchBox coin = perch_box_around(state->coin, tuning->coin_size, tuning->coin_size);
    if (perch_box_overlaps(perch_box_around(state->hero, 16, 16), coin)) {
        state->score++;
        state->coin.x = perch_random_float(&state->random, 20, view.x - 20);
        state->coin.y = perch_random_float(&state->random, 30, view.y - 20);
        perch_emit_sound(context, SOUND_COIN);
    }
}

// A frame falls between two ticks, so the hero is drawn between where it was and where it is.
static void draw(PerchContext *context) {
    const State *before = perch_previous_state(context);
    const State *state = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    PerchCanvas *canvas = perch_canvas(context);
    PerchVec2 hero = perch_vec2_lerp(before->hero, state->hero, perch_blend(context));
    PerchPhrase score = perch_phrase(context, "Coins: %d", state->score);

    perch_draw_clear(canvas, PERCH_RGB(0x1d2b53));
    perch_draw_circle(canvas, state->coin, tuning->coin_size / 2, PERCH_RGB(0xffc93c));
    perch_draw_image(canvas, perch_image(context, IMAGE_HERO), (PerchVec2){hero.x - 8, hero.y - 8});
    perch_draw_text(canvas, score.text, (PerchVec2){6, 4}, NULL);
}

// The values that a replay's `expect` lines can check.
static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    perch_observe_number(context, "score", (float)state->score);
    perch_observe_number(context, "x", state->hero.x);
    perch_observe_number(context, "y", state->hero.y);
}

// clang-format off
PERCH_GAME(
    .name = "minimal",
    .title = "Minimal",
    .state_size = sizeof(State),
    .tuning_size = sizeof(Tuning),
    .start = start,
    .step = step,
    .draw = draw,
    .observe = observe,
    .actions = PERCH_TABLE(ACTIONS),
    .assets = PERCH_TABLE(ASSETS),
    .tunables = PERCH_TABLE(TUNABLES),
);
// clang-format on
