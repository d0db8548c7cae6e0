// A top-down shooter: WASD walks, the mouse aims and fires, and crates break. It has no gravity and
// no map file: its courtyard is made from the seed. docs/worlds.md explains the calls.
#include <perch/perch.h>

#include <stdio.h>
#include <string.h>

enum { LEFT, RIGHT, UP, DOWN, FIRE, RESTART };
static const PerchAction ACTIONS[] = {
    {"left", "a, left"}, {"right", "d, right"},         {"up", "w, up"},
    {"down", "s, down"}, {"fire", "mouse_left, space"}, {"restart", "r"}};

// The first four are the kinds of entity too, and each kind has the collision layer 1 << kind.
enum { WIZARD, SLIME, BAT, BOLT, TILES, SIGHT, HEART };
static const PerchClip CLIPS[] = {{"stand", 0, 1}, {"move", 0, 4, 120}, {"hit", 1, 1, 80}};
static const PerchAsset ASSETS[] = {{"wizard.png", .frames = 4, .rows = 2, PERCH_TABLE(CLIPS)},
                                    {"slime.png", .frames = 4, .rows = 2, PERCH_TABLE(CLIPS)},
                                    {"bat.png", .frames = 4, .rows = 2, PERCH_TABLE(CLIPS)},
                                    {"bolt.png"},
                                    {"tiles.png"},
                                    {"sight.png"},
                                    {"heart.png", .frames = 2}};

enum { FOES = 1 << SLIME | 1 << BAT };
static const struct Nature {
    float size, speed;
    int health;
    uint32_t meets;
    PerchBody body;
    PerchColor color;
} NATURES[] = {[WIZARD] = {10, 90, 5, FOES, {0}, PERCH_HEX(0x7cc4ff)},
               [SLIME] = {11, 34, 3, 1 << SLIME, {0}, PERCH_HEX(0x5fd056)},
               [BAT] = {11, 58, 1, 1 << BAT, {.ghost = true}, PERCH_HEX(0xe0405e)}, // Over walls.
               [BOLT] = {4, 340, 0, FOES, {.stops = true}, PERCH_HEX(0xffd84a)}};

// A cell is a tile's place in tiles.png, from 1.
enum { FLOOR = 1, SLABS, MOSS, SPLINTERS, WALL, WALL_FACE, CRATE, CRACKED_CRATE };
enum { COLUMNS = 40, ROWS = 27, CELL = 16, RELOAD_TICKS = 9 };
static const PerchVec2 MIDDLE = {COLUMNS * CELL / 2.0f, ROWS *CELL / 2.0f};

// The entities and the changed cells are kept by the engine, beside this.
typedef struct State {
    PerchRandom random;
    PerchFollower camera;
    PerchEntity wizard;
    int score, broken, reload_ticks, ticks_to_foe;
} State;

typedef struct Effects {
    PerchParticles particles;
    PerchShake shake;
} Effects;

// Rows of walls and crates stand on a grid, so there is always a way between them.
static PerchMap *make_map(PerchContext *context) {
    static const char *const PROPERTIES[] = {[WALL - 1] = "solid", "solid", "solid", "solid"};
    PerchRandom random = perch_random_start(perch_seed(context), 0);
    uint32_t cells[ROWS * COLUMNS];
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int roll = perch_random_int(&random, 0, 9);
        bool edge = i < COLUMNS || i >= (ROWS - 1) * COLUMNS || (i + 1) % COLUMNS < 2;
        cells[i] = edge ? WALL : roll < 6 ? FLOOR : roll < 9 ? SLABS : MOSS;
    }
    for (int row = 3; row < ROWS - 4; row += 6) {
        for (int column = 3; column < COLUMNS - 4; column += 6) {
            uint32_t cell = perch_random_int(&random, 0, 4) < 2 ? WALL : CRATE;
            int width = perch_random_int(&random, 1, 4);
            int height = perch_random_int(&random, 1, width > 2 ? 2 : 3);
            for (int i = 0; i < width * height; i++) {
                cells[(row + i / width) * COLUMNS + column + i % width] = cell;
            }
        }
    }
    for (int i = 0; i < (ROWS - 1) * COLUMNS; i++) {
        cells[i] = cells[i] == WALL && cells[i + COLUMNS] != WALL ? WALL_FACE : cells[i];
    }
    return perch_map_make((PerchMapPlan){COLUMNS, ROWS, CELL, CELL, cells,
                                         .sheet = perch_image(context, TILES), .tiles = PROPERTIES,
                                         .tile_count = CRACKED_CRATE});
}

