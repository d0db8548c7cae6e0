// What `survey` and `playtest` share. A survey alone is a study with no rounds.
#include "cli/bots.h"

#include "base/memory.h"
#include "base/nearest.h"
#include "bots/report/report.h"
#include "output/output.h"
#include "run/carry.h"

#include <stdio.h>
#include <string.h>

// Quoted second-hand from Isaksen, Gopstein and Nealen (2015). "average" lies between their two.
static const struct {
    const char *name;
    float error_ms;
} PLAYERS[] = {{"expert", 36}, {"average", PERCH_USUAL_ERROR_MS}, {"novice", 61}};

static bool choose_model(const PerchOptions *options, PerchPlayerModel *model, PerchError *error) {
    PerchSpan name = perch_span_of(options->player ? options->player : "average");
    int index = perch_name_find(name, PLAYERS, sizeof PLAYERS[0], 3, NULL);
    if (index < 0) {
        return PERCH_FAIL(error, perch_place_of("--player"),
                          "is expert, average or novice, not \"%s\"", name.start);
    }
    *model =
        (PerchPlayerModel){options->error >= 0 ? (float)options->error : PLAYERS[index].error_ms,
                           options->tap_rate >= 0 ? (float)options->tap_rate : 7.7f,
                           options->reaction >= 0 ? (float)options->reaction : PERCH_REACTION_MS,
                           options->every >= 0 ? (int)options->every : 0};
    return true;
}

static void name_tuning(const PerchGame *game, const PerchOverrides *overrides,
                        PerchSeries *series) {
    snprintf(series->name, sizeof series->name, "%s",
             overrides->tuning     ? overrides->tuning
             : game->presets.count ? game->presets.items[0].name
                                   : "default");
    for (int i = 0; i < game->tunables.count; i++) {
        const PerchField *field = &game->tunables.items[i];
        size_t used = strlen(series->name);
        if (overrides->sets.given[i]) {
            snprintf(series->name + used, sizeof series->name - used, ", %s = %s", field->name,
                     perch_field_text(field, overrides->sets.values.of[i]).text);
        }
    }
}

PerchStudy *perch_study_new(PerchBotCommand *command, PerchError *error) {
    const PerchCli *cli = command->cli;
    const PerchOptions *options = &cli->options;
    PerchPlayerModel model;
    if (!choose_model(options, &model, error) ||
        (options->replays && !perch_folder_make(options->replays, error))) {
        return NULL;
    }
    PerchStudy *study = perch_allocate(1, sizeof *study);
    study->game = cli->content.game;
    study->run = command->session->run;
    study->kind = options->all && study->run->level ? PERCH_STUDY_ALL : PERCH_STUDY_PLAIN;
    study->model = model;
    study->seed = options->overrides.seed;
    study->goal = options->goal ? options->goal : PERCH_USUAL_GOAL;
    study->named = options->named_goal;
    study->surveys =
        (options->report || options->picture || options->all) && !study->game->bots.point;
    study->by_finishing = study->run->level && !study->game->bots.point && options->median < 0;
    study->allowance = command->allowance;
    study->warner = cli->content.warner;
    name_tuning(study->game, &options->overrides, &study->series[0]);
    return study;
}

int perch_study_runs(const PerchCli *cli, const PerchStudy *study) {
    const PerchBots *bots = &study->game->bots;
    return cli->options.runs >= 0 ? (int)cli->options.runs
           : bots->point          ? 1000
           : bots->is_at_rest     ? 200
                                  : 20;
}

bool perch_study_conduct(const PerchBotCommand *command, PerchStudy *study, PerchError *error) {
    if (study->kind == PERCH_STUDY_ALL) {
        return perch_study_all(study, &command->setup, error);
    }
    study->count = 1;
    return perch_series_play(study, &command->setup, NULL, study->series, error);
}

// Writes the --picture and the --report.
static bool illustrate(const PerchBotCommand *command, const PerchStudy *study, bool is_survey,
                       PerchError *error) {
    PerchOutput output = {0};
    for (int i = 0; command->cli->options.picture && i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        perch_session_restart(command->session, &series->setup);
        if (!perch_bot_command_picture(command, i, &series->survey, series, error)) {
            return false;
        }
    }
    if (!perch_output_open(&output, PERCH_FILE_REPORT, command->cli->options.report, error)) {
        return false;
    }
    if (output.open) {
        output.writer.language = command->cli->content.language;
        perch_report_page(study, is_survey, &output.writer);
    }
    return perch_output_close(&output, error);
}

