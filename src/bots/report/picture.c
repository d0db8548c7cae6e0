// A picture of a whole level: where the hero can get to, the route, and what is out of reach.
#include "bots/report/report.h"
#include "gfx/canvas.h"

#include <math.h>

enum {
    LEGEND_HEIGHT = 18,
    LEAST_WIDTH = 520,
    LONGEST_SIDE = 8192,
    MOST_PIXELS = 1 << 24,
    HEADROOM = 32
};

static const PerchColor REACH = {70, 255, 150, 70};
static const PerchColor ROUTE = PERCH_HEX(0xffe14a);
static const PerchColor MISSED = PERCH_HEX(0xff3b4e);
static const PerchColor DOUBT = PERCH_HEX(0xffa030);
static const PerchColor DARK = PERCH_HEX(0x16121f);

// Backdrops are placed for a camera, and would only confuse the picture.
static void draw_map(PerchCanvas *canvas, const PerchMap *map) {
    perch_draw_clear(canvas, PERCH_RGB(0x3a4668));
    for (int i = 0; i < map->layer_count; i++) {
        const PerchLayer *layer = &map->layers[i];
        bool is_backdrop =
            layer->kind == PERCH_LAYER_IMAGE && (layer->parallax.x != 1 || layer->parallax.y != 1);
        if (layer->kind != PERCH_LAYER_GROUP && !is_backdrop) {
            perch_draw_layer(canvas, map, layer,
                             &(PerchMapLook){.no_parallax = true, .outlines = true});
        }
    }
    perch_canvas_paint(canvas, canvas->clip, perch_pixel_of(perch_color_fade(DARK, 0.25f)));
}

static void draw_trail(PerchCanvas *canvas, const PerchPoints *trail, float thickness,
                       PerchColor color) {
    const PerchVec2 *points = trail->items;
    for (int i = 1; i < trail->count; i++) {
        perch_draw_line(canvas, (PerchVec2){points[i - 1].x, points[i - 1].y - 2},
                        (PerchVec2){points[i].x, points[i].y - 2}, thickness / canvas->zoom, color);
    }
}

static void ring(PerchCanvas *canvas, PerchVec2 centre, PerchColor color) {
    perch_draw_circle_outline(canvas, centre, 15 / canvas->zoom, 5 / canvas->zoom, DARK);
    perch_draw_circle_outline(canvas, centre, 14 / canvas->zoom, 3 / canvas->zoom, color);
}

static void draw_findings(PerchCanvas *canvas, const PerchSurvey *result) {
    const PerchVec2 *spots = result->spots.items;
    for (int i = 0; i < result->spots.count; i++) {
        // The square above the feet, so that a floor is not painted over.
        PerchBox square = {floorf(spots[i].x / PERCH_SPOT_SIZE) * PERCH_SPOT_SIZE,
                           (floorf(spots[i].y / PERCH_SPOT_SIZE) - 1) * PERCH_SPOT_SIZE,
                           PERCH_SPOT_SIZE, PERCH_SPOT_SIZE};
        perch_draw_box(canvas, square, REACH);
    }
    draw_trail(canvas, &result->trail, 4, DARK);
    draw_trail(canvas, &result->trail, 2, ROUTE);
    for (int i = 0; i < result->targets.count; i++) {
        PerchBox box = result->targets.items[i].box;
        if (result->targets.items[i].reach != PERCH_SOLVED) {
            ring(canvas, perch_box_center(box),
                 result->targets.items[i].reach == PERCH_NO_ROUTE ? MISSED : DOUBT);
        }
    }
    if (result->verdict != PERCH_SOLVED) {
        perch_draw_circle(canvas, result->findings.items[0].position, 7 / canvas->zoom, DARK);
        perch_draw_circle(canvas, result->findings.items[0].position, 5 / canvas->zoom, MISSED);
    }
}

static void draw_legend(PerchCanvas *canvas, const PerchSurvey *result) {
    static const char *const VERDICTS[] = {"Unknown", "Solved", "No route"};
    const struct {
        const char *text;
        PerchColor color;
    } parts[] = {
        {VERDICTS[result->verdict], PERCH_HEX(0xffffff)},
        {"Green: reached", PERCH_HEX(0x46ff96)},
        {result->verdict == PERCH_SOLVED ? "Yellow: the route" : "Yellow: the nearest try", ROUTE},
        {"Red: out of reach", MISSED},
        {"Orange: not known", DOUBT}};
    float x = 6;
    perch_canvas_reset(canvas);
    perch_draw_box(canvas, (PerchBox){0, 0, (float)canvas->image->width, LEGEND_HEIGHT}, DARK);
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        perch_draw_text(canvas, parts[i].text, (PerchVec2){x, 4},
                        &(PerchTextStyle){.color = parts[i].color});
        x += perch_text_size(parts[i].text, NULL).x + 14;
    }
}

PerchCanvas *perch_report_picture(const PerchSurvey *result, const PerchSeries *series) {
    PerchBox area = result->goals.level->map->bounds;
    area = (PerchBox){area.x, area.y - HEADROOM, perch_max(area.width, 1), area.height + HEADROOM};
    float zoom = 1;
    while (perch_max(area.width, area.height) * zoom > LONGEST_SIDE ||
           area.width * area.height * zoom * zoom > MOST_PIXELS) {
        zoom /= 2;
    }
    PerchCanvas *canvas =
        perch_canvas_new(perch_int_max(perch_ceil(area.width * zoom), LEAST_WIDTH),
                         perch_ceil(area.height * zoom) + LEGEND_HEIGHT);
    perch_canvas_set_camera(canvas, (PerchCamera){{area.x, area.y - LEGEND_HEIGHT / zoom}, zoom});
    draw_map(canvas, result->goals.level->map);
    draw_findings(canvas, result);
    draw_legend(canvas, result);
    return canvas;
}
