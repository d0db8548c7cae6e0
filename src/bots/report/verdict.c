// What a study comes to, in one line.
#include "bots/report/page.h"

// How many series there are of each sort.
typedef struct Tally {
    int surveyed, impossible, unknown, excused;
    int faults, warnings;
} Tally;

static Tally tally_of(const PerchStudy *study) {
    Tally tally = {0};
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        const PerchSurvey *survey = &series->survey;
        int faults = perch_survey_count_faults(survey);
        tally.excused += series->excuse != NULL;
        if (series->is_surveyed) {
            tally.surveyed++;
            tally.impossible += survey->verdict == PERCH_NO_ROUTE;
            tally.unknown += survey->verdict == PERCH_UNKNOWN || survey->is_cut_short;
            tally.faults += faults;
            tally.warnings += survey->findings.count - faults;
        }
    }
    return tally;
}

static bool is_harder(const PerchSeries *a, const PerchSeries *b) {
    if (a->finished.value != b->finished.value) {
        return a->finished.value < b->finished.value;
    }
    return a->obstacles.count &&
           (!b->obstacles.count || perch_page_margin_ms(a) < perch_page_margin_ms(b));
}

const PerchSeries *perch_study_hardest(const PerchStudy *study) {
    const PerchSeries *hardest = NULL;
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        if (perch_series_was_played(series) && (!hardest || is_harder(series, hardest))) {
            hardest = series;
        }
    }
    return hardest;
}

static PerchPhrase findings_of(const Tally *tally, const PerchLanguage *language) {
    PerchPhrase faults = tally->faults ? perch_say_faults(language, tally->faults)
                                       : perch_say_format(language, "no faults");
    return tally->warnings ? perch_say_format(language, "%s and %s", faults.text,
                                              perch_say_warnings(language, tally->warnings).text)
                           : faults;
}

static void write_one(const PerchStudy *study, const Tally *tally, PerchWriter *out) {
    const PerchSeries *series = study->series;
    bool is_endless = study->game->bots.point;
    if (tally->impossible) {
        perch_page_say(out, "",
                       is_endless ? PERCH_WORDS("The goal cannot be reached.")
                                  : PERCH_WORDS("It cannot be finished."));
        return;
    }
    if (tally->surveyed) {
        perch_page_say(
            out, "",
            series->survey.verdict == PERCH_UNKNOWN
                ? PERCH_WORDS("Whether it can be finished is not known. The search found %s. ")
            : tally->unknown ? PERCH_WORDS("It can be finished. The part that was covered has %s. ")
            : is_endless     ? PERCH_WORDS("The goal can be reached, with %s. ")
            : tally->faults  ? PERCH_WORDS("It can be finished, but has %s. ")
                             : PERCH_WORDS("It can be finished, with %s. "),
            findings_of(tally, out->language).text);
    }
    if (series->excuse) {
        perch_page_say(out, "", "The model cannot play it.");
    } else if (series->count && is_endless) {
        perch_page_say(
            out, "", "The median score is %s.",
            perch_study_estimate(out->language, perch_series_median(series), false).text);
    } else if (series->count) {
        perch_page_say(out, "", "%s of players finish at the first try.",
                       perch_page_share(series->finished.value).text);
    }
}

static void write_all(const PerchStudy *study, const Tally *tally, PerchWriter *out) {
    const PerchSeries *hardest = perch_study_hardest(study);
    PerchPhrase findings = findings_of(tally, out->language);
    if (tally->impossible) {
        perch_page_say(out, "", "%d of %d levels cannot be finished. ", tally->impossible,
                       study->count);
    } else if (tally->unknown) {
        perch_page_say(out, "", "%d of %d levels could not be covered. The search found %s. ",
                       tally->unknown, study->count, findings.text);
    } else {
        perch_page_say(out, "",
                       tally->faults ? PERCH_WORDS("All %d levels can be finished, but have %s. ")
                                     : PERCH_WORDS("All %d levels can be finished, with %s. "),
                       study->count, findings.text);
    }
    if (hardest) {
        perch_page_say(
            out, "",
            tally->impossible || tally->excused
                ? PERCH_WORDS(
                      "Of those played, the hardest is %s, which %s finish at the first try.")
                : PERCH_WORDS("The hardest is %s, which %s finish at the first try."),
            hardest->level, perch_page_share(hardest->finished.value).text);
    }
}

static void write_sweep(const PerchStudy *study, PerchWriter *out) {
    PerchPhrase ends[2] = {0};
    for (int i = 0; i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        if (series->count) {
            PerchNumberText median = perch_study_number(perch_series_median(series).value, 1);
            ends[1] = perch_say_format(
                out->language, "%s at %s = %s",
                study->by_finishing ? perch_page_share(series->finished.value).text : median.text,
                study->key, perch_number_text((float)series->value).text);
            ends[0] = ends[0].text[0] ? ends[0] : ends[1];
        }
    }
    perch_page_say(out, "",
                   study->by_finishing ? PERCH_WORDS("The share that finishes is %s, and %s.")
                                       : PERCH_WORDS("The median score is %s, and %s."),
                   ends[0].text, ends[1].text);
}

void perch_page_verdict(const PerchStudy *study, PerchWriter *out) {
    Tally tally = tally_of(study);
    PerchPhrase compared = perch_study_verdict(study);
    bool is_of_levels = study->kind == PERCH_STUDY_PLAIN || study->kind == PERCH_STUDY_ALL;
    perch_write_format(out, "<p class=\"verdict %s\">",
                       !is_of_levels                     ? "plain"
                       : tally.faults                    ? "fault"
                       : tally.warnings || tally.excused ? "warning"
                       : tally.surveyed                  ? "good"
                                                         : "plain");
    if (compared.text[0]) {
        perch_write_html(out, compared.text);
    } else if (is_of_levels) {
        (study->count == 1 ? write_one : write_all)(study, &tally, out);
    } else if (study->kind == PERCH_STUDY_SWEEP && tally.excused < study->count) {
        write_sweep(study, out);
    } else {
        perch_write_html(
            out, perch_say_count(out->language, study->count,
                                 "There is no answer: the model cannot play %d of %d tuning.",
                                 "There is no answer: the model cannot play %d of %d tunings.",
                                 tally.excused, study->count)
                     .text);
    }
    perch_write(out, "</p>\n");
}
