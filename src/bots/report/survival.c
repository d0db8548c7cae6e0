// Scores, as tables and survival curves.
#include "bots/report/page.h"

enum { LEFT = 56, TOP = 12, WIDTH = 400, HEIGHT = 240 };

static const char *const COLORS[] = {"#1f6fd0", "#d9532b", "#1a9469", "#9a4fc4",
                                     "#b88500", "#d13d8a", "#2a9bb0", "#6b6f7a"};

static const char *const DASHES[] = {"none", "7 4", "2 3", "10 3 2 3", "14 4"};

static const char *dashes_of(int series) {
    return DASHES[(size_t)series % (sizeof DASHES / sizeof DASHES[0])];
}

static const char *color_of(int series) {
    return COLORS[(size_t)series % (sizeof COLORS / sizeof COLORS[0])];
}

// On the second chart, each half of the height is a factor of ten. The logarithm is by halving the
// square, since the C library's differs between machines.
static double height_of(double share, bool logarithmic) {
    double tenths = 0;
    if (!logarithmic) {
        return TOP + HEIGHT * (1 - share);
    }
    double rest = 1 / (share > 0.01 ? share : 0.01);
    double bit = 1;
    for (int i = 0; i < 16; i++, rest *= rest, bit /= 2) {
        while (rest >= 10) {
            rest /= 10;
            tenths += bit;
        }
    }
    return TOP + HEIGHT * tenths / 2;
}

static void write_axes(PerchWriter *out, int most, bool logarithmic) {
    static const double SHARES[2][5] = {{0, 0.25, 0.5, 0.75, 1}, {0.01, 0.03, 0.1, 0.3, 1}};
    for (int i = 0; i < 5; i++) {
        int y = (int)height_of(SHARES[logarithmic][i], logarithmic);
        perch_write_format(out,
                           "<path d=\"M%d %dh%d\" stroke=\"#dde\"/><text x=\"%d\" y=\"%d\" "
                           "text-anchor=\"end\">%d%%</text>\n",
                           LEFT, y, WIDTH, LEFT - 8, y + 4,
                           (int)(SHARES[logarithmic][i] * 100 + 0.5));
    }
    for (int i = 0; i <= 5; i++) {
        perch_write_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%d</text>\n",
                           LEFT + WIDTH * i / 5, TOP + HEIGHT + 18, most / 5 * i);
    }
    perch_write_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">", LEFT + WIDTH / 2,
                       TOP + HEIGHT + 36);
    perch_page_say(out, "", "score");
    perch_write(out, "</text>\n");
}

// The share of rounds that reached each score. It ends where the last of them was lost or stopped.
static void write_curve(PerchWriter *out, const PerchSeries *series, int index, int most,
                        bool logarithmic) {
    perch_write_format(
        out,
        "<path fill=\"none\" stroke-width=\"2\" stroke=\"%s\" stroke-dasharray=\"%s\" d=\"M%d %d",
        color_of(index), dashes_of(index), LEFT, TOP);
    for (int i = 0; i < series->count;) {
        int score = series->scores[i];
        while (i < series->count && series->scores[i] == score) {
            i++;
        }
        double share = (double)(series->count - i) / series->count;
        perch_write_format(
            out, "H%s",
            perch_study_number(
                LEFT + (double)WIDTH * perch_int_min(perch_int_max(score, 0), most) / most, 1)
                .text);
        if (i == series->count || score >= most || (logarithmic && share < 0.01)) {
            break;
        }
        perch_write_format(out, "V%s", perch_study_number(height_of(share, logarithmic), 1).text);
    }
    perch_write(out, "\"/>\n");
}

