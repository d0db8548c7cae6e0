// Hearts, score, signs, and the words for winning and losing.
#include "draw.h"

#include <stdio.h>
#include <string.h>

void draw_caption(PerchContext *context, const char *text, PerchVec2 top, int scale,
                  PerchColor color) {
    perch_draw_text(
        perch_canvas(context), text, top,
        &(PerchTextStyle){
            .scale = scale, .color = color, .outline = INK, .align = PERCH_ALIGN_CENTER});
}

void fill_in_keys(PerchContext *context, const char *text, char *out, size_t room) {
    static const char *const MARKS[] = {"{left}", "{right}", "{up}", "{down}", "{jump}"};
    size_t used = 0;
    while (*text) {
        int action = ACTION_JUMP;
        while (action >= 0 && strncmp(text, MARKS[action], strlen(MARKS[action])) != 0) {
            action--;
        }
        const char *piece = action < 0 ? text : perch_action_label(context, action);
        size_t length = action < 0 ? 1 : strlen(piece);
        if (used + length >= room) {
            break;
        }
        memcpy(out + used, piece, length);
        used += length;
        text += action < 0 ? 1 : strlen(MARKS[action]);
    }
    out[used] = '\0';
}

static float ms_of(PerchContext *context, int ticks) {
    return (float)ticks * 1000 / perch_tick_rate(context);
}

static void veil(PerchContext *context, PerchColor color, float opacity) {
    PerchCanvas *canvas = perch_canvas(context);
    perch_draw_box(canvas, perch_canvas_visible(canvas), perch_color_fade(color, opacity));
}

// At the top, unless the player is there.
static void draw_sign(PerchContext *context, const State *state, const PerchObject *sign) {
    PerchVec2 view = perch_view_size(context);
    PerchTextStyle style = {perch_level_font(context), .color = PERCH_RGB(0x4a2c34),
                            .align = PERCH_ALIGN_CENTER, .wrap_width = view.x - 110};
    char text[1024];
    fill_in_keys(context, perch_property_text(sign->properties, "text", "..."), text, sizeof text);
    PerchVec2 size = perch_text_size(text, &style);
    float feet = perch_entity_position(perch_world(context), state->player.entity).y -
                 perch_follower_camera(context, &state->camera).position.y;
    float top = feet < size.y + 60 ? view.y - size.y - 20 : 24;
    perch_hud_panel(context, (PerchBox){(float)perch_floor((view.x - size.x) / 2) - 9, top,
                                        size.x + 18, size.y + 11});
    perch_draw_text(perch_canvas(context), text, (PerchVec2){view.x / 2, top + 6}, &style);
}

static void draw_level_name(PerchContext *context, const Effects *effects) {
    const char *title =
        perch_property_text(perch_world_map(perch_world(context))->properties, "title", "");
    float ms = ms_of(context, effects->level_ticks);
    PerchFont *font = perch_level_font(context); // Only the pixel font stays sharp when doubled.
    perch_draw_text(perch_canvas(context), title, (PerchVec2){perch_view_size(context).x / 2, 76},
                    &(PerchTextStyle){font, font ? 1 : 2, CREAM, INK,
                                      perch_clamp((ms - 2000) / 400, 0, 1), PERCH_ALIGN_CENTER});
}

static void draw_result(PerchContext *context, const State *state) {
    float middle = perch_view_size(context).x / 2;
    float share = perch_min(ms_of(context, perch_tick(context) - state->phase_tick) / 300, 1);
    bool won = state->phase == PHASE_WON;
    char line[96];
    veil(context, INK, share * (won ? 0.25f : 0.6f));
    draw_caption(context, won ? "Home at last!" : "Oh no!", (PerchVec2){middle, 26 + 12 * share}, 3,
                 won ? GOLD : CREAM);
    snprintf(line, sizeof line, "Score %d     Best %d", state->points, state->best);
    draw_caption(context, line, (PerchVec2){middle, 84}, 1, CREAM);
    if (!won) {
        fill_in_keys(context,
                     state->checkpoint ? "{jump}: back to the lantern" : "{jump}: try again", line,
                     sizeof line);
        perch_hud_button(context, (PerchBox){middle - 84, 112, 168, 22}, line, ACTION_JUMP);
    }
}

void draw_hud(PerchContext *context) {
    const State *state = perch_state(context);
    const Effects *effects = perch_cosmetics(context);
    const PerchWorld *world = perch_world(context);
    const PerchImage *gem = perch_image(context, IMAGE_GEM);
    const PerchObject *sign =
        effects->sign_ticks ? perch_entity_object(world, effects->sign) : NULL;
    PerchHealth health = perch_health(world, state->player.entity);
    PerchVec2 view = perch_view_size(context);
    char score[16];
    if (effects->flash_ticks && !perch_is_calm(context)) {
        veil(context, PERCH_RGB(0xff4848), 0.22f);
    }
    perch_hud_meter(context, IMAGE_HEART, (PerchVec2){6, 6}, health.current, health.maximum);
    snprintf(score, sizeof score, "%d", state->points);
    perch_draw_part(perch_canvas(context), gem, perch_image_frame(gem, 0),
                    (PerchVec2){view.x - 21, 2});
    perch_draw_text(perch_canvas(context), score, (PerchVec2){view.x - 23, 7},
                    &(PerchTextStyle){.color = CREAM, .outline = INK, .align = PERCH_ALIGN_RIGHT});
    perch_hud_button(context, (PerchBox){view.x / 2 - 20, 3, 40, 17}, "Pause", PERCH_HUD_PAUSE);
    if (state->phase != PHASE_PLAYING) {
        draw_result(context, state);
        return;
    }
    if (perch_is_covered(context)) {
        return;
    }
    draw_level_name(context, effects);
    if (sign) {
        draw_sign(context, state, sign);
    }
    // A later level or try fades in. The first frame of a run is clear, for those who test with it.
    if (state->phase_tick) {
        veil(context, INK, 1 - ms_of(context, perch_tick(context) - state->phase_tick) / 300);
    }
}
