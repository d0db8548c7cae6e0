// What the questions of a survey share.
#include "bots/survey/survey.h"

#include <stdarg.h>

// In effort: about ten seconds for one question, and a third of one for its last doubts.
enum { MOST_EFFORT = 400000000, MOST_IN_A_SMALL_LEVEL = 2000000000, DOUBT = 12000000 };

const char *perch_finding_name(PerchFindingKind kind) {
    static const char *const NAMES[] = {"no-route", "trap",  "checkpoint", "unreachable",
                                        "costly",   "tight", "blind",      "unsure"};
    return NAMES[kind];
}

const char *perch_finding_word(const PerchLanguage *language, PerchFindingKind kind) {
    return perch_say_as(language, "finding", perch_finding_name(kind));
}

PerchFinding *perch_survey_add(PerchSurvey *survey, PerchRoute route, PerchFindingKind kind,
                               PerchVec2 position, const char *format, ...) {
    PerchFinding finding = {kind, position, {position.x, position.y}, route};
    va_list values;
    va_start(values, format);
    perch_span_copy(perch_span_of(perch_say_list(survey->language, 1, format, NULL, values).text),
                    finding.text, sizeof finding.text);
    va_end(values);
    int at = survey->findings.count;
    PERCH_LIST_ADD(survey->findings, NULL, finding);
    for (; at && survey->findings.items[at - 1].kind > kind; at--) {
        survey->findings.items[at] = survey->findings.items[at - 1];
    }
    survey->findings.items[at] = finding;
    return &survey->findings.items[at];
}

bool perch_survey_has_near(const PerchSurvey *survey, PerchFindingKind kind, PerchVec2 position,
                           float margin) {
    for (int i = 0; i < survey->findings.count; i++) {
        const PerchFinding *finding = &survey->findings.items[i];
        if (finding->kind == kind &&
            perch_target_distance(&(PerchTarget){.box = finding->area}, position) < margin) {
            return true;
        }
    }
    return false;
}

int perch_survey_count_faults(const PerchSurvey *survey) {
    int count = 0;
    for (int i = 0; i < survey->findings.count; i++) {
        count += perch_finding_is_fault(survey->findings.items[i].kind);
    }
    return count;
}

PerchPursuit perch_survey_question(PerchReach *reach, const char *doing,
                                   bool (*arrive)(PerchSearch *search, PerchArrival *arrival),
                                   void *user) {
    return (PerchPursuit){
        &reach->tree,
        reach->resolutions,
        .model = {.arrive = arrive, .user = user, .spreads = true, .wants_places = true},
        .doing = doing,
        .most_effort = reach->is_small ? MOST_IN_A_SMALL_LEVEL : MOST_EFFORT,
        .doubt = reach->is_small ? PERCH_DOUBT_IN_A_SMALL_LEVEL : DOUBT};
}
