// From routes through single levels to an answer for a whole game.
#include "bots/solve/solve.h"

#include "base/memory.h"
#include "level/levels.h"
#include "run/snapshot.h"

#include <string.h>

enum { GLANCE = 80000000 }; // In effort.

typedef struct Solver {
    PerchRun *run;
    const PerchSolving *solving;
    PerchError *error;
    bool failed;
    bool has_turned_back;            // From an exit to a level that had been tried.
    long long most_effort;           // For one level, or 0.
    PerchSolution glanced;           // Those that were quickly solved from a fresh start.
    PerchTour tour;                  // The levels that exits have been seen to lead to.
    PERCH_LIST_OF(PerchVisit) tried; // Those on the route, or given up.
} Solver;

static void free_result(PerchLevelResult *result) {
    free(result->route.items);
    free(result->trail.items);
}

void perch_solution_free(PerchSolution *solution) {
    for (int i = 0; i < solution->levels.count; i++) {
        free_result(&solution->levels.items[i]);
    }
    free(solution->levels.items);
    *solution = (PerchSolution){0};
}

// Through a whole game, an exit to a level that has been tried leads nowhere.
static bool leads_on(void *user, const char *name) {
    Solver *solver = user;
    PerchRun *run = solver->run;
    solver->failed = solver->failed || !perch_tour_follow(&solver->tour, run->setup.levels,
                                                          run->level, name, solver->error);
    const PerchLevel *next =
        solver->failed ? NULL
                       : perch_levels_follow(run->setup.levels, run->level, name, solver->error);
    for (int i = 0; i < solver->tried.count; i++) {
        if (solver->tried.items[i].level == next) {
            solver->has_turned_back = true;
            return false;
        }
    }
    return true;
}

static bool has_way_on(Solver *solver) {
    const PerchLevel *level = solver->run->level;
    const PerchLevelExit *exit = level->exits;
    while (exit && exit->found && !leads_on(solver, exit->path)) {
        exit = exit->next;
    }
    return exit || !level->has_no_win;
}

// Leaves the run at the end of the result's route. `goes_on` bars the levels that have been tried.
static PerchLevelResult solve_level(Solver *solver, const PerchVisit *visit, bool goes_on) {
    PerchRun *run = solver->run;
    const PerchSolving *solving = solver->solving;
    PerchLevelResult result = {perch_goals_of(run, solving->goal, solving->named, visit),
                               PERCH_NO_ROUTE, .end = perch_probe_sight(run).position};
    result.lack = perch_goals_lack(&result.goals);
    if (!result.lack && goes_on && !has_way_on(solver)) {
        result.lack =
            "the level has no win, and its exits only lead to levels that have been tried";
    }
    solver->failed = solver->failed || !perch_goals_check(&result.goals, solver->error);
    if (result.lack || solver->failed) {
        return result;
    }
    PerchStateTree tree;
    perch_state_tree_open(&tree, run, &solving->allowance);
    PerchProbe *probe = perch_state_tree_probe(&tree);
    PerchRouteSearch search = {{&tree, perch_resolutions_of(probe, solving->refinements),
                                .most_effort = solver->most_effort},
                               &result.goals,
                               solving->no_damage,
                               .takes_exit = goes_on ? leads_on : NULL,
                               .user = solver};
    result.verdict = perch_route_search(&search);
    result.route = perch_state_tree_route(&tree, search.pursuit.best);
    result.best_score = search.best_score;
    result.states = tree.states;
    result.out_of_memory = perch_state_tree_is_out_of_memory(&tree);
    result.advice = perch_route_advice(run->game, search.pursuit.told_time);
    if (search.pursuit.exhausted >= 0 || result.verdict == PERCH_SOLVED) {
        perch_state_tree_visit(&tree, 0);
        probe->resolution = result.verdict == PERCH_SOLVED
                                ? (PerchResolution){0}
                                : search.pursuit.resolutions.items[search.pursuit.exhausted];
        perch_probe_describe(probe, result.resolution, sizeof result.resolution);
    }
    perch_state_tree_close(&tree);
    result.trail = perch_route_trail(&result.route, run);
    result.end = perch_probe_sight(run).position;
    return result;
}