static void write_chart(const PerchStudy *study, bool logarithmic, PerchWriter *out) {
    int most = 5;
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        if (series->count) {
            most = perch_int_max(most, series->scores[(int)((series->count - 1) * 0.995)]);
        }
    }
    most = most > 50 ? (most + 49) / 50 * 50 : (most + 4) / 5 * 5;
    perch_write_format(out, "<svg class=\"curves\" viewBox=\"0 0 %d %d\" role=\"img\"",
                       LEFT + WIDTH + 24, TOP + HEIGHT + 44);
    perch_page_say(out, " aria-label=\"", "Survival curves");
    perch_write(out, "\">\n");
    write_axes(out, most, logarithmic);
    for (int i = 0; i < study->count; i++) {
        if (study->series[i].count) {
            write_curve(out, &study->series[i], i, most, logarithmic);
        }
    }
    perch_write(out, "</svg>\n");
}

static void write_cell(PerchWriter *out, PerchEstimate estimate, bool as_percent) {
    perch_page_say(out, "<td>", "%s",
                   perch_study_estimate(out->language, estimate, as_percent).text);
}

// With a piece of its curve, as the legend.
static void write_name(PerchWriter *out, const PerchStudy *study, int index) {
    perch_write_format(out,
                       "<tr><th><svg width=\"34\" height=\"10\"><path d=\"M0 5h28\" "
                       "stroke-width=\"3\" stroke=\"%s\" stroke-dasharray=\"%s\"/></svg>",
                       color_of(index), dashes_of(index));
    const PerchSeries *series = &study->series[index];
    perch_write_html(out, perch_page_name(study, series));
}

static void write_tables(const PerchStudy *study, PerchWriter *out) {
    const char *point = study->game->bots.point;
    perch_page_say(out, "<table><tr><th>", "Tuning");
    perch_page_say(out, "<th>", "Median");
    perch_page_say(out, "<th>", "%dth percentile", 10);
    perch_page_say(out, "<th>", "%dth percentile", 90);
    if (point) {
        perch_page_say(out, "<th>", "Deaths per %s", perch_say(out->language, point));
    } else {
        perch_page_say(out, "<th>", "Finished");
    }
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        write_name(out, study, i);
        if (!series->count) {
            perch_page_say(out, "<td colspan=\"4\">", "The model cannot play this: %s",
                           perch_say(out->language, series->excuse));
            continue;
        }
        write_cell(out, perch_series_median(series), false);
        write_cell(out, series->percentiles[0], false);
        write_cell(out, series->percentiles[PERCH_PERCENTILE_COUNT - 1], false);
        write_cell(out, point ? series->death_rate : series->finished, true);
    }
    perch_write(out, "</table>\n");
}

static void write_causes(const PerchStudy *study, PerchWriter *out) {
    perch_page_say(out, "<h2>", "What ended the rounds");
    perch_write(out, "</h2>\n<table>");
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        if (!series->count) {
            continue;
        }
        write_name(out, study, i);
        perch_write(out, "<td>");
        for (int cause = 0; cause < series->cause_count; cause++) {
            perch_page_say(
                out, "", "%s: %s", perch_say_cause(out->language, series->causes[cause].name),
                perch_study_estimate(out->language, series->causes[cause].share, true).text);
            perch_write(out, "<br>");
        }
        perch_page_say(out, "", "reaching the goal: %s",
                       perch_study_estimate(out->language, series->finished, true).text);
        perch_write(out, "\n");
    }
    perch_write(out, "</table>\n");
}

void perch_page_survival(const PerchStudy *study, PerchWriter *out) {
    write_tables(study, out);
    perch_page_say(out, "<h2>", "Survival");
    perch_page_say(out, "</h2>\n<div class=\"pair\"><div><p>",
                   "The share of rounds that got beyond each score.");
    perch_write(out, "</p>\n");
    write_chart(study, false, out);
    perch_page_say(out, "</div><div><p>",
                   "On a logarithmic scale, constant difficulty is a straight line.");
    perch_write(out, "</p>\n");
    write_chart(study, true, out);
    perch_write(out, "</div></div>\n");
    write_causes(study, out);
}