// If there is no room the handle is 0, and the calls that follow do nothing.
static PerchEntity spawn(PerchWorld *world, int kind, PerchVec2 position) {
    const struct Nature *nature = &NATURES[kind];
    PerchEntity entity = perch_entity_spawn(world, kind, position);
    PerchBox box = perch_box_around((PerchVec2){0}, nature->size, nature->size);
    perch_collider_set(world, entity,
                       (PerchCollider){box, 1u << kind, nature->meets, .round = true});
    perch_body_set(world, entity, nature->body);
    perch_sprite_set(world, entity, (PerchSprite){kind, .depth = kind >= BAT});
    perch_health_attach(world, entity, nature->health);
    perch_health_set_recovery(world, entity, kind == WIZARD ? 1000 : 0);
    return entity;
}

static void start(PerchContext *context) {
    State *state = perch_state(context);
    *state = (State){perch_random_start(perch_seed(context), (uint32_t)perch_tick(context) + 1)};
    state->wizard = spawn(perch_world(context), WIZARD, MIDDLE);
    perch_follow(context, &state->camera, state->wizard, (PerchFollowing){0});
}

// Eases toward a heading, which leaves room for being knocked about, and looks the part.
static void steer(PerchWorld *world, PerchEntity entity, PerchVec2 heading, float facing) {
    PerchVec2 wish = perch_vec2_resize(heading, NATURES[perch_entity_kind(world, entity)].speed);
    perch_body_set_velocity(world, entity,
                            perch_vec2_lerp(perch_body_velocity(world, entity), wish, 0.2f));
    perch_sprite(world, entity)->style.flip_x = facing < 0;
    if (strcmp(perch_clip_name(world, entity), "hit") != 0 || perch_clip_is_over(world, entity)) {
        perch_clip_play(world, entity, wish.x != 0 || wish.y != 0 ? "move" : "stand");
    }
}

static PerchVec2 way_between(const PerchWorld *world, PerchEntity from, PerchEntity to) {
    return perch_vec2_subtract(perch_entity_position(world, to),
                               perch_entity_position(world, from));
}

// The pointer is in the frame's pixels. The camera, which is part of the state, says where that is.
static void control_wizard(PerchContext *context, State *state, PerchWorld *world) {
    PerchVec2 position = perch_entity_position(world, state->wizard);
    PerchVec2 target = perch_camera_to_world(perch_follower_camera(context, &state->camera),
                                             perch_pointer(context));
    float angle = perch_atan2(target.y - position.y, target.x - position.x);
    PerchVec2 aim = {perch_cos(angle), perch_sin(angle)};
    steer(world, state->wizard,
          (PerchVec2){(float)(perch_held(context, RIGHT) - perch_held(context, LEFT)),
                      (float)(perch_held(context, DOWN) - perch_held(context, UP))},
          aim.x);
    state->reload_ticks -= state->reload_ticks > 0;
    if (perch_held(context, FIRE) && !state->reload_ticks) {
        PerchEntity bolt = spawn(world, BOLT, position);
        perch_body_set_velocity(world, bolt, perch_vec2_scale(aim, NATURES[BOLT].speed));
        perch_sprite_set(world, bolt, (PerchSprite){BOLT, .style.degrees = angle * 180 / PERCH_PI});
        state->reload_ticks = RELOAD_TICKS;
    }
}

// Foes come from a free spot some way off, and faster as the score grows.
static void send_foe(State *state, PerchWorld *world) {
    float angle = perch_random_float(&state->random, 0, 2 * PERCH_PI);
    int kind = perch_random_int(&state->random, 0, 2) ? SLIME : BAT;
    PerchVec2 spot = perch_vec2_add(perch_entity_position(world, state->wizard),
                                    (PerchVec2){230 * perch_cos(angle), 170 * perch_sin(angle)});
    if (perch_box_contains(perch_world_map(world)->bounds, spot) &&
        !perch_world_find(world, perch_box_around(spot, CELL, CELL), PERCH_SOLID, NULL)) {
        spawn(world, kind, spot);
        state->ticks_to_foe = 15 + 1500 / (state->score + 25);
    }
}