// The first tick of the next level is played with nothing pressed, since the search needs a state
// that lies in it. perch_solution_play does the same.
static bool go_through_exit(Solver *solver) {
    PerchRun *run = solver->run;
    perch_probe_step(run, run->input.held, 0);
    *solver->error = run->failed ? run->failure : *solver->error;
    solver->failed = solver->failed || run->failed;
    return !solver->failed;
}

static void cut_back(PerchSolution *solution, int count) {
    while (solution->levels.count > count) {
        free_result(&solution->levels.items[--solution->levels.count]);
    }
}

// Adds the levels of a route from the run as it is to the win. If what lies behind one exit has
// none, it tries the others; if all fail, the first try stays.
static PerchVerdict solve_to_the_end(Solver *solver, const PerchLevel *from,
                                     PerchSolution *solution) {
    PerchRun *run = solver->run;
    PerchVisit visit = {run->level, from};
    int depth = solution->levels.count;
    void *start = perch_allocate(1, perch_snapshot_size(run));
    perch_snapshot_take(run, start);
    PERCH_LIST_ADD(solver->tried, NULL, visit);
    PerchLevelResult result = solve_level(solver, &visit, true);
    PERCH_LIST_ADD(solution->levels, NULL, result);
    PerchVerdict verdict = result.verdict;
    if (verdict == PERCH_SOLVED && run->next_level && !perch_run_emitted(run, PERCH_EVENT_WON)) {
        verdict = !solver->failed && go_through_exit(solver)
                      ? solve_to_the_end(solver, visit.level, solution)
                      : PERCH_UNKNOWN;
        PerchSolution other = {0};
        if (verdict == PERCH_NO_ROUTE) {
            perch_snapshot_restore(run, start);
            verdict = solve_to_the_end(solver, from, &other);
        }
        if (other.levels.count && verdict != PERCH_NO_ROUTE) {
            cut_back(solution, depth);
            for (int i = 0; i < other.levels.count; i++) {
                PERCH_LIST_ADD(solution->levels, NULL, other.levels.items[i]);
            }
            other.levels.count = 0;
        }
        perch_solution_free(&other);
    }
    free(start);
    return verdict;
}

static PerchLevelResult *result_for(const PerchSolution *solution, const PerchLevel *level) {
    for (int i = 0; i < solution->levels.count; i++) {
        if (solution->levels.items[i].goals.level == level) {
            return &solution->levels.items[i];
        }
    }
    return NULL;
}

// A level in which the route failed may still be finished: by an exit that leads back, or with
// more health than the route brought. So it is a no only if it has no route from a fresh start.
static void solve_afresh(Solver *solver, const PerchVisit *visit, PerchSolution *solution) {
    PerchLevelResult *known = result_for(solution, visit->level);
    bool has_one_goal = !visit->level->exits;
    if (known && (known->verdict != PERCH_NO_ROUTE || (has_one_goal && !visit->from))) {
        return;
    }
    PerchLevelResult *glanced = result_for(&solver->glanced, visit->level);
    if (!known && glanced) {
        PERCH_LIST_ADD(solution->levels, NULL, *glanced);
        *glanced = (PerchLevelResult){0};
        return;
    }
    perch_run_begin_in(solver->run, visit->level);
    PerchLevelResult fresh = solve_level(solver, visit, false);
    if (known && fresh.verdict == PERCH_SOLVED && !known->lack &&
        (!solver->run->next_level || leads_on(solver, solver->run->next_level))) {
        known->depends_on_carry = true;
        known->verdict = solution->verdict = PERCH_UNKNOWN;
        free_result(&fresh);
    } else if (known) {
        free_result(known);
        *known = fresh;
    } else {
        PERCH_LIST_ADD(solution->levels, NULL, fresh);
    }
}

// Whether the carry has more than health and scores: a key, say, that a second visit could use.
static bool carries_things(const PerchGame *game) {
    for (int i = 0; i < game->carry.count; i++) {
        const PerchField *field = &game->carry.items[i];
        if (!field->keep_highest && strcmp(field->name, "health") != 0 &&
            strcmp(field->name, "score") != 0) {
            return true;
        }
    }
    return false;
}

