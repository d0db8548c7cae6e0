// `solve`: looking for a route, and writing down what was found.
#include "base/memory.h"
#include "cli/bots.h"
#include "output/output.h"
#include "platform/system.h"
#include "selfcheck/selfcheck.h"

enum { USUAL_BUDGET_SECONDS = 120 };

typedef struct Job {
    PerchBotCommand *command;
    PerchSolving solving;
    PerchSolution solution;
    PerchSurvey *surveys; // One for each of its levels, with --items or --picture.
} Job;

// Plays the route from the start, as `verify` would. Only that makes it a yes.
static bool replay(Job *job, PerchWriter *recording) {
    PerchPath map;
    perch_bot_command_record(job->command, &job->command->setup, recording,
                             job->command->cli->options.record, &map);
    bool holds = perch_solution_play(&job->solution, &job->solving, job->command->session);
    perch_session_end(job->command->session);
    return holds;
}

static bool record(Job *job, PerchError *error) {
    PerchOutput output = {0};
    const char *file = job->command->cli->options.record;
    if (job->solution.verdict != PERCH_SOLVED || !file) {
        return true;
    }
    if (!perch_output_open(&output, PERCH_FILE_REPLAY, file, error)) {
        return false;
    }
    replay(job, &output.writer);
    return perch_output_close(&output, error);
}

// Where the hero can get to is a survey's question. The route in it is the solution's own.
static void survey_levels(Job *job) {
    const PerchOptions *options = &job->command->cli->options;
    PerchRun *run = job->command->session->run;
    job->surveys = perch_allocate((size_t)job->solution.levels.count, sizeof *job->surveys);
    for (int i = 0; i < job->solution.levels.count; i++) {
        PerchLevelResult *result = &job->solution.levels.items[i];
        PerchSurvey *survey = &job->surveys[i];
        if (result->goals.level && (options->items || options->picture)) {
            perch_run_begin_in(run, result->goals.level);
            perch_survey(run, result->goals,
                         &(PerchSurveying){.known = result, .allowance = job->solving.allowance},
                         survey);
        }
        result->items = options->items ? &survey->targets : NULL;
    }
}

static bool solve(Job *job, const PerchCli *cli, PerchError *error) {
    const PerchOptions *options = &cli->options;
    PerchRun *run = job->command->session->run;
    job->solving = (PerchSolving){options->goal ? options->goal : PERCH_USUAL_GOAL,
                                  options->named_goal,
                                  options->all && run->level,
                                  options->no_damage,
                                  (int)options->refine,
                                  job->command->allowance};
    perch_run_check_tuning(run, cli->content.warner);
    perch_system_catch_stop();
    bool ok = perch_solve(run, &job->solving, &job->solution, error);
    if (ok) {
        survey_levels(job);
    }
    ok = perch_bot_command_confirm(job->command, error) && ok;
    bool holds = ok && replay(job, NULL);
    if (ok && !holds && job->solution.is_won) {
        return PERCH_FAIL(
            error, PERCH_NOWHERE,
            "the route that was found does not play the same way twice: `step` must depend on "
            "nothing but the state, the input and the tuning");
    }
    for (int i = 0; ok && i < job->solution.levels.count; i++) {
        ok = perch_bot_command_picture(job->command, i, &job->surveys[i], NULL, error);
    }
    return ok && record(job, error);
}

static PerchExit work(PerchBotCommand *command, PerchError *error) {
    static const PerchExit CODES[] = {PERCH_EXIT_UNKNOWN, PERCH_EXIT_DONE, PERCH_EXIT_NO};
    const PerchCli *cli = command->cli;
    Job job = {command};
    bool ok = solve(&job, cli, error);
    if (ok && cli->options.json) {
        perch_solution_write_json(&job.solution, &job.solving, cli->content.game, cli->out);
    } else if (ok) {
        perch_solution_write(&job.solution, &job.solving, cli->content.game,
                             command->session->run->rules.tick_rate, cli->out);
    }
    PerchExit code = ok ? CODES[job.solution.verdict] : PERCH_EXIT_BAD_INPUT;
    for (int i = 0; job.surveys && i < job.solution.levels.count; i++) {
        perch_survey_free(&job.surveys[i]);
    }
    free(job.surveys);
    perch_solution_free(&job.solution);
    return code;
}

PerchExit perch_command_solve(const PerchCli *cli) {
    return perch_bot_command_run(cli, USUAL_BUDGET_SECONDS, work, NULL);
}
