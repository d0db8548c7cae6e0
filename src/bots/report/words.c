// Names and figures that several parts of the page have.
#include "bots/report/page.h"

const char *perch_page_name(const PerchStudy *study, const PerchSeries *series) {
    bool by_level = study->kind == PERCH_STUDY_ALL || study->kind == PERCH_STUDY_PLAIN;
    return by_level && series->level[0] ? series->level : series->name;
}

void perch_page_share(double share, PerchWriter *out) {
    int percent = perch_round((float)share * 100);
    perch_write_format(out, "%d%%",
                       perch_int_max(perch_int_min(percent, share < 1 ? 99 : 100), share > 0));
}

void perch_page_count(int count, const char *word, PerchWriter *out) {
    perch_write_format(out, "%d %s%s", count, word, count == 1 ? "" : "s");
}

int perch_page_margin_ms(const PerchSeries *series) {
    return series->obstacles.count ? perch_round((float)series->obstacles.items[0].margin.window *
                                                 1000 / series->tick_rate)
                                   : 0;
}

static void write_badge(int count, const char *word, PerchWriter *out) {
    if (count) {
        perch_write_format(out, "<span class=\"badge %s\">", word);
        perch_page_count(count, word, out);
        perch_write(out, "</span> ");
    }
}

void perch_page_badges(const PerchSeries *series, PerchWriter *out) {
    const PerchSurvey *survey = &series->survey;
    int faults = perch_survey_count_faults(survey);
    if (!series->is_surveyed) {
        return;
    }
    if (survey->verdict == PERCH_NO_ROUTE) {
        perch_write(out, "<span class=\"badge fault\">cannot be finished</span> ");
    } else {
        write_badge(faults, "fault", out);
    }
    write_badge(survey->findings.count - faults, "warning", out);
    perch_write(out, survey->findings.count ? "" : "<span class=\"badge good\">no faults</span>");
}