// Each level has a short turn first, so that one which takes all the time leaves the others known.
static void glance_at_all(Solver *solver) {
    PerchRun *run = solver->run;
    solver->most_effort = GLANCE;
    for (int i = 0; i < solver->tour.count && !solver->failed; i++) {
        PerchVisit visit = solver->tour.items[i];
        solver->failed =
            !perch_tour_extend(&solver->tour, run->setup.levels, visit.level, solver->error);
        perch_run_begin_in(run, visit.level);
        PerchLevelResult result = i ? solve_level(solver, &visit, false) : (PerchLevelResult){0};
        if (result.verdict == PERCH_SOLVED) {
            PERCH_LIST_ADD(solver->glanced.levels, NULL, result);
        } else {
            free_result(&result);
        }
    }
    solver->most_effort = 0;
    perch_run_begin_in(run, solver->tour.items[0].level);
}

static void solve_game(Solver *solver, PerchSolution *solution) {
    PerchRun *run = solver->run;
    solver->tour.items[solver->tour.count++] = (PerchVisit){run->level};
    glance_at_all(solver);
    solution->verdict = solve_to_the_end(solver, NULL, solution);
    solution->played = solution->levels.count;
    solution->is_won = solution->verdict == PERCH_SOLVED;
    for (int i = 0; i < solver->tour.count && !solver->failed; i++) {
        PerchVisit visit = solver->tour.items[i];
        solver->failed =
            !perch_tour_extend(&solver->tour, run->setup.levels, visit.level, solver->error);
        solve_afresh(solver, &visit, solution);
    }
    bool may_need_more = solver->has_turned_back && carries_things(run->game);
    solution->verdict = may_need_more && !solution->is_won ? PERCH_UNKNOWN : solution->verdict;
    for (int i = 0; i < solution->levels.count; i++) {
        PerchLevelResult *result = &solution->levels.items[i];
        if (may_need_more && result->verdict == PERCH_NO_ROUTE && !result->lack) {
            result->verdict = PERCH_UNKNOWN;
            result->depends_on_carry = true;
        }
        PerchVerdict verdict = result->verdict;
        if (verdict == PERCH_NO_ROUTE ||
            (verdict == PERCH_UNKNOWN && solution->verdict == PERCH_SOLVED)) {
            solution->verdict = verdict;
        }
    }
}

bool perch_solve(PerchRun *run, const PerchSolving *solving, PerchSolution *solution,
                 PerchError *error) {
    Solver solver = {run, solving, error};
    *solution = (PerchSolution){.played = 1};
    if (solving->all) {
        solve_game(&solver, solution);
    } else {
        PerchLevelResult result = solve_level(&solver, NULL, false);
        PERCH_LIST_ADD(solution->levels, NULL, result);
        solution->verdict = result.verdict;
        solution->is_won = result.verdict == PERCH_SOLVED;
    }
    free(solver.tried.items);
    perch_solution_free(&solver.glanced);
    return !solver.failed;
}

static unsigned tick(PerchSession *session, uint32_t held, uint32_t pressed) {
    PerchInput input = perch_probe_input(session->run, held, pressed);
    perch_session_tick(session, &input);
    return perch_run_emitted(session->run, PERCH_EVENT_HURT) ? PERCH_SAW_HURT : 0;
}

unsigned perch_route_play(const PerchRoute *route, PerchSession *session) {
    unsigned seen = 0;
    for (int i = 0; i < route->count; i++) {
        for (int done = 0; done < route->items[i].ticks; done++) {
            seen |= tick(session, route->items[i].held, done ? 0 : route->items[i].pressed);
        }
    }
    return seen;
}

bool perch_solution_play(const PerchSolution *solution, const PerchSolving *solving,
                         PerchSession *session) {
    PerchRun *run = session->run;
    unsigned harmed = 0;
    bool left = false;
    for (int level = 0; level < solution->played; level++) {
        harmed |= perch_route_play(&solution->levels.items[level].route, session);
        // One tick more shows the next level, if that can be had.
        left = run->next_level && !perch_run_emitted(run, PERCH_EVENT_WON);
        unsigned later = left ? tick(session, run->input.held, 0) : 0;
        harmed |= level + 1 < solution->played ? later : 0;
    }
    bool there = run->game->bots.point && perch_probe_sight(run).score >= (float)solving->goal;
    return (there || perch_run_emitted(run, PERCH_EVENT_WON) || (left && !solving->all)) &&
           !(harmed && solving->no_damage);
}
