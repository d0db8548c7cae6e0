// Names and figures that several parts of the page have.
#include "bots/report/page.h"

const char *perch_page_name(const PerchStudy *study, const PerchSeries *series) {
    bool by_level = study->kind == PERCH_STUDY_ALL || study->kind == PERCH_STUDY_PLAIN;
    return by_level && series->level[0] ? series->level : series->name;
}

PerchPhrase perch_page_share(double share) {
    int percent = perch_round((float)share * 100);
    return perch_say_format(NULL, "%d%%",
                            perch_int_max(perch_int_min(percent, share < 1 ? 99 : 100), share > 0));
}

void perch_page_say(PerchWriter *out, const char *markup, const char *format, ...) {
    va_list values;
    va_start(values, format);
    perch_write(out, markup);
    perch_write_html(out, perch_say_list(out->language, 1, format, NULL, values).text);
    va_end(values);
}

int perch_page_margin_ms(const PerchSeries *series) {
    return series->obstacles.count ? perch_round((float)series->obstacles.items[0].margin.window *
                                                 1000 / series->tick_rate)
                                   : 0;
}

static void write_badge(const char *sort, const char *words, PerchWriter *out) {
    perch_write_format(out, "<span class=\"badge %s\">", sort);
    perch_write_html(out, words);
    perch_write(out, "</span> ");
}

void perch_page_badges(const PerchSeries *series, PerchWriter *out) {
    const PerchSurvey *survey = &series->survey;
    int faults = perch_survey_count_faults(survey);
    if (!series->is_surveyed) {
        return;
    }
    if (survey->verdict == PERCH_NO_ROUTE) {
        write_badge("fault", perch_say(out->language, "cannot be finished"), out);
    } else if (faults) {
        write_badge("fault", perch_say_faults(out->language, faults).text, out);
    }
    if (survey->findings.count > faults) {
        write_badge("warning",
                    perch_say_warnings(out->language, survey->findings.count - faults).text, out);
    } else if (!survey->findings.count) {
        write_badge("good", perch_say(out->language, "no faults"), out);
    }
}
