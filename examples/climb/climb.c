// Climb: bounce from cloud to cloud, as high as you can.
#include <perch/perch.h>

#include <stdio.h>

enum { WIDTH = 192, HEIGHT = 256 };
enum { LEFT, RIGHT };
static const PerchAction ACTIONS[] = {{"left", "left, a, stick_left"},
                                      {"right", "right, d, stick_right"}};
enum { HERO, CHIME };
static const PerchAsset ASSETS[] = {{"hero.png"}, {"coin.wav"}};

typedef struct Tuning {
    float gravity, bounce, steering, spacing;
} Tuning;

// Each has its default, least and most value, step and help.
static const PerchField TUNABLES[] = {
    {PERCH_FIELD(Tuning, gravity), 500, 100, 3000, 50, "Pull downward"},
    {PERCH_FIELD(Tuning, bounce), 300, 100, 1000, 10, "Upward speed after a landing"},
    {PERCH_FIELD(Tuning, steering), 140, 20, 400, 10, "Top speed to the side"},
    {PERCH_FIELD(Tuning, spacing), 56, 40, 200, 4, "From one cloud up to the next"}};

enum { CLOUDS = 8 };
typedef struct Cloud {
    int number;
    float x, y, width, drift;
} Cloud;

typedef struct State {
    PerchVec2 feet, speed;
    int score, best;
    float camera_y;
    PerchRandom random;
    Cloud clouds[CLOUDS];
} State;

// The higher a cloud is, the narrower and the faster.
static Cloud cloud_above(Cloud below, PerchRandom *random, const Tuning *tuning) {
    Cloud cloud = {.number = below.number + 1, .y = below.y - tuning->spacing};
    cloud.width = perch_max(60 - (float)cloud.number, 24);
    cloud.x = perch_random_float(random, 0, WIDTH - cloud.width);
    cloud.drift = perch_random_float(random, -2, 2) * perch_min((float)cloud.number, 40);
    return cloud;
}

static void start(PerchContext *context) {
    State *state = perch_state(context);
    *state = (State){.feet = {WIDTH / 2.0f, 200}, .best = state->best};
    state->random = perch_random_start(perch_seed(context), (uint32_t)perch_tick(context));
    state->clouds[0] = (Cloud){.y = 240, .width = WIDTH};
    for (int i = 1; i < CLOUDS; i++) {
        state->clouds[i] = cloud_above(state->clouds[i - 1], &state->random, perch_tuning(context));
    }
}

static void fly(PerchContext *context, State *state, const Tuning *tuning) {
    float seconds = 1 / perch_tick_rate(context);
    float wish = (float)(perch_held(context, RIGHT) - perch_held(context, LEFT));
    state->speed.x = perch_lerp(state->speed.x, wish * tuning->steering, 0.25f);
    state->speed.y += tuning->gravity * seconds;
    state->feet.x = perch_clamp(state->feet.x + state->speed.x * seconds, 8, WIDTH - 8);
    state->feet.y += state->speed.y * seconds;
}

static void meet_cloud(PerchContext *context, State *state, Cloud *cloud, float from_y) {
    const Tuning *tuning = perch_tuning(context);
    cloud->x += cloud->drift / perch_tick_rate(context);
    if (cloud->drift < 0 ? cloud->x < 0 : cloud->x + cloud->width > WIDTH) {
        cloud->drift = -cloud->drift;
    }
    bool crossed = from_y <= cloud->y && state->feet.y > cloud->y;
    if (crossed && state->feet.x > cloud->x - 6 && state->feet.x < cloud->x + cloud->width + 6) {
        state->feet.y = cloud->y;
        state->speed.y = -tuning->bounce;
        perch_emit(context, (PerchEvent){PERCH_EVENT_CUSTOM, "bounce"});
        if (cloud->number > state->score) {
            state->score = cloud->number;
            perch_emit_sound(context, CHIME);
        }
    }
    if (cloud->y > state->camera_y + HEIGHT + 8) {
        Cloud highest = state->clouds[(cloud->number + CLOUDS - 1) % CLOUDS];
        *cloud = cloud_above(highest, &state->random, tuning);
    }
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    float from_y = state->feet.y;
    fly(context, state, perch_tuning(context));
    for (int i = 0; i < CLOUDS; i++) {
        meet_cloud(context, state, &state->clouds[i], from_y);
    }
    state->camera_y = perch_min(state->camera_y, state->feet.y - 100);
    if (state->score > state->best) {
        state->best = state->score;
        perch_emit_save(context);
    }
    if (state->feet.y > state->camera_y + 2 * HEIGHT) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
        start(context);
    }
}

