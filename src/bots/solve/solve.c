// From routes through single levels to an answer for a whole game.
#include "bots/solve/solver.h"

#include "base/memory.h"
#include "level/levels.h"
#include "run/snapshot.h"

#include <string.h>

enum { GLANCE = 80000000 }; // In effort.

typedef struct Solver {
    PerchSolver base;
    bool has_turned_back;            // From an exit to a level that had been tried.
    PerchSolution glanced;           // Those that were quickly solved from a fresh start.
    PerchTour tour;                  // The levels that exits have been seen to lead to.
    PERCH_LIST_OF(PerchVisit) tried; // Those on the route, or given up.
} Solver;

void perch_solution_free(PerchSolution *solution) {
    for (int i = 0; i < solution->levels.count; i++) {
        perch_level_result_free(&solution->levels.items[i]);
    }
    free(solution->levels.items);
    *solution = (PerchSolution){0};
}

// Through a whole game, an exit to a level that has been tried leads nowhere.
static bool leads_on(Solver *solver, const char *name) {
    PerchRun *run = solver->base.run;
    solver->base.failed =
        solver->base.failed ||
        !perch_tour_follow(&solver->tour, run->setup.levels, run->level, name, solver->base.error);
    const PerchLevel *next =
        solver->base.failed
            ? NULL
            : perch_levels_follow(run->setup.levels, run->level, name, solver->base.error);
    for (int i = 0; i < solver->tried.count; i++) {
        if (solver->tried.items[i].level == next) {
            solver->has_turned_back = true;
            return false;
        }
    }
    return true;
}

static bool has_way_on(Solver *solver) {
    const PerchLevel *level = solver->base.run->level;
    const PerchLevelExit *exit = level->exits;
    while (exit && exit->found && !leads_on(solver, exit->path)) {
        exit = exit->next;
    }
    return exit || !level->has_no_win;
}

static bool takes_exit(void *solver, PerchSearch *search, PerchArrival *arrival) {
    return leads_on(solver, arrival->exit);
}

// It bars the levels that have been tried.
static PerchLevelResult solve_onward(Solver *solver, const PerchVisit *visit) {
    const char *lack =
        has_way_on(solver)
            ? NULL
            : "the level has no win, and its exits only lead to levels that have been tried";
    return perch_solve_level(&solver->base, visit, (PerchExitChoice){takes_exit, solver, lack});
}

static void cut_back(PerchSolution *solution, int count) {
    while (solution->levels.count > count) {
        perch_level_result_free(&solution->levels.items[--solution->levels.count]);
    }
}