static bool write_replay(const PerchBotCommand *command, const PerchSetup *setup,
                         const PerchRoute *route, const char *file, PerchError *error) {
    PerchOutput output = {0};
    PerchPath map;
    if (!perch_output_open(&output, PERCH_FILE_REPLAY, file, error)) {
        return false;
    }
    perch_bot_command_record(command, setup, &output.writer, file, &map);
    PerchRoute wait = {&(PerchMove){.ticks = 1}, 1}; // A replay needs a tick.
    perch_route_play(route->count ? route : &wait, command->session);
    perch_session_end(command->session);
    command->session->recording = NULL;
    return perch_output_close(&output, error);
}

// A round that had been hurt before begins with what it had left, if the carry has a `health`.
static bool write_failure(const PerchBotCommand *command, PerchSetup setup,
                          const PerchFailure *failure, const char *file, PerchError *error) {
    const PerchGame *game = command->cli->content.game;
    void *carry = perch_allocate(1, game->state_size);
    char clause[32];
    snprintf(clause, sizeof clause, "health=%d", failure->health);
    perch_carry_copy(game->carry, carry, setup.carry);
    if (failure->health &&
        perch_carry_read(game->carry, perch_span_of(clause), PERCH_NOWHERE, carry, error)) {
        setup.carry = carry;
    }
    setup.seed += (uint64_t)failure->later_seed;
    bool done = write_replay(command, &setup, &failure->route, file, error);
    free(carry);
    return done;
}

// LEVEL-KIND-N.replay, numbered through the whole study.
static PerchPath name_replay(const PerchBotCommand *command, const PerchSeries *series,
                             const char *kind, int number) {
    PerchSpan level = series->level[0] ? perch_exit_name(series->level)
                                       : perch_span_of(command->cli->content.game->name);
    char name[256];
    snprintf(name, sizeof name, "%.*s-%s-%d.replay", (int)level.length, level.start, kind, number);
    return perch_path_join(command->cli->options.replays, name);
}

// `paths` gets the names of each series' replays. Free those either way.
static bool write_replays(const PerchBotCommand *command, const PerchStudy *study, bool of_findings,
                          PerchPath **paths, PerchError *error) {
    bool ok = true;
    for (int i = 0, number = 0; ok && command->cli->options.replays && i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        int count = of_findings ? series->survey.findings.count : series->failures.count;
        paths[i] = perch_allocate((size_t)count, sizeof(PerchPath));
        for (int j = 0; ok && j < count; j++) {
            const PerchFinding *finding = of_findings ? &series->survey.findings.items[j] : NULL;
            paths[i][j] = name_replay(
                command, series, finding ? perch_finding_name(finding->kind) : "death", ++number);
            ok = finding ? write_replay(command, &series->setup, &finding->route, paths[i][j].text,
                                        error)
                         : write_failure(command, series->setup, &series->failures.items[j],
                                         paths[i][j].text, error);
        }
    }
    return ok;
}

PerchExit perch_study_end(PerchBotCommand *command, PerchStudy *study,
                          const PerchStudyTelling *telling, bool ok, PerchError *error) {
    const PerchCli *cli = command->cli;
    PerchPath *replays[PERCH_MOST_SERIES] = {0};
    ok = study && perch_bot_command_confirm(command, error) && ok;
    ok = ok && illustrate(command, study, telling->is_survey, error) &&
         write_replays(command, study, telling->is_survey, replays, error);
    if (ok && !perch_is_standard_output(cli->options.report)) {
        (cli->options.json ? telling->write_json : telling->write_text)(study, replays, cli->out);
    }
    PerchExit code = ok ? telling->code_for(study) : PERCH_EXIT_BAD_INPUT;
    for (int i = 0; study && i < PERCH_MOST_SERIES; i++) {
        free(replays[i]);
        perch_series_free(&study->series[i]);
    }
    free(study);
    return code;
}
