// A picture of a whole level: where the hero can get to, the route, the deaths and the worst
// places.
#include "bots/report/report.h"

#include "bots/report/marks.h"
#include "gfx/canvas.h"

#include <stdio.h>

enum {
    LINE_HEIGHT = 24,
    LEAST_WIDTH = 640,
    LONGEST_SIDE = 8192,
    MOST_PIXELS = 1 << 24,
    PIN_RADIUS = 9,
    HEAT_RINGS = 6
};

static const PerchColor REACH = {70, 255, 150, 50};
static const PerchColor WHITE = PERCH_HEX(0xffffff);
static const PerchColor DARK = PERCH_HEX(0x16121f);
static const PerchColor HEAT = PERCH_HEX(0xff4a1c);
static const PerchColor MARKS[] = {PERCH_HEX(0xd41f35), PERCH_HEX(0xffd23c), PERCH_HEX(0xff9a5c),
                                   PERCH_HEX(0xbfe3ff)};

static void draw_trail(PerchCanvas *canvas, const PerchPoints *trail, float thickness,
                       PerchColor color) {
    const PerchVec2 *points = trail->items;
    for (int i = 1; i < trail->count; i++) {
        perch_draw_line(canvas, (PerchVec2){points[i - 1].x, points[i - 1].y - 2},
                        (PerchVec2){points[i].x, points[i].y - 2}, thickness / canvas->zoom, color);
    }
}

static void draw_heat(PerchCanvas *canvas, const PerchSeries *series) {
    PerchHeat heat = perch_heat_of(series);
    for (int i = 0; i < heat.count; i++) {
        PerchHeatSpot spot = heat.items[i];
        for (int ring = HEAT_RINGS; ring > 0; ring--) {
            perch_draw_circle(canvas, spot.position, spot.radius * (float)ring / HEAT_RINGS,
                              perch_color_fade(HEAT, 0.12f + 0.18f * spot.strength));
        }
    }
    for (int i = 0; i < heat.count; i++) {
        PerchVec2 at = {heat.items[i].position.x, heat.items[i].position.y - 4};
        for (int way = -3; way <= 3; way += 6) {
            perch_draw_line(canvas, (PerchVec2){at.x - 3, at.y - (float)way},
                            (PerchVec2){at.x + 3, at.y + (float)way}, 1 / canvas->zoom, WHITE);
        }
    }
    free(heat.items);
}

static void draw_survey(PerchCanvas *canvas, const PerchSurvey *survey) {
    for (int i = 0; i < survey->spots.count; i++) {
        perch_draw_box(canvas, perch_terrain_square(survey->spots.items[i]), REACH);
    }
    draw_trail(canvas, &survey->trail, 4, DARK);
    draw_trail(canvas, &survey->trail, 2, WHITE);
    for (int i = 0; i < survey->targets.count; i++) {
        const PerchTarget *target = &survey->targets.items[i];
        PerchVec2 centre = perch_box_center(target->box);
        bool is_sure = target->reach == PERCH_NO_ROUTE;
        if (target->reach != PERCH_SOLVED) {
            perch_draw_circle_outline(canvas, centre, 15 / canvas->zoom,
                                      (is_sure ? 5.0f : 3.0f) / canvas->zoom, DARK);
            perch_draw_circle_outline(canvas, centre, 14 / canvas->zoom,
                                      (is_sure ? 3.0f : 1.0f) / canvas->zoom,
                                      MARKS[is_sure ? PERCH_MARK_FAULT : PERCH_MARK_WARNING]);
        }
    }
}

// From here on, all is in the canvas's own pixels.
static void draw_shape(PerchCanvas *canvas, PerchMarkKind kind, PerchVec2 centre, int radius,
                       PerchColor color) {
    if (kind == PERCH_MARK_DEATHS) {
        perch_draw_circle(canvas, centre, (float)radius, color);
        return;
    }
    radius += kind == PERCH_MARK_WARNING ? 2 : 0;
    for (int row = -radius; row < radius; row++) {
        int from_middle = row < 0 ? -row - 1 : row;
        int half = kind == PERCH_MARK_WARNING  ? radius - from_middle
                   : kind == PERCH_MARK_MARGIN ? radius + 1 - from_middle / 2
                                               : radius;
        perch_draw_box(
            canvas, (PerchBox){centre.x - (float)half, centre.y + (float)row, 2 * (float)half, 1},
            color);
    }
}

static void draw_pin(PerchCanvas *canvas, const PerchMarks *marks, int index, PerchVec2 centre) {
    PerchMarkKind kind = marks->items[index].kind;
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    draw_shape(canvas, kind, centre, PIN_RADIUS + 1, DARK);
    draw_shape(canvas, kind, centre, PIN_RADIUS, MARKS[kind]);
    perch_draw_text(canvas, number,
                    (PerchVec2){centre.x, centre.y - perch_text_size(number, NULL).y / 2},
                    &(PerchTextStyle){.color = kind == PERCH_MARK_FAULT ? WHITE : DARK,
                                      .align = PERCH_ALIGN_CENTER});
}

