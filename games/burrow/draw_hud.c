// Hearts, keys, gems, score, timers, a boss's health, and signs.
#include "draw.h"

#include <stdio.h>

enum { MOST_HEARTS = 10, MOST_KEYS = 12, PAGE_MS = 8000 };

static void draw_icon(PerchContext *context, int asset, int frame, PerchVec2 corner,
                      PerchColor tint) {
    const PerchImage *image = perch_image(context, asset);
    PerchRect source = perch_image_frame(image, frame);
    perch_draw_sprite(perch_canvas(context), image, source,
                      (PerchBox){corner.x, corner.y, (float)source.width, (float)source.height},
                      &(PerchStyle){.tint = tint});
}

static void draw_count(PerchContext *context, const char *text, PerchVec2 top, PerchAlign align) {
    perch_draw_text(perch_canvas(context), text, top,
                    &(PerchTextStyle){.color = CREAM, .outline = INK, .align = align});
}

static void draw_hearts(PerchContext *context) {
    PerchHealth health = perch_health(perch_world(context), hero_of(context));
    char text[16];
    for (int i = 0; i < (health.maximum > MOST_HEARTS ? 1 : health.maximum); i++) {
        draw_icon(context, IMAGE_HEART, i >= health.current, (PerchVec2){6 + 13 * (float)i, 6},
                  (PerchColor){0});
    }
    if (health.maximum > MOST_HEARTS) {
        snprintf(text, sizeof text, "%d", health.current);
        draw_count(context, text, (PerchVec2){21, 7}, PERCH_ALIGN_LEFT);
    }
}

// This level's that have been taken, after those from other levels.
static void draw_keys(PerchContext *context) {
    const State *state = state_of(context);
    const Level *level = level_of(context);
    int count = 0;
    for (const KeptSignal *kept = state->signals; kept < state->signals + MOST_KEPT; kept++) {
        for (int i = 0; i < kept->keys && count < MOST_KEYS; i++) {
            draw_icon(context, IMAGE_KEY, 0, (PerchVec2){4 + 13 * (float)count++, 19},
                      wiring_tint(kept->name));
        }
    }
    for (int i = 0; i < level->count && count < MOST_KEYS; i++) {
        const Plan *plan = &level->plans[i];
        if (plan->kind == KIND_KEY && !plan->keeps && memories_of(context)[i].fate & FATE_DONE) {
            draw_icon(context, IMAGE_KEY, 0, (PerchVec2){4 + 13 * (float)count++, 19}, plan->tint);
        }
    }
}

static void draw_totals(PerchContext *context, PerchVec2 view) {
    const State *state = state_of(context);
    char text[32];
    snprintf(text, sizeof text, "%d", state->points);
    draw_icon(context, IMAGE_STAR, 0, (PerchVec2){view.x - 19, 5}, (PerchColor){0});
    draw_count(context, text, (PerchVec2){view.x - 23, 7}, PERCH_ALIGN_RIGHT);
    if (level_of(context)->gem_count) {
        snprintf(text, sizeof text, "%d/%d", state->gems, level_of(context)->gem_count);
        draw_icon(context, IMAGE_GEM, 0, (PerchVec2){view.x - 21, 16}, (PerchColor){0});
        draw_count(context, text, (PerchVec2){view.x - 23, 21}, PERCH_ALIGN_RIGHT);
    }
}

static void draw_bar(PerchContext *context, PerchBox box, float share, PerchColor color) {
    perch_draw_box(perch_canvas(context), box_grown(box, 1, 1), INK);
    box.width = (float)perch_ceil(box.width * share);
    perch_draw_box(perch_canvas(context), box, color);
}

// What is left of each switch's and power's time, and of the health of a boss in view.
static void draw_bars(PerchContext *context, PerchVec2 view) {
    PerchBox near = box_grown(camera_view(context), scaled(context, 96), scaled(context, 64));
    float timer_top = 38;
    float boss_top = 36;
    EACH_IN_ROLL(entity, context, level_of(context)->busy) {
        const Plan *plan = plan_of(context, entity);
        const Thing *thing = thing_of(context, entity);
        PerchHealth health = perch_health(perch_world(context), entity);
        if (plan->seconds > 0 && thing->timer && timer_top < view.y / 2) {
            draw_bar(context, (PerchBox){7, timer_top, 36, 3},
                     perch_min((float)thing->timer / perch_tick_rate(context) / plan->seconds, 1),
                     plan->tint);
            timer_top += 7;
        }
        const char *title =
            health.maximum ? perch_property_text(plan->object->properties, "title", NULL) : NULL;
        if (title && !thing->is_absent && boss_top < view.y / 2 &&
            perch_box_overlaps(near, box_of(context, entity))) {
            draw_bar(context, (PerchBox){view.x / 2 - 70, boss_top, 140, 5},
                     (float)health.current / (float)health.maximum, PERCH_RGB(0xff5a50));
            draw_heading(context, title, (PerchVec2){view.x / 2, boss_top - 14},
                         (PerchVec2){view.x, 12}, CREAM, 0);
            boss_top += 24;
        }
    }
}

// At the top, unless the player is there. Its pages turn by themselves, or with up. Returns
// how much of the top it takes.
static float draw_sign(PerchContext *context, PerchVec2 view, const PerchObject *sign) {
    const State *state = state_of(context);
    const Effects *effects = perch_cosmetics(context);
    PerchBox room = {46, 24, view.x - 92, view.y * 0.36f};
    float feet =
        (perch_entity_position(perch_world(context), hero_of(context)).y - camera_view(context).y) /
        scaled(context, 1);
    bool is_low = feet < room.y + room.height + 8;
    room.y = is_low ? view.y - room.height - 9 : room.y;
    float bottom = draw_page(
        context, perch_property_text(sign->properties, "text", ""),
        state->sign_turns + effects->sign_age / perch_ticks_in(context, PAGE_MS), room, is_low);
    return is_low ? 0 : bottom;
}

void draw_hud(PerchContext *context) {
    const State *state = state_of(context);
    const Effects *effects = perch_cosmetics(context);
    PerchCanvas *canvas = perch_canvas(context);
    PerchVec2 view = screen_begin(context);
    if (effects->flash_ticks && !perch_is_calm(context)) {
        perch_draw_box(canvas, perch_canvas_visible(canvas),
                       perch_color_fade(PERCH_RGB(0xff4848), 0.22f));
    }
    if (state->phase != PHASE_WON) {
        draw_hearts(context);
        draw_keys(context);
        draw_totals(context, view);
    }
    perch_hud_button(context, screen_box(context, (PerchBox){view.x / 2 - 20, 3, 40, 17}), "Pause",
                     PERCH_HUD_PAUSE);
    if (perch_is_covered(context)) {
        return;
    }
    if (state->phase != PHASE_PLAYING) {
        draw_ending(context, view);
        return;
    }
    draw_bars(context, view);
    float taken = effects->sign_ticks
                      ? draw_sign(context, view, level_of(context)->plans[effects->sign].object)
                      : 0;
    draw_arrival(context, view, taken);
}
