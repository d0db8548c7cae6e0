// Views of a section: strips of the whole level, and close-ups. Pins are HTML laid over them, so
// that they keep their size on any screen.
#include "bots/report/page.h"

#include <math.h>

// In the world's pixels, but for the page's.
enum { PAGE_WIDTH = 1000, TALLEST = 1400, WIDEST_STRIP = 1700, MOST_STRIPS = 40, BORDER = 28 };
enum { CLOSE_WIDTH = 240, CLOSE_HEIGHT = 160 };

static const char *const CLASSES[] = {"fault", "warning", "deaths", "margin"};

static void write_view(const PerchSection *section, PerchBox box, const char *label,
                       PerchWriter *out) {
    perch_write_format(out, "<svg viewBox=\"%d %d %d %d\" role=\"img\"", perch_round(box.x),
                       perch_round(box.y), perch_ceil(box.width), perch_ceil(box.height));
    perch_page_say(out, " aria-label=\"", "%s", perch_say(out->language, label));
    perch_write_format(out, "\"><use href=\"#layers%d\"/></svg>", section->number);
}

// Opens the style of something that stands at a point of the view.
static void write_at(PerchBox view, PerchVec2 point, PerchWriter *out) {
    float across = perch_clamp((point.x - view.x) / view.width, 0, 1);
    float down = perch_clamp((point.y - view.y) / view.height, 0, 1);
    perch_write_format(out, " style=\"left:%s%%;top:%s%%", perch_study_number(across * 100, 2).text,
                       perch_study_number(down * 100, 2).text);
}

void perch_page_pin(const PerchSection *section, int mark, PerchWriter *out) {
    perch_write_format(out, "<b class=\"pin %s\">%d</b>", CLASSES[section->marks.items[mark].kind],
                       mark + 1);
}

static void write_stem(const PerchSection *section, int mark, PerchBox view, int stem,
                       PerchWriter *out) {
    perch_write_format(out, "<a class=\"stem\" href=\"#place%d-%d\"", section->number, mark + 1);
    perch_page_say(out, " title=\"", "%s",
                   perch_say(out->language, perch_mark_title(&section->marks.items[mark])));
    perch_write(out, "\"");
    write_at(view, section->marks.items[mark].position, out);
    perch_write_format(out, ";--stem:%dpx\">", stem);
    perch_page_pin(section, mark, out);
    perch_write(out, "</a>");
}

void perch_page_close_up(const PerchSection *section, int mark, PerchWriter *out) {
    const PerchMark *shown = &section->marks.items[mark];
    PerchBox area = perch_terrain_area(section->map);
    PerchVec2 from = {shown->position.x, shown->position.y - 32};
    PerchVec2 to = shown->failure ? shown->failure->death.position : shown->position;
    // It widens to show a group, or where a missed jump ends, within reason.
    to = shown->others ? perch_box_center(shown->area) : to;
    to.x = perch_clamp(to.x, from.x - CLOSE_WIDTH, from.x + CLOSE_WIDTH);
    to.y = perch_clamp(to.y, from.y - CLOSE_HEIGHT, from.y + CLOSE_HEIGHT);
    float size = perch_max(1, perch_max((fabsf(to.x - from.x) + 96) / CLOSE_WIDTH,
                                        (fabsf(to.y - from.y) + 96) / CLOSE_HEIGHT));
    PerchBox view =
        perch_box_around(perch_vec2_lerp(from, to, 0.5f), CLOSE_WIDTH * size, CLOSE_HEIGHT * size);
    view.x = perch_max(perch_min(view.x, area.x + area.width - view.width), area.x);
    view.y = perch_min(view.y, area.y + area.height - view.height);
    perch_write(out, "<div class=\"view\">");
    write_view(section, view, PERCH_WORDS("Close-up"), out);
    write_stem(section, mark, view, PERCH_LEAST_STEM, out);
    perch_write(out, "</div>");
}

// One of the level's strips from left to right, and the heights in it that matter.
typedef struct Strip {
    float left, right; // The first and the last have all that lies beyond the map.
    float top, bottom;
} Strip;

static bool holds(const Strip *strip, PerchVec2 point) {
    return point.x >= strip->left && point.x < strip->right;
}

static void include(Strip *strip, PerchVec2 point, float above) {
    if (holds(strip, point)) {
        strip->top = perch_min(strip->top, point.y - above);
        strip->bottom = perch_max(strip->bottom, point.y + BORDER);
    }
}