static void draw_hero(PerchContext *context) {
    const State *before = perch_previous_state(context);
    const State *now = perch_state(context);
    const PerchImage *image = perch_image(context, HERO);
    PerchVec2 feet = perch_vec2_lerp(before->feet, now->feet, perch_blend(context));
    float stretch = perch_clamp(-now->speed.y / 80, 0, 4);
    PerchBox box = {feet.x - 8 + stretch / 2, feet.y - 16 - stretch, 16 - stretch, 16 + stretch};
    perch_draw_sprite(perch_canvas(context), image, perch_image_rect(image), box,
                      &(PerchStyle){.degrees = now->speed.x / 10});
}

static void animate(PerchContext *context) {
    const State *state = perch_state(context);
    PerchParticles *puffs = perch_cosmetics(context);
    PerchBurst puff = {state->feet, .speed = 70, .count = 12, .size = 3,
                       .color = PERCH_HEX(0xffffff)};
    perch_particles_advance(context, puffs);
    for (int i = 0; i < perch_event_count(context); i++) {
        if (perch_event(context, i)->type == PERCH_EVENT_CUSTOM) {
            perch_particles_burst(context, puffs, puff);
        }
    }
}

static void draw_cloud(PerchCanvas *canvas, Cloud cloud) {
    int puffs = perch_ceil(cloud.width / 9);
    for (int i = 0; i < puffs; i++) {
        float x = cloud.x + cloud.width * ((float)i + 0.5f) / (float)puffs;
        perch_draw_circle(canvas, (PerchVec2){x, cloud.y + 7}, 6, PERCH_RGB(0xc2d6f2));
        perch_draw_circle(canvas, (PerchVec2){x, cloud.y + 4}, 6, PERCH_RGB(0xffffff));
    }
}

static void draw_sky(PerchContext *context) {
    const State *before = perch_previous_state(context);
    const State *now = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    float top = perch_lerp(before->camera_y, now->camera_y, perch_blend(context));
    float dusk = perch_min(-top / 3000, 1);
    perch_draw_clear(canvas, perch_color_lerp(PERCH_RGB(0x5fb0f0), PERCH_RGB(0x1d1446), dusk));
    perch_canvas_set_camera(canvas, (PerchCamera){{0, top}});
    for (int i = 0; i < CLOUDS; i++) {
        draw_cloud(canvas, now->clouds[i]);
    }
}

static void draw_score(PerchContext *context) {
    const State *state = perch_state(context);
    char text[48];
    snprintf(text, sizeof text, "Cloud %d\nBest %d", state->score, state->best);
    perch_canvas_set_camera(perch_canvas(context), (PerchCamera){0});
    perch_draw_text(perch_canvas(context), text, (PerchVec2){6, 4},
                    &(PerchTextStyle){.outline = PERCH_RGB(0x1d1446)});
}

static void draw(PerchContext *context) {
    draw_sky(context);
    draw_hero(context);
    perch_particles_draw(context, perch_cosmetics(context));
    draw_score(context);
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    perch_observe_number(context, "score", (float)state->score);
    perch_observe_number(context, "x", state->feet.x);
    perch_observe_number(context, "y", state->feet.y);
}

static const PerchField CARRY[] = {{PERCH_FIELD(State, best), .keep_highest = true}};

// clang-format off
PERCH_GAME(
    .name = "climb", .title = "Climb", .view_width = WIDTH, .view_height = HEIGHT,
    .state_size = sizeof(State), .start = start, .step = step, .draw = draw, .observe = observe,
    .cosmetics_size = sizeof(PerchParticles), .animate = animate,
    .carry = PERCH_TABLE(CARRY),
    .actions = PERCH_TABLE(ACTIONS), .assets = PERCH_TABLE(ASSETS),
    .tuning_size = sizeof(Tuning), .tunables = PERCH_TABLE(TUNABLES),
);
// clang-format on
