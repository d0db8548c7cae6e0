// The words for a level's start, and for winning and losing.
#include "draw.h"

enum { TITLE_MS = 2000, RESULT_MS = 4500, FADE_MS = 400 };

static const float ROLL_SPEED = 14; // Of the credits, in pixels a second.

static float ms_since(PerchContext *context, int ticks) {
    return (float)ticks * 1000 / perch_tick_rate(context);
}

static float faded(float ms, float after) {
    return perch_clamp((ms - after) / FADE_MS, 0, 1);
}

static void veil(PerchContext *context, float opacity) {
    PerchCanvas *canvas = perch_canvas(context);
    perch_draw_box(canvas, perch_canvas_visible(canvas), perch_color_fade(INK, opacity));
}

void draw_arrival(PerchContext *context, PerchVec2 view, float taken) {
    const State *state = state_of(context);
    const Effects *effects = perch_cosmetics(context);
    float ms = ms_since(context, effects->level_ticks);
    const char *title =
        perch_property_text(perch_world_map(perch_world(context))->properties, "title", "");
    if (ms < TITLE_MS + FADE_MS) {
        bool is_short = perch_text_size(perch_translate(context, title), NULL).x * 2 < view.x - 32;
        float top = level_of(context)->is_hub ? 22 : view.y * 0.35f; // Clear of its doors' words.
        draw_heading(context, title, (PerchVec2){view.x / 2, perch_max(top, taken + 2)},
                     (PerchVec2){view.x - 32, is_short ? 24.0f : 35.0f}, CREAM,
                     faded(ms, TITLE_MS));
    }
    if (state->last.level && effects->level_ticks < perch_tick(context) &&
        ms < RESULT_MS + FADE_MS) {
        PerchPhrase line =
            perch_phrase(context, "Last level:   %s", result_line(context, &state->last).text);
        perch_draw_text(
            perch_canvas(context), line.text, (PerchVec2){view.x / 2, view.y - 16},
            &(PerchTextStyle){NULL, 1, GOLD, INK, faded(ms, RESULT_MS), PERCH_ALIGN_CENTER});
    }
    // A later level or try fades in. The first frame of a run is clear, for those who test with it.
    if (state->phase_tick) {
        veil(context, 1 - ms_since(context, perch_tick(context) - state->phase_tick) / 300);
    }
}

// They rise through a window, again and again.
static void roll_credits(PerchContext *context, PerchBox window, float ms) {
    PerchCanvas *canvas = perch_canvas(context);
    PerchTextStyle style = {perch_level_font(context), 1,           CREAM, INK, 0,
                            PERCH_ALIGN_CENTER,        window.width};
    int lap = perch_ceil(perch_text_size(perch_credits(context), &style).y + window.height);
    PerchBox frame = screen_box(context, window);
    PerchRect clip = perch_canvas_set_clip(
        canvas, (PerchRect){0, perch_round(frame.y), perch_round(perch_view_size(context).x),
                            perch_round(frame.height)});
    float risen = (float)(perch_floor(ms * ROLL_SPEED / 1000) % (lap > 0 ? lap : 1));
    perch_draw_text(canvas, perch_credits(context),
                    (PerchVec2){window.x + window.width / 2, window.y + window.height - risen},
                    &style);
    perch_canvas_set_clip(canvas, clip);
}

void draw_ending(PerchContext *context, PerchVec2 view) {
    const State *state = state_of(context);
    float ms = ms_since(context, perch_tick(context) - state->phase_tick);
    float share = perch_min(ms / 300, 1);
    bool won = state->phase == PHASE_WON;
    const PerchObject *win = perch_entity_object(perch_world(context), state->exit);
    float middle = view.x / 2;
    PerchPhrase line = perch_phrase(context, "Score %d     Best %d", state->points, state->best);
    veil(context, share * (won ? 0.4f : 0.6f));
    if (!won) {
        draw_caption(context, perch_translate(context, "Oh no!"),
                     (PerchVec2){middle, view.y * 0.12f + 12 * share}, 3, CREAM);
        draw_caption(context, line.text, (PerchVec2){middle, view.y * 0.39f}, 1, CREAM);
        fill_in_keys(context,
                     progress_checkpoint(context) ? PERCH_WORDS("{jump}: back to the checkpoint")
                                                  : PERCH_WORDS("{jump}: try again"),
                     line.text, sizeof line.text);
        perch_hud_button(context,
                         screen_box(context, (PerchBox){middle - 94, view.y * 0.52f, 188, 22}),
                         line.text, ACTION_JUMP);
        return;
    }
    float top = 8 + 12 * share;
    top += draw_heading(
        context,
        win ? perch_property_text(win->properties, "text", PERCH_WORDS("Home at last!")) : "",
        (PerchVec2){middle, top}, (PerchVec2){view.x - 32, 36}, GOLD, 0);
    draw_caption(context, line.text, (PerchVec2){middle, top + 2}, 1, CREAM);
    if (state->last.level) {
        draw_caption(context, result_line(context, &state->last).text,
                     (PerchVec2){middle, top + 15}, 1, CREAM);
    }
    float bottom = view.y * 0.63f;
    roll_credits(context, (PerchBox){16, top + 31, view.x - 32, perch_max(bottom - top - 31, 0)},
                 ms);
}