// Leaves out the sky and the rock that nobody comes near.
static void crop(const PerchSection *section, Strip *strip, float scale) {
    const PerchSurvey *survey = &section->series->survey;
    PerchBox area = perch_terrain_area(section->map);
    for (int i = 0; i < survey->trail.count; i++) {
        include(strip, survey->trail.items[i], 2 * BORDER);
    }
    if (strip->top > strip->bottom || survey->verdict != PERCH_SOLVED) {
        strip->top = area.y;
        strip->bottom = area.y + area.height;
    }
    for (int i = 0; i < survey->targets.count; i++) {
        include(strip, perch_box_center(survey->targets.items[i].box), BORDER);
    }
    for (int i = 0; i < section->heat.count; i++) {
        include(strip, section->heat.items[i].position, BORDER);
    }
    for (int i = 0; i < section->marks.count; i++) {
        int height = perch_mark_stem(&section->marks, i, scale) + 2 * PERCH_PIN_SIZE;
        include(strip, section->marks.items[i].position, (float)height / scale);
    }
    float room = 4 * PERCH_PIN_SIZE / scale;
    strip->top = perch_clamp(strip->top, area.y - room, area.y + area.height - BORDER);
    strip->bottom = perch_clamp(strip->bottom, strip->top + BORDER, area.y + area.height);
}

static void write_end(const Strip *strip, PerchBox view, PerchVec2 point, const char *word,
                      PerchWriter *out) {
    if (holds(strip, point)) {
        perch_write(out, "<span class=\"end\"");
        write_at(view, point, out);
        perch_write_format(out, ";--across:-%d%%\">",
                           perch_round(perch_clamp((point.x - view.x) / view.width, 0, 1) * 100));
        perch_write_html(out, perch_say(out->language, word));
        perch_write(out, "</span>");
    }
}

static void write_strip(const PerchSection *section, const Strip *strip, PerchBox view, float scale,
                        PerchWriter *out) {
    const PerchSurvey *survey = &section->series->survey;
    const PerchPoints *trail = &survey->trail;
    // On a phone it scrolls, sooner than shrink beyond reading.
    perch_write_format(out, "<div class=\"view\" style=\"max-width:%dpx;min-width:%dpx\">",
                       perch_round(view.width * scale),
                       perch_round(view.width * perch_min(scale, 0.42f)));
    write_view(section, view, PERCH_WORDS("The level"), out);
    if (trail->count) {
        write_end(strip, view, trail->items[0], PERCH_WORDS("start"), out);
    }
    if (trail->count && survey->verdict == PERCH_SOLVED) {
        write_end(strip, view, trail->items[trail->count - 1], PERCH_WORDS("goal"), out);
    }
    for (int i = section->marks.count - 1; i >= 0; i--) {
        if (holds(strip, section->marks.items[i].position)) {
            write_stem(section, i, view, perch_mark_stem(&section->marks, i, scale), out);
        }
    }
    perch_write(out, "</div>\n");
}

static void write_key(PerchWriter *out, const char *shape, const char *sort, const char *sign,
                      const char *words) {
    perch_write_format(out, "<span><i class=\"%s %s\">%s</i> ", shape, sort, sign);
    perch_write_html(out, perch_say(out->language, words));
    perch_write(out, "</span>\n");
}

static void write_legend(const PerchSection *section, int strips, PerchWriter *out) {
    bool has[PERCH_MARK_KIND_COUNT] = {0};
    for (int i = 0; i < section->marks.count; i++) {
        has[section->marks.items[i].kind] = true;
    }
    perch_write(out, "<p class=\"legend\">");
    write_key(out, "key", "line", "",
              section->series->survey.verdict == PERCH_SOLVED ? PERCH_WORDS("the route")
                                                              : PERCH_WORDS("the nearest try"));
    if (perch_section_shows_reach(section)) {
        write_key(out, "key", "shade", "", PERCH_WORDS("within reach"));
    }
    if (section->heat.count) {
        write_key(out, "key", "glow", "&times;", PERCH_WORDS("deaths"));
    }
    for (int kind = 0; kind < PERCH_MARK_KIND_COUNT; kind++) {
        if (has[kind]) {
            write_key(out, "pin", CLASSES[kind], "", perch_mark_kind_name((PerchMarkKind)kind));
        }
    }
    if (strips > 1) {
        perch_page_say(out, "<span>", "Each strip goes on from the one above.");
        perch_write(out, "</span>");
    }
    perch_write(out, "</p>\n");
}

void perch_page_strips(const PerchSection *section, PerchWriter *out) {
    PerchBox area = perch_terrain_area(section->map);
    int count = perch_int_min(perch_ceil(area.width / WIDEST_STRIP), MOST_STRIPS);
    float width = ceilf(area.width / (float)count);
    float scale = perch_min(perch_min(PAGE_WIDTH / width, 2), TALLEST / area.height);
    perch_write(out, "<div class=\"strips\">\n");
    for (int i = 0; i < count; i++) {
        float left = area.x + width * (float)i;
        Strip strip = {i ? left : -INFINITY, i + 1 < count ? left + width : INFINITY, INFINITY,
                       -INFINITY};
        crop(section, &strip, scale);
        write_strip(section, &strip, (PerchBox){left, strip.top, width, strip.bottom - strip.top},
                    scale, out);
    }
    perch_write(out, "</div>\n");
    write_legend(section, count, out);
}
