// The chart that compares levels, or the tunings of one.
#include "bots/report/page.h"

// What a whole bar stands for. Both are 0 if no series has such a figure.
typedef struct Scales {
    double deaths;
    int margin_ms;
} Scales;

static Scales scales_of(const PerchStudy *study) {
    Scales scales = {0};
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        // A few deaths are not to fill the bar just because no level has more.
        double deaths = series->mean_deaths.value > 1 ? series->mean_deaths.value : 1;
        scales.deaths = series->plays_on && deaths > scales.deaths ? deaths : scales.deaths;
        scales.margin_ms = perch_int_max(scales.margin_ms, perch_page_margin_ms(series));
    }
    return scales;
}

static void write_bar(const char *style, double share, PerchWriter *out) {
    perch_write_format(out, "<span class=\"bar %s\"><i style=\"width:%s%%\"></i></span>", style,
                       perch_study_number(share * 100, 1).text);
}

static void write_figures(const PerchSeries *series, Scales scales, PerchWriter *out) {
    int margin_ms = perch_page_margin_ms(series);
    perch_write_format(out, "<td><b>%s</b>", perch_page_share(series->finished.value).text);
    if (perch_series_was_played(series)) {
        perch_page_say(out, " <small>", "%s to %s",
                       perch_study_number(series->finished.low * 100, 0).text,
                       perch_study_number(series->finished.high * 100, 0).text);
        perch_write(out, "</small>");
    }
    write_bar("won", series->finished.value, out);
    perch_write(out, scales.deaths > 0 ? "<td>" : "");
    if (series->plays_on) {
        perch_write_format(out, "<b>%s</b>", perch_study_number(series->mean_deaths.value, 2).text);
        write_bar("lost", series->mean_deaths.value / scales.deaths, out);
    }
    perch_write(out, scales.margin_ms ? "<td>" : "");
    if (margin_ms && scales.margin_ms) {
        perch_page_say(out, "<b>", "%d ms", margin_ms);
        perch_page_say(
            out, "</b> <small>", "%s",
            perch_say_ticks(out->language, series->obstacles.items[0].margin.window).text);
        perch_write(out, "</small>");
        write_bar("room", (double)margin_ms / scales.margin_ms, out);
    }
}

void perch_page_difficulty(const PerchStudy *study, PerchWriter *out) {
    Scales scales = scales_of(study);
    bool of_levels = study->kind == PERCH_STUDY_ALL;
    perch_page_say(out, "<table class=\"chart\"><tr><th>",
                   of_levels ? PERCH_WORDS("Level") : PERCH_WORDS("Tuning"));
    if (study->runs) {
        perch_page_say(out, "<th>", "Finish at the first try");
    }
    if (scales.deaths > 0) {
        perch_page_say(out, "<th>", "Deaths in a round");
    }
    if (scales.margin_ms) {
        perch_page_say(out, "<th>", "Narrowest margin");
        perch_page_say(out, " <small>", "less is harder");
        perch_write(out, "</small>");
    }
    if (study->series[0].is_surveyed) {
        perch_page_say(out, "<th>", "Findings");
    }
    perch_write(out, "\n");
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        perch_write_format(out, "<tr><th><a href=\"#part%d\">", i + 1);
        perch_write_html(out, perch_page_name(study, series));
        perch_write(out, "</a>");
        if (series->count) {
            write_figures(series, scales, out);
        } else if (study->runs) {
            perch_write_format(out, "<td colspan=\"%d\">",
                               1 + (scales.deaths > 0) + (scales.margin_ms > 0));
            perch_page_say(out, "<small>", "The model cannot play this.");
            perch_write(out, "</small>");
        }
        perch_write(out, series->is_surveyed ? "<td>" : "");
        perch_page_badges(series, out);
        perch_write(out, "\n");
    }
    perch_write(out, "</table>\n");
}
