// A route through one level, and what is to be said of it.
#include "bots/solve/solver.h"

#include <stdlib.h>

void perch_level_result_free(PerchLevelResult *result) {
    free(result->route.items);
    free(result->trail.items);
}

PerchLevelResult perch_solve_level(PerchSolver *solver, const PerchVisit *visit,
                                   PerchExitChoice choice) {
    PerchRun *run = solver->run;
    const PerchSolving *solving = solver->solving;
    PerchLevelResult result = {perch_goals_of(run, solving->goal, solving->named, visit),
                               PERCH_NO_ROUTE, .end = perch_probe_sight(run).position};
    result.lack = perch_goals_lack(&result.goals);
    result.lack = result.lack ? result.lack : choice.lack;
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
                               .takes_exit = choice.takes_exit,
                               .user = choice.user};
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
bool perch_solver_go_through_exit(PerchSolver *solver) {
    PerchRun *run = solver->run;
    perch_probe_step(run, run->input.of[0].held, 0);
    *solver->error = run->failed ? run->failure : *solver->error;
    solver->failed = solver->failed || run->failed;
    return !solver->failed;
}
