// `survey`: what is wrong with a level, or with every level.
#include "cli/bots.h"
#include "platform/system.h"

static void write_text(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out) {
    for (int i = 0; i < study->count; i++) {
        perch_survey_write(&study->series[i].survey, study->game, replays[i], out);
    }
}

static void write_json(const PerchStudy *study, PerchPath *const *replays, PerchWriter *out) {
    int written = 0;
    perch_write(out, "{\"findings\":[");
    for (int i = 0; i < study->count; i++) {
        perch_survey_write_json(&study->series[i].survey, replays[i], &written, out);
    }
    perch_write(out, "],\"levels\":[");
    for (int i = 0; i < study->count; i++) {
        const PerchSurvey *survey = &study->series[i].survey;
        perch_write(out, i ? ",{\"level\":" : "{\"level\":");
        perch_write_json(out, survey->goals.level ? survey->goals.level->name : "");
        perch_write_format(out, ",\"result\":\"%s\",\"states\":%lld}",
                           perch_verdict_name(survey->verdict), survey->states);
    }
    perch_write(out, "]}\n");
}

// A fault is a no whatever else is unknown.
static PerchExit code_for(const PerchStudy *study) {
    PerchExit code = PERCH_EXIT_DONE;
    for (int i = 0; i < study->count; i++) {
        const PerchSurvey *survey = &study->series[i].survey;
        if (perch_survey_count_faults(survey)) {
            return PERCH_EXIT_NO;
        }
        code = survey->is_cut_short || survey->verdict == PERCH_UNKNOWN ? PERCH_EXIT_UNKNOWN : code;
    }
    return code;
}

static PerchExit work(PerchBotCommand *command, PerchError *error) {
    static const PerchStudyTelling TELLING = {true, write_text, write_json, code_for};
    PerchStudy *study = perch_study_new(command, error);
    if (study) {
        study->surveys = true;
        // The page has deaths too.
        study->runs = command->cli->options.report ? perch_study_runs(command->cli, study) : 0;
        perch_system_catch_stop();
    }
    bool ok = study && perch_study_conduct(command, study, error);
    return perch_study_end(command, study, &TELLING, ok, error);
}

PerchExit perch_command_survey(const PerchCli *cli) {
    return perch_bot_command_run(cli, PERCH_LONG_BUDGET_SECONDS, work, NULL);
}