// `step` only says what happened. `animate` makes the sparks.
static void announce(PerchContext *context, PerchEventType type, PerchEntity entity, PerchBox box) {
    perch_emit(context, (PerchEvent){type, .box = box, .entity = entity});
}

static void hurt(PerchContext *context, PerchEntity victim, PerchEntity cause) {
    State *state = perch_state(context);
    PerchWorld *world = perch_world(context);
    if (!perch_health_damage(world, victim, 1)) {
        return;
    }
    announce(context, PERCH_EVENT_HURT, victim, perch_entity_box(world, victim));
    perch_body_set_velocity(world, victim,
                            perch_vec2_resize(way_between(world, cause, victim), 220));
    perch_clip_play(world, victim, "hit");
    if (!perch_health(world, victim).current) {
        perch_entity_remove(world, victim); // It can still be read until the tick ends.
        state->score += victim != state->wizard;
    }
}

// A bolt that has struck the map ends there. A crate takes two.
static void strike(PerchContext *context, PerchWorld *world, PerchEntity bolt, PerchHit hit) {
    uint32_t cell = perch_world_cell(world, hit.layer, hit.column, hit.row);
    announce(context, PERCH_EVENT_CUSTOM, bolt, perch_entity_box(world, bolt));
    perch_entity_remove(world, bolt);
    if (cell >= CRATE) {
        perch_world_set_cell(world, hit.layer, hit.column, hit.row,
                             cell == CRATE ? CRACKED_CRATE : SPLINTERS);
    }
    if (cell == CRACKED_CRATE) {
        announce(context, PERCH_EVENT_CUSTOM, 0, hit.box);
        ((State *)perch_state(context))->broken++;
    }
}

// `one` has met `other`. It is called both ways round.
static void meet(PerchContext *context, PerchWorld *world, PerchEntity one, PerchEntity other) {
    int kind = perch_entity_kind(world, one);
    if (!perch_entity_exists(world, one) || !perch_entity_exists(world, other)) {
        return;
    }
    if (kind == BOLT) {
        hurt(context, other, one);
        perch_entity_remove(world, one);
    } else if (kind == WIZARD) {
        hurt(context, one, other);
    } else if (kind == perch_entity_kind(world, other)) { // A crowd spreads out.
        perch_body_push(world, one, perch_vec2_resize(way_between(world, other, one), 900));
    }
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    PerchWorld *world = perch_world(context);
    bool alive = perch_entity_exists(world, state->wizard);
    if (perch_pressed(context, RESTART)) {
        perch_world_reset(world); // No entities, and every crate whole again.
        start(context);
        return;
    }
    if (alive) {
        control_wizard(context, state, world);
    }
    if (alive && --state->ticks_to_foe < 0) {
        send_foe(state, world);
    }
    PERCH_EACH_ENTITY(entity, world) {
        PerchVec2 way = alive ? way_between(world, entity, state->wizard) : (PerchVec2){0};
        if (1 << perch_entity_kind(world, entity) & FOES) {
            steer(world, entity, way, way.x);
        }
    }
    perch_world_move(world, (PerchPhysics){0});
    for (int i = 0; i < perch_overlap_count(world); i++) {
        meet(context, world, perch_overlap(world, i).a, perch_overlap(world, i).b);
        meet(context, world, perch_overlap(world, i).b, perch_overlap(world, i).a);
    }
    PERCH_EACH_ENTITY(entity, world) {
        PerchHit hit;
        if (perch_entity_kind(world, entity) == BOLT && perch_body_struck(world, entity, &hit)) {
            strike(context, world, entity, hit);
        }
    }
    perch_follow(context, &state->camera, state->wizard, (PerchFollowing){.dead_zone = {32, 24}});
}

