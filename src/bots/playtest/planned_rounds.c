// Rounds of a player who plans as it goes, on all cores. Each round depends on its seed alone, so
// the number of threads changes nothing but the time.
#include "bots/playtest/playtest.h"

#include "base/memory.h"
#include "level/levels.h"

#include <stdatomic.h>
#include <string.h>

enum { TRIAL_ROUNDS = 12 };

// What one thread plays with.
typedef struct Seat {
    PerchLevels levels;
    PerchPlanner planner;
} Seat;

typedef struct Job {
    const PerchStudy *study;
    PerchSeries *series;
    Seat *seats;
    atomic_int next;
    atomic_bool is_stopped;
} Job;

static bool restart(const Job *job, PerchRun *run, int index) {
    PerchSetup setup = run->setup;
    setup.seed = job->study->seed + (uint64_t)index;
    perch_run_restart(run, &setup);
    return !run->failed;
}

static bool play(const Job *job, PerchPlanner *planner, PerchPlayerModel model, int index,
                 PerchRound *round, PerchRoute *route) {
    PerchRun *run = planner->probe.run;
    if (!restart(job, run, index)) {
        return false;
    }
    perch_round_play(planner, model, job->study->goal, run->setup.seed, round, route);
    return true;
}

static void play_some(void *user, int seat) {
    Job *job = user;
    const PerchAllowance *allowance = &job->study->allowance;
    for (int round;
         !job->is_stopped && (round = atomic_fetch_add(&job->next, 1)) < job->series->count;) {
        if (!play(job, &job->seats[seat].planner, job->study->model, round,
                  &job->series->rounds[round], NULL)) {
            return;
        }
        if (seat == 0) {
            job->is_stopped =
                !allowance->go_on(allowance->user, job->series->name, "playing rounds", round + 1);
        }
    }
}

static PerchVerdict solve_round(const Job *job, int index) {
    PerchRun *run = job->seats[0].planner.probe.run;
    PerchSolution solution = {0};
    PerchGuide guide;
    PerchError unused; // The rounds will meet it too.
    PerchVerdict verdict = restart(job, run, index) && perch_guide_find(&job->seats[0].planner,
                                                                        &solution, &guide, &unused)
                               ? solution.verdict
                               : PERCH_UNKNOWN;
    perch_solution_free(&solution);
    return verdict;
}

// A player with no error that fails where there is a route shows a fault of the model and not of
// the game. So does one that gets stuck, unless there is no route.
static const char *excuse_for(const Job *job) {
    PerchPlayerModel faultless = job->study->model;
    PerchRound round = {0};
    int index = 0;
    faultless.error_ms = 0;
    while (index < TRIAL_ROUNDS &&
           play(job, &job->seats[0].planner, faultless, index, &round, NULL) &&
           !round.deaths.count) {
        index++;
    }
    bool is_stuck = round.deaths.count && strcmp(round.deaths.items[0].cause, "stuck") == 0;
    PerchVerdict verdict = round.deaths.count ? solve_round(job, index) : PERCH_NO_ROUTE;
    free(round.deaths.items);
    return verdict == PERCH_SOLVED
               ? PERCH_WORDS("there is a route, but even with no error the model misses it; "
                             "it looks only a second or two ahead")
           : verdict == PERCH_UNKNOWN && is_stuck
               ? PERCH_WORDS("even with no error, the model gets nowhere")
               : NULL;
}

// In a level from a file, the player knows the way: a route that `solve` has found. Each tuning
// gets its own, so that a row of a sweep is what a playtest of that value alone would give.
static bool prepare(const Job *job, PerchSolution *solution, PerchError *error) {
    const PerchStudy *study = job->study;
    PerchPlanner *planner = &job->seats[0].planner;
    if (study->game->bots.point || study->model.every) {
        return true;
    }
    if (study->game->maps && !perch_guide_find(planner, solution, &planner->way, error)) {
        return false;
    }
    if (study->game->maps && solution->verdict != PERCH_SOLVED) {
        perch_warner_say(
            study->warner, perch_place_of(job->series->setup.level.text),
            PERCH_WORDS("no route was found, so the player does not know the way; try \"solve\""));
    }
    job->series->excuse = excuse_for(job);
    return true;
}

// Each has levels of its own, since a run may load one.
static bool open_seat(Seat *seat, const PerchStudy *study, PerchSetup setup, PerchError *error) {
    if (setup.levels) {
        seat->levels = perch_levels_like(setup.levels);
        setup.levels = &seat->levels;
    }
    seat->planner.probe.run = perch_run_new(study->game, &setup, error);
    if (seat->planner.probe.run) {
        seat->planner.goals =
            perch_goals_of(seat->planner.probe.run, study->goal, study->named, NULL);
    }
    return seat->planner.probe.run;
}

static void play_all(Job *job, int count) {
    PerchSeries *series = job->series;
    series->count = job->study->runs;
    series->rounds = perch_allocate((size_t)series->count, sizeof *series->rounds);
    for (int i = 1; i < count; i++) {
        job->seats[i].planner.way = job->seats[0].planner.way;
    }
    job->study->allowance.in_parallel(count, play_some, job);
    if (job->is_stopped) {
        perch_series_abandon(series);
        return;
    }
    perch_series_sum_up(series, job->study->game);
    for (int i = 0; i < series->failures.count && !job->seats[0].planner.probe.run->failed; i++) {
        PerchFailure *failure = &series->failures.items[i];
        PerchRound again = {0};
        play(job, &job->seats[0].planner, job->study->model, failure->round, &again,
             &failure->route);
        failure->later_seed = failure->round;
        free(again.deaths.items);
    }
}

bool perch_planned_rounds_play(const PerchStudy *study, PerchSeries *series, PerchError *error) {
    int count = perch_int_min(study->allowance.threads, study->runs);
    Job job = {study, series, perch_allocate((size_t)count, sizeof(Seat)), 0, false};
    PerchSolution solution = {0};
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = open_seat(&job.seats[i], study, series->setup, error);
    }
    ok = ok && prepare(&job, &solution, error);
    if (ok && !series->excuse) {
        play_all(&job, count);
    }
    for (int i = 0; i < count; i++) {
        PerchRun *run = job.seats[i].planner.probe.run;
        if (ok && run->failed) {
            *error = run->failure;
            ok = false;
        }
        perch_planner_free(&job.seats[i].planner);
        perch_run_free(run);
        perch_levels_clear(&job.seats[i].levels);
    }
    perch_solution_free(&solution);
    free(job.seats);
    return ok;
}
