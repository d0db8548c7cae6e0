// What a survey found, for people and as JSON.
#include "bots/survey/survey.h"

PerchPhrase perch_say_faults(const PerchLanguage *language, int count) {
    return perch_say_count(language, count, "%d fault", "%d faults", count);
}

PerchPhrase perch_say_warnings(const PerchLanguage *language, int count) {
    return perch_say_count(language, count, "%d warning", "%d warnings", count);
}

void perch_survey_write(const PerchSurvey *survey, const PerchGame *game, const PerchPath *replays,
                        PerchWriter *out) {
    const PerchLevel *level = survey->goals.level;
    int faults = perch_survey_count_faults(survey);
    perch_write_harmless(out, level && level->name[0] ? level->name : game->name);
    perch_write(out, ": ");
    if (survey->verdict == PERCH_SOLVED) {
        perch_write_said(out, "can be finished; ");
    }
    if (survey->findings.count) {
        perch_write_said(out, "%s and %s", perch_say_faults(out->language, faults).text,
                         perch_say_warnings(out->language, survey->findings.count - faults).text);
    } else {
        perch_write_said(out, "nothing is wrong with it");
    }
    perch_write(out, "\n");
    for (int i = 0; i < survey->findings.count; i++) {
        const PerchFinding *finding = &survey->findings.items[i];
        perch_write_said(out, "  %s at %d,%d: ", perch_finding_word(out->language, finding->kind),
                         perch_round(finding->position.x), perch_round(finding->position.y));
        perch_write_harmless(out, finding->text);
        perch_write(out, replays ? "\n    " : "");
        perch_write_harmless(out, replays ? replays[i].text : "");
        perch_write(out, "\n");
    }
}

void perch_survey_write_json(const PerchSurvey *survey, const PerchPath *replays, int *written,
                             PerchWriter *out) {
    for (int i = 0; i < survey->findings.count; i++) {
        const PerchFinding *finding = &survey->findings.items[i];
        perch_write_format(out, "%s{\"kind\":\"%s\",\"x\":%d,\"y\":%d,\"fault\":%s,\"text\":",
                           (*written)++ ? "," : "", perch_finding_name(finding->kind),
                           perch_round(finding->position.x), perch_round(finding->position.y),
                           perch_finding_is_fault(finding->kind) ? "true" : "false");
        perch_write_json(out, finding->text);
        if (survey->goals.level) {
            perch_write(out, ",\"level\":");
            perch_write_json(out, survey->goals.level->name);
        }
        if (replays) {
            perch_write(out, ",\"replay\":");
            perch_write_json(out, replays[i].text);
        }
        perch_write(out, "}");
    }
}
