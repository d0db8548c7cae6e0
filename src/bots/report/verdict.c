// What a study comes to, in one line.
#include "bots/report/page.h"

// How many series there are of each sort.
typedef struct Tally {
    int surveyed, impossible, unknown, faulty, excused;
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
            tally.faulty += faults > 0;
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

static void write_findings(const Tally *tally, PerchWriter *out) {
    if (tally->faults) {
        perch_page_count(tally->faults, "fault", out);
    } else {
        perch_write(out, "no faults");
    }
    if (tally->warnings) {
        perch_write(out, " and ");
        perch_page_count(tally->warnings, "warning", out);
    }
    perch_write(out, ". ");
}

static void write_one(const PerchStudy *study, const Tally *tally, PerchWriter *out) {
    const PerchSeries *series = study->series;
    bool is_endless = study->game->bots.point;
    if (tally->impossible) {
        perch_write(out, is_endless ? "The goal cannot be reached." : "It cannot be finished.");
        return;
    }
    if (tally->surveyed) {
        perch_write(out, series->survey.verdict == PERCH_UNKNOWN
                             ? "Whether it can be finished is not known. The search found "
                         : tally->unknown ? "It can be finished. The part that was covered has "
                         : is_endless     ? "The goal can be reached, with "
                         : tally->faults  ? "It can be finished, but has "
                                          : "It can be finished, with ");
        write_findings(tally, out);
    }
    if (series->excuse) {
        perch_write(out, "The model cannot play it.");
    } else if (series->count && is_endless) {
        perch_write_format(out, "The median score is %s.",
                           perch_study_estimate(perch_series_median(series), false).text);
    } else if (series->count) {
        perch_page_share(series->finished.value, out);
        perch_write(out, " of players finish at the first try.");
    }
}

static void write_all(const PerchStudy *study, const Tally *tally, PerchWriter *out) {
    const PerchSeries *hardest = perch_study_hardest(study);
    if (tally->impossible) {
        perch_write_format(out, "%d of %d levels cannot be finished. ", tally->impossible,
                           study->count);
    } else if (tally->unknown) {
        perch_write_format(out, "%d of %d levels could not be covered. The search found ",
                           tally->unknown, study->count);
        write_findings(tally, out);
    } else {
        perch_write_format(out, "All %d levels can be finished, %s ", study->count,
                           tally->faults ? "but have" : "with");
        write_findings(tally, out);
    }
    if (hardest) {
        perch_write(out, tally->impossible || tally->excused ? "Of those played, the hardest is "
                                                             : "The hardest is ");
        perch_write_html(out, hardest->level);
        perch_write(out, ", which ");
        perch_page_share(hardest->finished.value, out);
        perch_write(out, " finish at the first try.");
    }
}

static void write_sweep(const PerchStudy *study, PerchWriter *out) {
    const PerchSeries *ends[2] = {0};
    bool by_score = !study->by_finishing;
    for (int i = 0; i < study->count; i++) {
        if (study->series[i].count) {
            ends[0] = ends[0] ? ends[0] : &study->series[i];
            ends[1] = &study->series[i];
        }
    }
    perch_write(out, by_score ? "The median score" : "The share that finishes");
    for (int i = 0; i < 2 && ends[i]; i++) {
        perch_write(out, i ? ", and " : " is ");
        if (by_score) {
            perch_write(out, perch_study_number(perch_series_median(ends[i]).value, 1).text);
        } else {
            perch_page_share(ends[i]->finished.value, out);
        }
        perch_write(out, " at ");
        perch_write_html(out, study->key);
        perch_write_format(out, " = %s", perch_number_text((float)ends[i]->value).text);
    }
    perch_write(out, ".");
}

void perch_page_verdict(const PerchStudy *study, PerchWriter *out) {
    Tally tally = tally_of(study);
    PerchSentence compared = perch_study_verdict(study);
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
        perch_write_format(out, "There is no answer: the model cannot play %d of ", tally.excused);
        perch_page_count(study->count, "tuning", out);
        perch_write(out, ".");
    }
    perch_write(out, "</p>\n");
}