// The worst come last, and so on top.
static void draw_marks(PerchCanvas *canvas, const PerchMarks *marks, PerchCamera camera, int top) {
    for (int i = marks->count - 1; i >= 0; i--) {
        PerchVec2 at = perch_vec2_scale(
            perch_vec2_subtract(marks->items[i].position, camera.position), camera.zoom);
        float stem = (float)perch_mark_stem(marks, i, camera.zoom);
        PerchVec2 pin = {perch_clamp(at.x, PIN_RADIUS, (float)canvas->image->width - PIN_RADIUS),
                         perch_clamp(at.y - stem - PIN_RADIUS, (float)top + PIN_RADIUS,
                                     (float)canvas->image->height - PIN_RADIUS)};
        perch_draw_line(canvas, at, pin, 2, MARKS[marks->items[i].kind]);
        draw_pin(canvas, marks, i, pin);
    }
}

// Returns where the next words can begin.
static float draw_words(PerchCanvas *canvas, const char *text, float x, int line,
                        PerchColor color) {
    text = perch_say(canvas->language, text);
    PerchVec2 size = perch_text_size(text, NULL);
    perch_draw_text(canvas, text,
                    (PerchVec2){x, (float)line * LINE_HEIGHT + (LINE_HEIGHT - size.y) / 2},
                    &(PerchTextStyle){.color = color});
    return x + size.x + 14;
}

// The second line names as many of the marks as fit.
static void draw_legend(PerchCanvas *canvas, const PerchSurvey *survey, const PerchMarks *marks,
                        bool has_heat) {
    static const char *const VERDICTS[] = {PERCH_WORDS("Unknown"), PERCH_WORDS("Solved"),
                                           PERCH_WORDS("No route")};
    bool is_solved = survey->verdict == PERCH_SOLVED;
    float x = draw_words(canvas, VERDICTS[survey->verdict], 6, 0, WHITE);
    x = draw_words(canvas, PERCH_WORDS("Shaded: reached"), x, 0, PERCH_RGB(0x46ff96));
    x = draw_words(
        canvas, is_solved ? PERCH_WORDS("Line: the route") : PERCH_WORDS("Line: the nearest try"),
        x, 0, WHITE);
    x = draw_words(canvas, PERCH_WORDS("Ring: out of reach"), x, 0, PERCH_RGB(0xff6b78));
    x = draw_words(canvas, PERCH_WORDS("Thin ring: not known"), x, 0, MARKS[PERCH_MARK_WARNING]);
    draw_words(canvas, has_heat ? PERCH_WORDS("Glow: deaths") : "", x, 0, MARKS[PERCH_MARK_DEATHS]);
    x = 6;
    for (int i = 0; i < marks->count; i++) {
        const char *title = perch_say(canvas->language, perch_mark_title(&marks->items[i]));
        if (x + PERCH_PIN_SIZE + perch_text_size(title, NULL).x > (float)canvas->image->width) {
            break;
        }
        draw_pin(canvas, marks, i, (PerchVec2){x + PIN_RADIUS, LINE_HEIGHT * 1.5f});
        x = draw_words(canvas, title, x + PERCH_PIN_SIZE, 1, WHITE);
    }
}

PerchCanvas *perch_report_picture(const PerchSurvey *survey, const PerchSeries *series) {
    PerchBox area = perch_terrain_area(survey->goals.level->map);
    PerchMarks marks = perch_marks_of(survey, series);
    int top = marks.count ? 2 * LINE_HEIGHT : LINE_HEIGHT;
    float zoom = 1;
    while (perch_max(area.width, area.height) * zoom > LONGEST_SIDE ||
           area.width * area.height * zoom * zoom > MOST_PIXELS) {
        zoom /= 2;
    }
    int width = perch_int_max(perch_ceil(area.width * zoom), LEAST_WIDTH);
    PerchCanvas *canvas = perch_canvas_new(width, perch_ceil(area.height * zoom) + top);
    canvas->language = survey->language;
    PerchCamera camera = {{area.x, area.y - (float)top / zoom}, zoom};
    perch_canvas_set_camera(canvas, camera);
    perch_terrain_draw(canvas, survey->goals.level->map);
    draw_survey(canvas, survey);
    draw_heat(canvas, series);
    perch_canvas_reset(canvas);
    draw_marks(canvas, &marks, camera, top);
    perch_draw_box(canvas, (PerchBox){0, 0, (float)width, (float)top}, DARK);
    draw_legend(canvas, survey, &marks, perch_series_was_played(series));
    free(marks.items);
    return canvas;
}
