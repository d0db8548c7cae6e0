// What a survey found, for people and as JSON.
#include "bots/survey/survey.h"

static void write_count(int count, const char *word, PerchWriter *out) {
    perch_write_format(out, "%d %s%s", count, word, count == 1 ? "" : "s");
}

void perch_survey_write(const PerchSurvey *survey, const PerchGame *game, const PerchPath *replays,
                        PerchWriter *out) {
    const PerchLevel *level = survey->goals.level;
    int faults = perch_survey_count_faults(survey);
    perch_write_harmless(out, level && level->name[0] ? level->name : game->name);
    perch_write(out, survey->verdict == PERCH_SOLVED ? ": can be finished; " : ": ");
    if (survey->findings.count) {
        write_count(faults, "fault", out);
        perch_write(out, " and ");
        write_count(survey->findings.count - faults, "warning", out);
    }
    perch_write(out, survey->findings.count ? "\n" : "nothing is wrong with it\n");
    for (int i = 0; i < survey->findings.count; i++) {
        const PerchFinding *finding = &survey->findings.items[i];
        perch_write_format(out, "  %s at %d,%d: ", perch_finding_name(finding->kind),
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
