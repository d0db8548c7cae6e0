// A level with its route and heat, as SVG in the world's coordinates. Only the map is pixels, and
// the tunings of one level share them.
#include "bots/report/page.h"

#include "base/sort.h"
#include "codecs/codecs.h"

// In pixels. The map is drawn a piece at a time, and pieces overlap so that no seam shows.
enum { PIECE = 2048, OVERLAP = 4, MOST_PIXELS = 1 << 23, LONGEST_SIDE = 1 << 16 };

static void write_piece(const PerchMap *map, PerchBox box, float zoom, PerchWriter *out) {
    int width = perch_int_max(perch_ceil(box.width * zoom), 1);
    int height = perch_int_max(perch_ceil(box.height * zoom), 1);
    PerchCanvas *canvas = perch_canvas_new(width, height);
    PerchBytes png = {0};
    perch_canvas_set_camera(canvas, (PerchCamera){{box.x, box.y}, zoom});
    perch_terrain_draw(canvas, map);
    perch_image_pack_png(perch_canvas_image(canvas), &png);
    perch_write_format(
        out, "<image x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" href=\"data:image/png;base64,",
        perch_round(box.x), perch_round(box.y), perch_round((float)width / zoom),
        perch_round((float)height / zoom));
    perch_write_base64(out, perch_bytes_span(png));
    perch_write(out, "\"/>\n");
    perch_bytes_free(&png);
    perch_canvas_free(canvas);
}

static void write_map(const PerchSection *section, PerchWriter *out) {
    PerchBox area = perch_terrain_area(section->map);
    float zoom = 1;
    while (area.width * area.height * zoom * zoom > MOST_PIXELS ||
           perch_max(area.width, area.height) * zoom > LONGEST_SIDE) {
        zoom /= 2;
    }
    float step = PIECE / zoom;
    float side = (PIECE + OVERLAP) / zoom;
    perch_write_format(out, "<g id=\"map%d\">\n", section->number);
    for (int row = 0; row < perch_ceil(area.height / step); row++) {
        for (int column = 0; column < perch_ceil(area.width / step); column++) {
            PerchVec2 from = {(float)column * step, (float)row * step};
            write_piece(section->map,
                        (PerchBox){area.x + from.x, area.y + from.y,
                                   perch_min(side, area.width - from.x),
                                   perch_min(side, area.height - from.y)},
                        zoom, out);
        }
    }
    perch_write(out, "</g>\n");
}

// It explains why something is out of reach, and would otherwise be clutter.
bool perch_section_shows_reach(const PerchSection *section) {
    const PerchSurvey *survey = &section->series->survey;
    bool shows = survey->verdict != PERCH_SOLVED;
    for (int i = 0; i < survey->findings.count; i++) {
        shows = shows || survey->findings.items[i].kind == PERCH_FINDING_UNREACHABLE;
    }
    return shows;
}

// Neighbours in a row are written as one box.
static void write_reach(const PerchPoints *spots, PerchWriter *out) {
    const int64_t middle = INT32_MAX;
    uint64_t *keys = perch_allocate((size_t)spots->count, sizeof *keys);
    for (int i = 0; i < spots->count; i++) {
        PerchBox square = perch_terrain_square(spots->items[i]);
        keys[i] = (uint64_t)(perch_round(square.y) + middle) << 32 |
                  (uint64_t)(perch_round(square.x) + middle);
    }
    perch_sort_keys(keys, (size_t)spots->count);
    perch_write(out, "<path class=\"reach\" d=\"");
    for (int first = 0, last = 0; first < spots->count; first = ++last) {
        while (last + 1 < spots->count && keys[last + 1] - keys[last] <= PERCH_SPOT_SIZE) {
            last++;
        }
        int width = (int)(keys[last] - keys[first]) + PERCH_SPOT_SIZE;
        perch_write_format(out, "M%d %dh%dv%dh-%dz", (int)((uint32_t)keys[first] - middle),
                           (int)((uint32_t)(keys[first] >> 32) - middle), width, PERCH_SPOT_SIZE,
                           width);
    }
    perch_write(out, "\"/>\n");
    free(keys);
}