static void animate(PerchContext *context) {
    Effects *effects = perch_cosmetics(context);
    const PerchWorld *world = perch_world(context);
    perch_particles_advance(context, &effects->particles);
    perch_shake_advance(context, &effects->shake);
    for (int i = 0; i < perch_event_count(context); i++) {
        const PerchEvent *event = perch_event(context, i);
        PerchBox box = event->box;
        int kind = perch_entity_kind(world, event->entity);
        bool big = kind != BOLT && !perch_entity_exists(world, event->entity);
        PerchColor color = event->entity ? NATURES[kind].color : PERCH_RGB(0xbf7f48); // Or wood.
        perch_particles_burst(context, &effects->particles,
                              (PerchBurst){perch_box_center(box),
                                           {box.width, box.height},
                                           .speed = big ? 150 : 90,
                                           .drag = 6,
                                           .count = big ? 22 : 6,
                                           .color = color,
                                           .size = big ? 3 : 2});
        effects->shake.strength += event->entity && kind == WIZARD ? 5 : (float)big * 1.5f;
    }
}

// Each creature has a shadow, and an invincible wizard blinks.
static void draw_entity(PerchContext *context, PerchEntity entity) {
    const PerchWorld *world = perch_world(context);
    PerchVec2 at = perch_entity_shown_at(world, entity, perch_blend(context));
    PerchSprite sprite = *perch_sprite(world, entity);
    if (perch_entity_kind(world, entity) != BOLT) {
        perch_draw_box(perch_canvas(context), (PerchBox){at.x - 5, at.y + 6, 10, 3},
                       (PerchColor){16, 12, 32, 110});
    }
    sprite.style.transparency = perch_health(world, entity).invincible_ticks & 4 ? 0.6f : 0;
    perch_draw_entity(context, entity, &sprite);
}

static void draw(PerchContext *context) {
    const State *state = perch_state(context);
    const Effects *effects = perch_cosmetics(context);
    PerchCanvas *canvas = perch_canvas(context);
    PerchVec2 view = perch_view_size(context);
    PerchCamera camera = perch_follower_camera(context, &state->camera);
    perch_canvas_set_camera(canvas, perch_shake_camera(context, &effects->shake, camera));
    perch_draw_world_with(context, draw_entity);
    perch_particles_draw(context, &effects->particles);

    char score[16];
    int health = perch_health(perch_world(context), state->wizard).current;
    PerchTextStyle style = {.outline = PERCH_RGB(0x1a1228), .align = PERCH_ALIGN_CENTER};
    snprintf(score, sizeof score, "%d", state->score);
    perch_canvas_set_camera(canvas, (PerchCamera){0});
    perch_hud_meter(context, HEART, (PerchVec2){6, 6}, health, NATURES[WIZARD].health);
    if (!health || perch_tick(context) < 240) {
        char hint[96];
        if (health) {
            snprintf(hint, sizeof hint, "%s%s%s%s to walk, mouse to fire",
                     perch_action_label(context, UP), perch_action_label(context, LEFT),
                     perch_action_label(context, DOWN), perch_action_label(context, RIGHT));
        } else {
            snprintf(hint, sizeof hint, "Overrun! %s to try again",
                     perch_action_label(context, RESTART));
        }
        perch_draw_text(canvas, hint, (PerchVec2){view.x / 2, view.y - 32}, &style);
    }
    style.scale = 2;
    perch_draw_text(canvas, score, (PerchVec2){view.x / 2, 2}, &style);
    perch_draw_image(canvas, perch_image(context, SIGHT),
                     perch_vec2_subtract(perch_pointer(context), (PerchVec2){4, 4}));
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    const PerchWorld *world = perch_world(context);
    perch_observe_number(context, "x", perch_entity_position(world, state->wizard).x);
    perch_observe_number(context, "y", perch_entity_position(world, state->wizard).y);
    perch_observe_number(context, "health", (float)perch_health(world, state->wizard).current);
    perch_observe_number(context, "score", (float)state->score);
    perch_observe_number(context, "broken", (float)state->broken);
}

PERCH_GAME(.name = "shooter", .view_width = 384, .view_height = 216, .state_size = sizeof(State),
           .cosmetics_size = sizeof(Effects), .start = start, .step = step, .animate = animate,
           .draw = draw, .observe = observe, .make_map = make_map,
           .world = {.spawn_room = 200, .cell_room = 256}, .actions = PERCH_TABLE(ACTIONS),
           .uses_pointer = true, .assets = PERCH_TABLE(ASSETS));
