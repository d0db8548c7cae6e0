// Playing the rounds of one tuning, on all cores. Each round depends on its seed alone, so the
// number of threads changes nothing but the time.
#include "bots/playtest/playtest.h"

#include "base/memory.h"
#include "level/levels.h"

#include <stdatomic.h>

// What one thread plays with.
typedef struct Worker {
    PerchLevels levels;
    PerchPlanner planner;
} Worker;

typedef struct Job {
    const PerchStudy *study;
    PerchSeries *series;
    Worker *workers;
    atomic_int next;
} Job;

static void play_some(void *user, int index) {
    Job *job = user;
    const PerchStudy *study = job->study;
    PerchPlanner *planner = &job->workers[index].planner;
    PerchRun *run = planner->probe.run;
    PerchSetup setup = run->setup;
    for (int round; (round = atomic_fetch_add(&job->next, 1)) < job->series->count;) {
        setup.seed = study->seed + (uint64_t)round;
        perch_run_restart(run, &setup);
        if (run->failed) {
            return;
        }
        perch_round_play(planner, study->model, study->goal, setup.seed,
                         &job->series->rounds[round]);
        if (index == 0) {
            study->progress(study->user, job->series, round + 1);
        }
    }
}

// In a level from a file, the player knows the way: a route that `solve` has found. Each tuning
// gets its own, so that a row of a sweep is what a playtest of that value alone would give.
static bool find_way(const PerchStudy *study, PerchPlanner *planner, PerchSolution *solution,
                     PerchError *error) {
    PerchRun *run = planner->probe.run;
    perch_run_check_tuning(run, study->warner);
    if (!study->game->maps || study->game->bots.point || study->model.every) {
        return true;
    }
    bool ok = perch_guide_find(run, solution, &planner->way, error);
    if (ok && solution->verdict != PERCH_SOLVED) {
        perch_warner_say(study->warner, perch_place_of(run->setup.level.text),
                         "no route was found, so the player does not know the way; try \"solve\"");
    }
    return ok;
}

// Each has levels of its own, since a run may load one.
static bool open_worker(Worker *worker, const PerchGame *game, PerchSetup setup,
                        PerchError *error) {
    if (setup.levels) {
        worker->levels = perch_levels_like(setup.levels);
        setup.levels = &worker->levels;
    }
    worker->planner.probe.run = perch_run_new(game, &setup, error);
    return worker->planner.probe.run;
}

bool perch_rounds_play(const PerchStudy *study, const PerchSetup *setup, PerchSeries *series,
                       PerchError *error) {
    int count = perch_int_min(study->threads, study->runs);
    Job job = {study, series, perch_allocate((size_t)count, sizeof(Worker)), 0};
    PerchSolution solution = {0};
    series->count = study->runs;
    series->rounds = perch_allocate((size_t)series->count, sizeof *series->rounds);
    perch_span_copy(perch_span_of(perch_path_name(setup->level.text)), series->level,
                    sizeof series->level);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = open_worker(&job.workers[i], study->game, *setup, error) &&
             (i || find_way(study, &job.workers[0].planner, &solution, error));
        job.workers[i].planner.way = job.workers[0].planner.way;
    }
    if (ok) {
        study->in_parallel(count, play_some, &job);
        study->progress(study->user, series, 0);
    }
    for (int i = 0; i < count; i++) {
        PerchRun *run = job.workers[i].planner.probe.run;
        if (ok && run->failed) {
            *error = run->failure;
            ok = false;
        }
        perch_planner_free(&job.workers[i].planner);
        perch_run_free(run);
        perch_levels_clear(&job.workers[i].levels);
    }
    if (ok) {
        perch_series_sum_up(series);
    }
    perch_solution_free(&solution);
    free(job.workers);
    return ok;
}
