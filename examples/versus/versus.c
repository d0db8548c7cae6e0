// A duel of two to four ships, on pads and a shared keyboard. Press a button to join; five hits
// win.
#include <perch/perch.h>
#include <stdio.h>

enum { LEFT, RIGHT, THRUST, FIRE };
static const PerchAction ACTIONS[] = {
    {"left", "pad_left", .keys = {"a", "left", "j"}},
    {"right", "pad_right", .keys = {"d", "right", "l"}},
    {"thrust", "pad_east, pad_right_trigger", .keys = {"w", "up", "i"},
     .on_screen = PERCH_ON_SCREEN_BUTTON},
    {"fire", "pad_south", .keys = {"s", "down", "k"}},
};
enum { STEER };
static const PerchAxis AXES[] = {{"steer", "pad_left_x"}};

enum { FLOOR, ICON, ENGINE, SHOT, BOOM, JOIN, FANFARE };
static const PerchAsset ASSETS[] = {
    {"floor.png"},  {"icon.png", .role = PERCH_ROLE_ICON},
    {"engine.wav"}, {"shot.wav", .voices = 4},
    {"boom.wav"},   {"join.wav"},
    {"win.wav"},
};

enum { PLAYERS = 4, WIDTH = 384, HEIGHT = 216, GOAL = 5, WRECK_TICKS = 90, SHOT_TICKS = 45 };
static const PerchColor COLORS[PLAYERS] = {PERCH_HEX(0xff6b5e), PERCH_HEX(0x5ec8ff),
                                           PERCH_HEX(0xffd75e), PERCH_HEX(0x7be082)};

typedef struct Ship {
    PerchVec2 at, velocity, shot, shot_velocity;
    float angle;
    int score, shot_ticks, wreck_ticks;
    bool is_in, thrusts;
} Ship;

typedef struct State {
    Ship ships[PLAYERS];
    int winner; // From 1.
} State;

static PerchVec2 toward(float angle, float length) {
    return (PerchVec2){perch_cos(angle) * length, perch_sin(angle) * length};
}

static PerchSoundStyle from(const Ship *ship, float pitch) {
    return (PerchSoundStyle){.pitch = pitch, .pan = ship->at.x * 2 / WIDTH - 1};
}

static void launch(Ship *ship, int player) {
    PerchVec2 corner = {player % 2 ? WIDTH - 60 : 60, player / 2 ? HEIGHT - 50 : 60};
    *ship = (Ship){corner, .angle = player % 2 ? PERCH_PI : 0, .score = ship->score, .is_in = true};
}

// The arena's walls throw everything back.
static void drift(PerchVec2 *at, PerchVec2 *velocity) {
    PerchVec2 next = perch_vec2_add(*at, *velocity);
    *at = (PerchVec2){perch_clamp(next.x, 6, WIDTH - 6), perch_clamp(next.y, 24, HEIGHT - 6)};
    velocity->x *= at->x == next.x ? 1 : -1;
    velocity->y *= at->y == next.y ? 1 : -1;
}

static void fly(PerchContext *context, Ship *ship, int player) {
    float turn = perch_player_axis(context, player, STEER) +
                 (float)(perch_player_held(context, player, RIGHT) -
                         perch_player_held(context, player, LEFT));
    ship->angle += perch_clamp(turn, -1, 1) * 0.07f;
    ship->thrusts = perch_player_held(context, player, THRUST);
    ship->velocity = perch_vec2_add(perch_vec2_scale(ship->velocity, 0.98f),
                                    toward(ship->angle, ship->thrusts ? 0.06f : 0));
    drift(&ship->at, &ship->velocity);
    if (perch_player_pressed(context, player, FIRE) && !ship->shot_ticks) {
        ship->shot = ship->at;
        ship->shot_velocity = perch_vec2_add(ship->velocity, toward(ship->angle, 4));
        ship->shot_ticks = SHOT_TICKS;
        perch_emit_sound_with(context, SHOT, from(ship, 1 + (float)player / 6));
    }
}

