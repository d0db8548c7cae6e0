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

static void react(PerchContext *context, Effects *effects, const PerchEvent *event) {
    PerchVec2 centre = perch_box_center(event->box);
    PerchVec2 feet = {centre.x, event->box.y + event->box.height};
    if (event->type == PERCH_EVENT_HURT) {
        effects->shake.strength = 4;
        effects->flash_ticks = perch_ticks_in(context, 120);
        scatter(context, (PerchBurst){centre, .speed = 110, .gravity = 300, .count = 12,
                                      .color = CONFETTI[1], .size = 2});
    } else if (event->type == PERCH_EVENT_COLLECTED) {
        scatter(context, (PerchBurst){centre, .duration_ms = 300, .asset = IMAGE_SPARKLE});
        if (strcmp(event->name, NATURES[KIND_GEM].name) == 0) {
            pop_up(context, effects, centre, (int)event->amount);
        }
    } else if (is_named(event, "jump") || is_named(event, "land") || is_named(event, "spring")) {
        kick_dust(context, feet, is_named(event, "jump") ? 14 : 32);
    } else if (is_named(event, "defeat") || is_named(event, "stomp") || is_named(event, "crush")) {
        effects->shake.strength = 2;
        scatter(context, (PerchBurst){centre, .duration_ms = 360, .asset = IMAGE_POOF});
        if (is_named(event, "defeat")) {
            pop_up(context, effects, centre, tuning_of(context, event->entity)->stomp_points);
        }
    } else if (is_named(event, "checkpoint")) {
        scatter(context, (PerchBurst){{centre.x, event->box.y + 8},
                                      .velocity = {0, -20},
                                      .speed = 50,
                                      .duration_ms = 900,
                                      .count = 16,
                                      .color = CONFETTI[0],
                                      .size = 2});
    }
}

static void celebrate(PerchContext *context, const State *state) {
    enum { EVERY = 3 };
    int ticks = perch_tick(context) - state->phase_tick;
    PerchVec2 corner = perch_follower_camera(context, &state->camera).position;
    PerchVec2 view = perch_view_size(context);
    if (ticks % EVERY == 0) {
        scatter(context, (PerchBurst){{corner.x + view.x / 2, corner.y - 4},
                                      .area = {view.x, 0},
                                      .velocity = {0, 40},
                                      .speed = 25,
                                      .gravity = 12,
                                      .duration_ms = 4000,
                                      .count = 2,
                                      .color = CONFETTI[ticks / EVERY % 4],
                                      .size = 2});
    }
}

void effects_animate(PerchContext *context) {
    Effects *effects = perch_cosmetics(context);
    const State *state = perch_state(context);
    const PerchWorld *world = perch_world(context);
    PerchEntity player = state->player.entity;
    float speed = perch_body_velocity(world, player).x;
    effects->level_ticks++;
    effects->flash_ticks -= effects->flash_ticks > 0;
    perch_particles_advance(context, &effects->particles);
    for (int i = 0; i < perch_event_count(context); i++) {
        react(context, effects, perch_event(context, i));
    }
    if (state->player.grounded && (speed > 150 || speed < -150) && perch_tick(context) % 9 == 0) {
        PerchVec2 feet = perch_entity_position(world, player);
        scatter(context, (PerchBurst){{feet.x - speed / 30, feet.y - 3},
                                      .velocity = {0, -10},
                                      .duration_ms = 260,
                                      .asset = IMAGE_DUST});
    }
    if (state->phase == PHASE_WON) {
        celebrate(context, state);
    }
    // The text stays a while after the sign, so that it can be read at a run.
    effects->sign = state->sign ? state->sign : effects->sign;
    effects->sign_ticks = state->sign ? perch_ticks_in(context, SIGN_MS)
                                      : effects->sign_ticks - (effects->sign_ticks > 0);
    perch_shake_advance(context, &effects->shake);
}
