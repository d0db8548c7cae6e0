#include "effects.h"

#include <string.h>

static const PerchColor CONFETTI[] = {PERCH_HEX(0xffd35a), PERCH_HEX(0xff6f61), PERCH_HEX(0x7fe0c4),
                                      PERCH_HEX(0xfff4d6)};

static bool is_named(const PerchEvent *event, const char *name) {
    return event->type == PERCH_EVENT_CUSTOM && strcmp(event->name, name) == 0;
}

static void scatter(PerchContext *context, PerchBurst burst) {
    perch_particles_burst(context, &((Effects *)perch_cosmetics(context))->particles, burst);
}

static void kick_dust(PerchContext *context, PerchVec2 feet, float speed) {
    for (int side = -1; side <= 1; side += 2) {
        scatter(context, (PerchBurst){{feet.x + 4 * (float)side, feet.y - 3},
                                      .velocity = {speed * (float)side, -8},
                                      .duration_ms = 280,
                                      .asset = IMAGE_DUST});
    }
}

static void pop_up(PerchContext *context, Effects *effects, PerchVec2 position, int points) {
    effects->popups[effects->next_popup] = (Popup){position, points, perch_tick(context)};
    effects->next_popup = (effects->next_popup + 1) % MOST_POPUPS;
}

static void react_to_move(PerchContext *context, Effects *effects, const PerchEvent *event,
                          PerchBox box) {
    PerchVec2 centre = perch_box_center(box);
    PerchVec2 feet = {centre.x, box.y + box.height};
    bool is_hero = event->entity == hero_of(context);
    if (is_named(event, "jump") || is_named(event, "spring")) {
        kick_dust(context, feet, is_hero ? 14 : 32);
        effects->squash = is_hero ? -0.22f : -0.3f;
    } else if (is_named(event, "land")) {
        kick_dust(context, feet, 32);
        effects->squash = is_hero ? perch_clamp(effects->fall / 1300, 0.1f, 0.3f) : effects->squash;
    } else if (is_named(event, "dash")) {
        effects->squash = 0.25f;
    } else if (is_named(event, "splash") || is_named(event, "stroke")) {
        bool splashes = is_named(event, "splash");
        scatter(context,
                (PerchBurst){feet, .velocity = {0, splashes ? -70.0f : -20.0f},
                             .speed = splashes ? 50.0f : 14.0f, .gravity = splashes ? 400.0f : 0,
                             .count = splashes ? 10 : 3, .color = PERCH_RGB(0xe0f6ff), .size = 2});
    } else if (is_named(event, "crumble")) {
        scatter(context, (PerchBurst){centre,
                                      {box.width, box.height},
                                      .speed = 20,
                                      .gravity = 500,
                                      .count = 10,
                                      .color = PERCH_RGB(0xb89468),
                                      .size = 3});
    } else if (is_named(event, "burst")) {
        scatter(context, (PerchBurst){centre, .duration_ms = 200, .asset = IMAGE_DUST});
    }
}

static void react(PerchContext *context, Effects *effects, const PerchEvent *event) {
    float scale = scaled(context, 1);
    PerchBox box = {event->box.x / scale, event->box.y / scale, event->box.width / scale,
                    event->box.height / scale};
    PerchVec2 centre = perch_box_center(box);
    if (event->type == PERCH_EVENT_HURT) {
        effects->shake.strength = 4 * scale;
        effects->flash_ticks = perch_ticks_in(context, 120);
        scatter(context, (PerchBurst){centre, .speed = 110, .gravity = 300, .count = 12,
                                      .color = CONFETTI[1], .size = 2});
    } else if (event->type == PERCH_EVENT_COLLECTED) {
        scatter(context, (PerchBurst){centre, .duration_ms = 300, .asset = IMAGE_SPARKLE});
        if (strcmp(event->name, GEM_BEHAVIOUR.name) == 0) {
            pop_up(context, effects, centre, (int)event->amount);
        }
    } else if (is_named(event, "defeat") || is_named(event, "stomp") || is_named(event, "crush")) {
        effects->shake.strength = 2 * scale;
        scatter(context, (PerchBurst){centre, .duration_ms = 360, .asset = IMAGE_POOF});
        if (is_named(event, "defeat")) {
            pop_up(context, effects, centre, tuning_of(context, event->entity)->stomp_points);
        }
    } else if (is_named(event, "checkpoint")) {
        scatter(context, (PerchBurst){{centre.x, box.y + 8},
                                      .velocity = {0, -20},
                                      .speed = 50,
                                      .duration_ms = 900,
                                      .count = 16,
                                      .color = CONFETTI[0],
                                      .size = 2});
    } else {
        react_to_move(context, effects, event, box);
    }
}