static void move_shot(PerchContext *context, State *state, int player) {
    Ship *ship = &state->ships[player];
    ship->shot_ticks--;
    drift(&ship->shot, &ship->shot_velocity);
    for (int other = 0; other < PLAYERS && ship->shot_ticks; other++) {
        Ship *target = &state->ships[other];
        if (other != player && target->is_in && !target->wreck_ticks &&
            perch_vec2_length(perch_vec2_subtract(target->at, ship->shot)) < 8) {
            target->wreck_ticks = WRECK_TICKS;
            ship->shot_ticks = 0;
            state->winner = ++ship->score == GOAL && !state->winner ? player + 1 : state->winner;
            perch_emit_sound_with(context, BOOM, from(target, 1));
            perch_emit_rumble(context, other, 1, 400);
            perch_emit_rumble(context, player, 0.3f, 100);
        }
    }
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    if (state->winner) {
        return;
    }
    for (int player = 0; player < PLAYERS; player++) {
        Ship *ship = &state->ships[player];
        if (!perch_player_is_in(context, player)) {
            *ship = (Ship){0};
        } else if (!ship->is_in || (ship->wreck_ticks && !--ship->wreck_ticks)) {
            launch(ship, player);
            perch_emit_sound_with(context, JOIN, from(ship, 1 + (float)player / 4));
        } else if (!ship->wreck_ticks) {
            fly(context, ship, player);
        }
    }
    for (int player = 0; player < PLAYERS; player++) {
        if (state->ships[player].shot_ticks) {
            move_shot(context, state, player);
        }
    }
    if (state->winner) {
        perch_emit_sound(context, FANFARE);
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
}

// Each engine hums from where its ship is, and higher with its speed.
static void loops(PerchContext *context) {
    const State *state = perch_state(context);
    for (int player = 0; player < PLAYERS; player++) {
        const Ship *ship = &state->ships[player];
        if (ship->thrusts && !ship->wreck_ticks) {
            PerchSoundStyle style = from(ship, 1 + perch_vec2_length(ship->velocity) / 3);
            style.quietness = 0.4f;
            perch_loop_sound(context, ENGINE, (uint64_t)player, style);
        }
    }
}

static void draw_ship(PerchCanvas *canvas, const Ship *ship, PerchVec2 at, PerchColor color) {
    float burst =
        perch_ease_out(PERCH_EASE_EXPO, (float)(WRECK_TICKS - ship->wreck_ticks) / WRECK_TICKS);
    if (ship->wreck_ticks) {
        perch_draw_circle_outline(canvas, at, 30 * burst, 8 * (1 - burst),
                                  perch_color_fade(color, 1.1f - burst));
        return;
    }
    PerchVec2 hull[] = {perch_vec2_add(at, toward(ship->angle, 10)),
                        perch_vec2_add(at, toward(ship->angle + 2.4f, 9)),
                        perch_vec2_add(at, toward(ship->angle, -3)),
                        perch_vec2_add(at, toward(ship->angle - 2.4f, 9))};
    if (ship->thrusts) {
        perch_draw_triangle(canvas, perch_vec2_add(at, toward(ship->angle + 2.2f, 4)),
                            perch_vec2_add(at, toward(ship->angle, -14)),
                            perch_vec2_add(at, toward(ship->angle - 2.2f, 4)), PERCH_RGB(0xffb347));
    }
    perch_draw_polygon(canvas, hull, 4, perch_color_lerp(color, PERCH_RGB(0x101020), 0.45f));
    perch_draw_triangle(canvas, hull[0], hull[1], hull[2], color);
    perch_draw_polygon_outline(canvas, hull, 4, 1,
                               perch_color_lerp(color, PERCH_RGB(0xffffff), 0.5f));
}

static void draw(PerchContext *context) {
    const State *state = perch_state(context);
    const State *before = perch_previous_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    for (int y = 18; y < HEIGHT; y += 32) {
        for (int x = 0; x < WIDTH; x += 32) {
            perch_draw_image(canvas, perch_image(context, FLOOR), (PerchVec2){(float)x, (float)y});
        }
    }
    for (int player = 0; player < PLAYERS; player++) {
        const Ship *ship = &state->ships[player];
        const Ship *was = before->ships[player].is_in && !before->ships[player].wreck_ticks
                              ? &before->ships[player]
                              : ship;
        char words[48];
        snprintf(words, sizeof words, "%s to join", perch_player_label(context, player, FIRE));
        if (ship->is_in) {
            snprintf(words, sizeof words, "Player %d:  %d", player + 1, ship->score);
            draw_ship(canvas, ship, perch_vec2_lerp(was->at, ship->at, perch_blend(context)),
                      COLORS[player]);
        }
        if (ship->shot_ticks) {
            perch_draw_circle(canvas, ship->shot, 2, COLORS[player]);
        }
        PerchTextStyle style = {.color = COLORS[player],
                                .transparency = ship->is_in ? 0 : 0.4f,
                                .align = PERCH_ALIGN_CENTER};
        perch_draw_text(canvas, words, (PerchVec2){(float)(48 + 96 * player), 3}, &style);
    }
}

static void list_won(PerchMenu *menu) {
    char words[32];
    snprintf(words, sizeof words, "Player %d wins",
             ((const State *)perch_state(perch_menu_context(menu)))->winner);
    perch_menu_text(menu, words);
    if (perch_menu_button(menu, "Rematch")) {
        perch_menu_restart(menu);
    }
}

static const PerchScene WON = {"Game over", list_won};

static void observe(PerchContext *context) {
    static const char *const NAMES[PLAYERS][3] = {{"x1", "y1", "score1"},
                                                  {"x2", "y2", "score2"},
                                                  {"x3", "y3", "score3"},
                                                  {"x4", "y4", "score4"}};
    const State *state = perch_state(context);
    perch_observe_number(context, "winner", (float)state->winner);
    for (int player = 0; player < PLAYERS; player++) {
        const Ship *ship = &state->ships[player];
        perch_observe_number(context, NAMES[player][0], ship->at.x);
        perch_observe_number(context, NAMES[player][1], ship->at.y);
        perch_observe_number(context, NAMES[player][2], ship->is_in ? (float)ship->score : -1);
    }
}

PERCH_GAME(.name = "versus", .title = "Versus", .view_width = WIDTH, .view_height = HEIGHT,
           .state_size = sizeof(State), .step = step, .draw = draw, .observe = observe,
           .loops = loops, .actions = PERCH_TABLE(ACTIONS), .axes = PERCH_TABLE(AXES),
           .players = PLAYERS, .assets = PERCH_TABLE(ASSETS), .won = &WON);
