#include "app/rounds.h"

#include "app/launch.h"
#include "app/progress.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

// What one thread plays on.
typedef struct Table {
    PerchLaunch launch;
    PerchPlanner planner;
    bool failed;
} Table;

typedef struct Job {
    const PerchStudy *study;
    PerchSeries *series;
    Table *tables;
    atomic_int next;
    PerchProgress progress;
} Job;

static void play_some(void *user, int index) {
    Job *job = user;
    Table *table = &job->tables[index];
    PerchRun *run = table->launch.run;
    for (int round;
         !table->failed && (round = atomic_fetch_add(&job->next, 1)) < job->series->count;) {
        run->setup.seed = job->study->seed + (uint64_t)round;
        perch_launch_rewind(&table->launch);
        table->failed =
            run->failed || !perch_round_play(&table->planner, job->study->person, job->study->goal,
                                             run->setup.seed, &job->series->rounds[round]);
        if (index == 0 && perch_progress_is_due(&job->progress)) {
            perch_progress_show(&job->progress, "%.40s: round %d of %d", job->series->name,
                                round + 1, job->series->count);
        }
    }
}

// In a level from a file, the player knows the way: a route that `solve` has found. Each tuning
// gets its own, so that a row of a sweep is what a playtest of that value alone would give.
static bool find_way(const PerchApp *app, const PerchStudy *study, Table *table,
                     PerchSolution *solution, PerchError *error) {
    if (!app->game->maps || app->game->bots.point || study->person.every) {
        return true;
    }
    bool sound = perch_guide_find(table->launch.run, solution, &table->planner.way, error);
    if (sound && solution->verdict != PERCH_SOLVED) {
        perch_warner_say(app->warner, perch_place_of(table->launch.level.text),
                         "no route was found, so the player does not know the way; try \"solve\"");
    }
    return sound;
}

static bool lay_tables(const PerchApp *app, Job *job, int count, PerchSolution *solution,
                       PerchError *error) {
    PerchApp quiet = *app;
    quiet.warner = (PerchWarner){0};
    for (int i = 0; i < count; i++) {
        Table *table = &job->tables[i];
        if (!perch_launch_open(i ? &quiet : app, NULL, &table->launch, error)) {
            return false;
        }
        if (i == 0) {
            perch_run_check_tuning(table->launch.run, app->warner);
        }
        if (i == 0 && !find_way(app, job->study, table, solution, error)) {
            return false;
        }
        table->launch.levels.warner = table->launch.levels.faults = quiet.warner;
        table->planner.probe.run = table->launch.run;
        table->planner.way = job->tables[0].planner.way;
    }
    return true;
}

bool perch_rounds_play(const PerchApp *app, const PerchStudy *study, PerchSeries *series,
                       PerchError *error) {
    const PerchOptions *options = &app->options;
    series->count = options->runs >= 0 ? (int)options->runs : app->game->bots.point ? 1000 : 20;
    int count = perch_int_min(
        options->threads >= 0 ? (int)options->threads : perch_threads_available(), series->count);
    Job job = {study, series, calloc((size_t)count, sizeof(Table)), 0, perch_progress_start()};
    PerchSolution solution = {0};
    series->rounds = calloc((size_t)series->count, sizeof *series->rounds);
    bool sound = ((job.tables && series->rounds) ||
                  PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the rounds")) &&
                 lay_tables(app, &job, count, &solution, error);
    if (sound) {
        perch_span_copy(perch_span_of(perch_path_name(job.tables[0].launch.level.text)),
                        series->level, sizeof series->level);
        perch_threads_run(count, play_some, &job);
        perch_progress_end(&job.progress);
    }
    for (int i = 0; job.tables && i < count; i++) {
        const PerchRun *run = job.tables[i].launch.run;
        if (job.tables[i].failed) {
            sound = PERCH_FAIL(error, PERCH_NOWHERE, "%s",
                               run->failed ? run->failure.cause : "not enough memory for a round");
        }
    }
    sound = sound && (perch_series_sum_up(series) ||
                      PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the rounds"));
    for (int i = 0; job.tables && i < count; i++) {
        perch_planner_free(&job.tables[i].planner);
        perch_launch_close(&job.tables[i].launch);
    }
    perch_solution_free(&solution);
    free(job.tables);
    return sound;
}