static void write_route(const PerchSection *section, PerchWriter *out) {
    const PerchPoints *trail = &section->series->survey.trail;
    const PerchVec2 *points = trail->items;
    perch_write_format(out, "<g class=\"casing\"><path class=\"trail\" id=\"route%d\" d=\"",
                       section->number);
    for (int i = 0, last = 0; i < trail->count; i++) {
        bool is_inner = i && i + 1 < trail->count;
        // A step of several tiles in one tick is a retry or a teleport, and no line.
        bool leaps = i && perch_way_between(points[i - 1], points[i]) > 64;
        bool is_idle = is_inner && !leaps && perch_way_between(points[i], points[i + 1]) <= 64 &&
                       (perch_way_between(points[last], points[i]) < 4 ||
                        (points[last].y == points[i].y && points[i + 1].y == points[i].y &&
                         (points[i].x - points[last].x) * (points[i + 1].x - points[i].x) > 0));
        if (!is_idle) {
            perch_write_format(out, "%c%d %d", !i || leaps ? 'M' : 'L', perch_round(points[i].x),
                               perch_round(points[i].y) - 2);
            last = i;
        }
    }
    perch_write_format(out, "\"/></g><use class=\"route\" href=\"#route%d\"/>\n", section->number);
}

static void write_heat(const PerchSection *section, PerchWriter *out) {
    perch_write_format(out,
                       "<radialGradient id=\"heat%d\"><stop stop-color=\"#ffb02e\"/><stop "
                       "offset=\".35\" stop-color=\"#ff4a1c\" stop-opacity=\".85\"/><stop "
                       "offset=\"1\" stop-color=\"#f01030\" stop-opacity=\"0\"/></radialGradient>"
                       "<g class=\"heat\" fill=\"url(#heat%d)\">\n",
                       section->number, section->number);
    for (int i = 0; i < section->heat.count; i++) {
        PerchHeatSpot spot = section->heat.items[i];
        perch_write_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" opacity=\"%s\"/>\n",
                           perch_round(spot.position.x), perch_round(spot.position.y),
                           perch_round(spot.radius),
                           perch_study_number(0.5 + 0.5 * spot.strength, 2).text);
    }
    perch_write(out, "</g><path class=\"crosses\" d=\"");
    for (int i = 0; i < section->heat.count; i++) {
        PerchVec2 at = section->heat.items[i].position;
        perch_write_format(out, "M%d %dl6 6m0-6l-6 6", perch_round(at.x) - 3,
                           perch_round(at.y) - 7);
    }
    perch_write(out, "\"/>\n");
}

// A box round all that a finding is about.
static void write_areas(const PerchSurvey *survey, PerchWriter *out) {
    for (int i = 0; i < survey->findings.count; i++) {
        const PerchFinding *finding = &survey->findings.items[i];
        PerchBox box = finding->area;
        // One with no height is a stretch of floor.
        int above = box.height < 1 ? 16 : 4;
        if (box.width > 0 || box.height > 0) {
            perch_write_format(
                out, "<rect class=\"area of-%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
                perch_finding_is_fault(finding->kind) ? "fault" : "warning", perch_round(box.x) - 4,
                perch_round(box.y) - above, perch_round(box.width) + 8,
                perch_round(box.height) + above + 4);
        }
    }
}

void perch_page_layers(const PerchSection *section, PerchWriter *out) {
    const PerchSurvey *survey = &section->series->survey;
    perch_write(out, "<svg class=\"store\" aria-hidden=\"true\"><defs>\n");
    if (section->map_number == section->number) {
        write_map(section, out);
    }
    perch_write_format(out, "<g id=\"layers%d\"><use href=\"#map%d\"/>\n", section->number,
                       section->map_number);
    if (perch_section_shows_reach(section)) {
        write_reach(&survey->spots, out);
    }
    write_areas(survey, out);
    if (section->heat.count) {
        write_heat(section, out);
    }
    write_route(section, out);
    perch_write(out, "</g></defs></svg>\n");
}
