// A playtest as one HTML page that needs nothing else: no script, and no other file.
#include "bots/report/report.h"

enum { LEFT = 56, TOP = 12, WIDTH = 680, HEIGHT = 280 };

static const char *const COLORS[] = {"#1f6fd0", "#d9532b", "#1a9469", "#9a4fc4",
                                     "#b88500", "#d13d8a", "#2a9bb0", "#6b6f7a"};

static const char HEAD[] =
    "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<style>body{font:15px/1.5 system-ui,sans-serif;max-width:780px;margin:2em auto;padding:0 "
    "1em;color:#22242b}"
    "table{border-collapse:collapse;width:100%;margin:1em 0}td,th{padding:4px 10px 4px "
    "0;text-align:left;"
    "border-bottom:1px solid #dde}th{overflow-wrap:anywhere}svg{width:100%}svg "
    "text{font-size:12px;fill:#556}"
    ".verdict{background:#f3f0e4;padding:.7em 1em}small{color:#556}</style>\n";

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
    perch_write_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">score</text>\n",
                       LEFT + WIDTH / 2, TOP + HEIGHT + 36);
}

// The share of rounds that reached each score. It ends where the last of them was lost or stopped.
static void write_curve(PerchWriter *out, const PerchSeries *series, int index, int most,
                        bool logarithmic) {
    perch_write_format(out, "<path fill=\"none\" stroke-width=\"2\" stroke=\"%s\" d=\"M%d %d",
                       color_of(index), LEFT, TOP);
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
        most = perch_int_max(most, series->scores[(int)((series->count - 1) * 0.995)]);
    }
    most = most > 50 ? (most + 49) / 50 * 50 : (most + 4) / 5 * 5;
    perch_write_format(out,
                       "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"Survival curves\">\n",
                       LEFT + WIDTH + 24, TOP + HEIGHT + 44);
    write_axes(out, most, logarithmic);
    for (int i = 0; i < study->count; i++) {
        write_curve(out, &study->series[i], i, most, logarithmic);
    }
    perch_write(out, "</svg>\n");
}

static void write_cell(PerchWriter *out, PerchEstimate estimate, bool as_percent) {
    perch_write_format(out, "<td>%s", perch_study_estimate(estimate, as_percent).text);
}

static void write_name(PerchWriter *out, const PerchSeries *series, int index) {
    perch_write_format(out, "<tr><th style=\"color:%s\">", color_of(index));
    perch_write_html(out, series->name);
}

static void write_tables(const PerchStudy *study, PerchWriter *out) {
    const char *point = study->game->bots.point;
    perch_write(out, "<table><tr><th>Tuning<th>Median<th>10th percentile<th>90th percentile<th>");
    perch_write(out, point ? "Deaths per " : "Finished");
    perch_write_html(out, point);
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        write_name(out, series, i);
        write_cell(out, perch_series_median(series), false);
        write_cell(out, series->percentiles[0], false);
        write_cell(out, series->percentiles[PERCH_PERCENTILE_COUNT - 1], false);
        write_cell(out, point ? series->death_rate : series->finished, true);
    }
    perch_write(out, "</table>\n");
}

static void write_causes(const PerchStudy *study, PerchWriter *out) {
    perch_write(out, "<h2>What ended the rounds</h2>\n<table>");
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        write_name(out, series, i);
        perch_write(out, "<td>");
        for (int cause = 0; cause < series->cause_count; cause++) {
            perch_write_html(out, series->causes[cause].name);
            perch_write_format(out, ": %s<br>",
                               perch_study_estimate(series->causes[cause].share, true).text);
        }
        perch_write_format(out, "reaching the goal: %s\n",
                           perch_study_estimate(series->finished, true).text);
    }
    perch_write(out, "</table>\n");
}

void perch_report_page(const PerchStudy *study, PerchWriter *out) {
    const char *title = study->game->title ? study->game->title : study->game->name;
    PerchSentence verdict = perch_study_verdict(study);
    perch_write(out, HEAD);
    for (int i = 0; i < 2; i++) {
        perch_write(out, i ? "<h1>Playtest of " : "<title>Playtest of ");
        perch_write_html(out, title);
        perch_write(out, i ? "</h1>\n" : "</title>\n");
    }
    perch_write(out, "<p>");
    perch_write_html(out, perch_study_heading(study).text);
    perch_write(out, " Ranges are 95% confidence intervals.</p>\n");
    if (verdict.text[0]) {
        perch_write(out, "<p class=\"verdict\">");
        perch_write_html(out, verdict.text);
        perch_write(out, "</p>\n");
    }
    write_tables(study, out);
    perch_write(out, "<h2>Survival</h2>\n<p>The share of rounds that got beyond each score.</p>\n");
    write_chart(study, false, out);
    perch_write(
        out,
        "<p>The same on a logarithmic scale, where constant difficulty is a straight line.</p>\n");
    write_chart(study, true, out);
    write_causes(study, out);
    perch_write(out, "<p><small>These figures come from a model and not from people. It follows "
                     "the survival analysis of "
                     "Flappy Bird by Isaksen, Gopstein and Nealen (2015).</small></p>\n</html>\n");
}