// Adds the levels of a route from the run as it is to the win. If what lies behind one exit has
// none, it tries the others; if all fail, the first try stays.
static PerchVerdict solve_to_the_end(Solver *solver, const PerchLevel *from,
                                     PerchSolution *solution) {
    PerchRun *run = solver->base.run;
    PerchVisit visit = {run->level, from};
    int depth = solution->levels.count;
    void *start = perch_allocate(1, perch_snapshot_size(run));
    perch_snapshot_take(run, start);
    PERCH_LIST_ADD(solver->tried, NULL, visit);
    PerchLevelResult result = solve_onward(solver, &visit);
    PERCH_LIST_ADD(solution->levels, NULL, result);
    PerchVerdict verdict = result.verdict;
    if (verdict == PERCH_SOLVED && run->next_level && !perch_run_emitted(run, PERCH_EVENT_WON)) {
        verdict = !solver->base.failed && perch_solver_go_through_exit(&solver->base)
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
    perch_run_begin_in(solver->base.run, visit->level);
    PerchLevelResult fresh = perch_solve_level(&solver->base, visit, (PerchExitChoice){0});
    if (known && fresh.verdict == PERCH_SOLVED && !known->lack &&
        (!solver->base.run->next_level || leads_on(solver, solver->base.run->next_level))) {
        known->depends_on_carry = true;
        known->verdict = solution->verdict = PERCH_UNKNOWN;
        perch_level_result_free(&fresh);
    } else if (known) {
        perch_level_result_free(known);
        *known = fresh;
    } else {
        PERCH_LIST_ADD(solution->levels, NULL, fresh);
    }
}

bool perch_tour_has_quest(const PerchTour *tour, const PerchGame *game) {
    bool carries = false;
    bool has_quest = false;
    for (int i = 0; i < game->carry.count; i++) {
        carries |= perch_field_is_thing(&game->carry.items[i]);
    }
    for (int i = 0; i < tour->count && (!i || tour->items[i].from); i++) { // Up to a level select.
        has_quest |= tour->items[i].level->has_quest;
    }
    return carries && has_quest;
}

// Whether an exit leads to a level that the tour came to no later than to its own.
static bool has_way_back(const Solver *solver) {
    PerchLevels *levels = solver->base.run->setup.levels;
    for (int i = 0; i < solver->tour.count; i++) {
        const PerchLevel *level = solver->tour.items[i].level;
        for (const PerchLevelExit *exit = level->exits; exit; exit = exit->next) {
            const PerchLevel *next =
                exit->found ? perch_levels_follow(levels, level, exit->path, &(PerchError){0})
                            : NULL;
            for (int earlier = 0; earlier <= i; earlier++) {
                if (solver->tour.items[earlier].level == next) {
                    return true;
                }
            }
        }
    }
    return false;
}

// Each level has a short turn first, so that one which takes all the time leaves the others known.
static void glance_at_all(Solver *solver) {
    PerchRun *run = solver->base.run;
    solver->base.most_effort = GLANCE;
    for (int i = 0; i < solver->tour.count && !solver->base.failed; i++) {
        PerchVisit visit = solver->tour.items[i];
        perch_run_begin_in(run, visit.level);
        PerchLevelResult result = i ? perch_solve_level(&solver->base, &visit, (PerchExitChoice){0})
                                    : (PerchLevelResult){0};
        if (result.verdict == PERCH_SOLVED) {
            PERCH_LIST_ADD(solver->glanced.levels, NULL, result);
        } else {
            perch_level_result_free(&result);
        }
    }
    solver->base.most_effort = 0;
    perch_run_begin_in(run, solver->tour.items[0].level);
}

static void solve_game(Solver *solver, PerchSolution *solution) {
    PerchRun *run = solver->base.run;
    solver->base.failed = !perch_tour_open(&solver->tour, run, solver->base.error);
    glance_at_all(solver);
    solver->has_turned_back = !solver->base.failed &&
                              perch_tour_has_quest(&solver->tour, run->game) &&
                              has_way_back(solver) && perch_solve_quest(&solver->base, solution);
    solution->verdict =
        solver->has_turned_back ? PERCH_SOLVED : solve_to_the_end(solver, NULL, solution);
    solution->played = solution->levels.count;
    solution->is_won = solution->verdict == PERCH_SOLVED;
    for (int i = 0; i < solver->tour.count && !solver->base.failed; i++) {
        PerchVisit visit = solver->tour.items[i];
        solver->base.failed =
            !perch_tour_extend(&solver->tour, run->setup.levels, visit.level, solver->base.error);
        solve_afresh(solver, &visit, solution);
    }
    bool may_need_more = solver->has_turned_back && perch_tour_has_quest(&solver->tour, run->game);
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
    Solver solver = {{run, solving, error}};
    *solution = (PerchSolution){.played = 1};
    if (solving->all) {
        solve_game(&solver, solution);
    } else {
        PerchLevelResult result = perch_solve_level(&solver.base, NULL, (PerchExitChoice){0});
        PERCH_LIST_ADD(solution->levels, NULL, result);
        solution->verdict = result.verdict;
        solution->is_won = result.verdict == PERCH_SOLVED;
    }
    free(solver.tried.items);
    perch_solution_free(&solver.glanced);
    return !solver.base.failed;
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
        unsigned later = left ? tick(session, run->input.of[0].held, 0) : 0;
        harmed |= level + 1 < solution->played ? later : 0;
    }
    bool there = run->game->bots.point && perch_probe_sight(run).score >= (float)solving->goal;
    return (there || perch_run_emitted(run, PERCH_EVENT_WON) || (left && !solving->all)) &&
           !(harmed && solving->no_damage);
}
