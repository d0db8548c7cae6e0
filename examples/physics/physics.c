// Physics: a body that runs and jumps over slopes, up through a ledge and onto a moving platform.
#include <perch/perch.h>

enum { LEFT, RIGHT, JUMP };
static const PerchAction actions[] = {{"left", "left, a, stick_left"},
                                      {"right", "right, d, stick_right"},
                                      {"jump", "space, up, w, pad_south"}};

enum { RABBIT, PLATFORM, TILES, SKY };
static const PerchClip clips[] = {{"idle", 0, 4, 180}, {"walk", 1, 8, 60}, {"jump", 2, 2}};
static const PerchAsset assets[] = {
    {"images/player.png", .frames = 8, .rows = 6, .clips = PERCH_TABLE(clips)},
    {"images/platform.png"},
    {"levels/tilesets/meadow.png"},
    {"levels/backdrops/meadow_sky.png"}};

typedef struct State {
    PerchEntity rabbit, platform;
} State;

// The legend is laid out like the sheet, 16 tiles to a row, with a dot for each unused one.
static PerchMap *make_map(PerchContext *context) {
    static const char *const properties[] = {
        [1] = "solid",    [17] = "solid",   [64] = "slope=0_1", [65] = "slope=1_0",
        [70] = "one_way", [71] = "one_way", [72] = "one_way",   [78] = "solid",
        [80] = "solid",   [81] = "solid"};
    return perch_map_make((PerchMapPlan){.text = "\n\n\n\n\n\n"
                                                 "  [==]\n"
                                                 "\n"
                                                 "        /TT`       X\n"
                                                 "       /(##)`     XX\n"
                                                 "TTTTTTT(####)TTTTTTT\n"
                                                 "####################",
                                         .legend = ".T.............."
                                                   ".#.............."
                                                   "................"
                                                   "................"
                                                   "/`....[=].....X."
                                                   "()",
                                         .sheet = perch_image(context, TILES),
                                         .tiles = properties,
                                         .tile_count = sizeof properties / sizeof properties[0]});
}

// Boxes are measured from an entity's position: here the rabbit's feet and the platform's centre.
static void start(PerchContext *context) {
    State *state = perch_state(context);
    PerchWorld *world = perch_world(context);
    state->rabbit = perch_entity_spawn(world, RABBIT, (PerchVec2){64, 160});
    perch_collider_set(world, state->rabbit, (PerchCollider){{-6, -20, 12, 20}});
    perch_body_set(world, state->rabbit, (PerchBody){0});
    perch_sprite_set(world, state->rabbit, (PerchSprite){RABBIT, .box = {-16, -32, 32, 32}});

    state->platform = perch_entity_spawn(world, PLATFORM, (PerchVec2){136, 76});
    perch_collider_set(world, state->platform,
                       (PerchCollider){{-24, -4, 48, 8}, .surface = PERCH_ONE_WAY});
    perch_body_set(world, state->platform, (PerchBody){.weightless = true, .ghost = true});
    perch_sprite_set(world, state->platform, (PerchSprite){PLATFORM});
}

static bool is_on_ground(const PerchWorld *world, PerchEntity entity) {
    return perch_body_contacts(world, entity) & PERCH_CONTACT_BELOW;
}

// Say how fast things want to go, and let the world move them.
static void step(PerchContext *context) {
    const State *state = perch_state(context);
    PerchWorld *world = perch_world(context);
    int direction = perch_held(context, RIGHT) - perch_held(context, LEFT);
    PerchVec2 velocity = {120 * (float)direction, perch_body_velocity(world, state->rabbit).y};
    if (perch_pressed(context, JUMP) && is_on_ground(world, state->rabbit)) {
        velocity.y = -380;
    }
    perch_body_set_velocity(world, state->rabbit, velocity);
    bool outward = (perch_tick(context) - 1) / 180 % 2 == 0;
    perch_body_set_velocity(world, state->platform, (PerchVec2){outward ? 40 : -40, 0});

    perch_world_move(world, (PerchPhysics){.gravity = {0, 980},
                                           .walls = PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT});

    const char *on_foot = direction ? "walk" : "idle";
    perch_clip_play(world, state->rabbit, is_on_ground(world, state->rabbit) ? on_foot : "jump");
    if (direction) {
        perch_sprite(world, state->rabbit)->style.flip_x = direction < 0;
    }
}

static void draw(PerchContext *context) {
    perch_draw_image(perch_canvas(context), perch_image(context, SKY), (PerchVec2){0, -40});
    perch_draw_world(context);
    perch_draw_text(perch_canvas(context), "Arrows run, Space jumps", (PerchVec2){6, 4},
                    &(PerchTextStyle){.outline = PERCH_RGB(0x2a1833)});
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    const PerchWorld *world = perch_world(context);
    perch_observe_number(context, "x", perch_entity_position(world, state->rabbit).x);
    perch_observe_number(context, "y", perch_entity_position(world, state->rabbit).y);
    perch_observe_number(context, "on_ground", is_on_ground(world, state->rabbit));
    perch_observe_number(context, "riding", perch_body_carrier(world, state->rabbit) ? 1 : 0);
}

PERCH_GAME(.name = "physics", .state_size = sizeof(State), .start = start, .step = step,
           .draw = draw, .observe = observe, .make_map = make_map, .world = {.spawn_room = 2},
           .actions = PERCH_TABLE(actions), .assets = PERCH_TABLE(assets));