static void celebrate(PerchContext *context, const State *state) {
    enum { EVERY = 3 };
    int ticks = perch_tick(context) - state->phase_tick;
    PerchBox view = camera_view(context);
    float scale = scaled(context, 1);
    if (ticks % EVERY == 0) {
        scatter(context, (PerchBurst){{(view.x + view.width / 2) / scale, view.y / scale - 4},
                                      .area = {view.width / scale, 0},
                                      .velocity = {0, 40},
                                      .speed = 25,
                                      .gravity = 12,
                                      .duration_ms = 4000,
                                      .count = 2,
                                      .color = CONFETTI[ticks / EVERY % 4],
                                      .size = 2});
    }
}

// From a fast run, a skid, a dash and a slide down a wall.
static void trail_dust(PerchContext *context, const Player *player, PerchVec2 speed) {
    PerchVec2 feet = perch_vec2_scale(perch_entity_position(perch_world(context), player->entity),
                                      1 / scaled(context, 1));
    float forward = speed.x * (float)thing_of(context, player->entity)->heading;
    int every = player->dash_ticks > 0 || (player->grounded && forward < -20) ? 2
                : player->slides || (player->grounded && forward > 150)       ? 9
                                                                              : 0;
    if (every && perch_tick(context) % every == 0) {
        scatter(context, (PerchBurst){{feet.x - speed.x / 30 +
                                           (player->slides ? 6 * (float)player->wall : 0),
                                       feet.y - 3},
                                      .velocity = {0, -10},
                                      .duration_ms = 260,
                                      .asset = IMAGE_DUST});
    }
}

// The text stays a while after the sign, so that it can be read at a run. A power's stays longer.
static void follow_sign(PerchContext *context, Effects *effects, PerchEntity sign) {
    const PerchWorld *world = perch_world(context);
    int origin = perch_entity_origin(world, sign);
    effects->sign_age =
        effects->sign_ticks && (origin < 0 || origin == effects->sign) ? effects->sign_age + 1 : 0;
    effects->sign = origin < 0 ? effects->sign : origin;
    effects->sign_ticks =
        origin < 0
            ? effects->sign_ticks - (effects->sign_ticks > 0)
            : perch_ticks_in(context, has_trait(world, sign, IS_ITEM) ? 3 * SIGN_MS : SIGN_MS);
}

void effects_animate(PerchContext *context) {
    Effects *effects = perch_cosmetics(context);
    const State *state = state_of(context);
    PerchVec2 speed = perch_vec2_scale(
        perch_body_velocity(perch_world(context), state->player.entity), 1 / scaled(context, 1));
    effects->level_ticks += perch_tick(context) > 0;
    effects->flash_ticks -= effects->flash_ticks > 0;
    effects->squash *= perch_max(1 - 11 / perch_tick_rate(context), 0);
    perch_particles_advance(context, &effects->particles);
    for (int i = 0; i < perch_event_count(context); i++) {
        react(context, effects, perch_event(context, i));
    }
    effects->fall = speed.y;
    if (state->player.entity) {
        trail_dust(context, &state->player, speed);
    }
    if (state->phase == PHASE_WON) {
        celebrate(context, state);
    }
    follow_sign(context, effects, state->sign);
    perch_shake_advance(context, &effects->shake);
}
