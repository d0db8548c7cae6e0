// From searches of one level at one resolution to an answer: finer tries, and from level to level.
#include "base/memory.h"
#include "bots/search.h"
#include "level/levels.h"
#include "run/snapshot.h"

#include <string.h>

typedef struct Solver {
    PerchRun *run;
    const PerchSolving *solving;
    PerchSolution *solution;
    PerchError *error;
    bool failed;
    PerchBytes barred; // Of pointers to levels that are on the route, or have been given up.
} Solver;

static void free_result(PerchLevelResult *result) {
    perch_bytes_free(&result->route);
    perch_bytes_free(&result->spots);
    perch_bytes_free(&result->trail);
    free(result->items);
    *result = (PerchLevelResult){0};
}

void perch_solution_free(PerchSolution *solution) {
    for (int i = 0; i < solution->level_count; i++) {
        free_result(&solution->levels[i]);
    }
    free(solution->levels);
    *solution = (PerchSolution){0};
}

static void list_items(PerchRun *run, PerchLevelResult *result) {
    if (!run->level || !run->game->bots.is_item) {
        return;
    }
    result->items = perch_allocate((size_t)run->level->def.origin_count, sizeof *result->items);
    run->phase = PERCH_PHASE_BOT;
    PERCH_EACH_ENTITY(entity, &run->world) {
        int origin = perch_entity_origin(&run->world, entity);
        if (origin >= 0 && run->game->bots.is_item(run, entity)) {
            result->items[result->item_count++] =
                (PerchItem){origin, perch_entity_object(&run->world, entity),
                            perch_entity_box(&run->world, entity)};
        }
    }
}

static bool is_barred(const Solver *solver, const PerchLevel *level) {
    for (size_t at = 0; at < solver->barred.size; at += sizeof(PerchLevel *)) {
        if (memcmp(solver->barred.data + at, &level, sizeof(PerchLevel *)) == 0) {
            return true;
        }
    }
    return false;
}

// The same by a path, which loads nothing.
static bool open_list_back(const Solver *solver, const char *path) {
    const PerchLevels *levels = solver->run->setup.levels;
    PerchPath real = perch_levels_resolve(levels, path);
    for (int i = 0; i < levels->count; i++) {
        if (strcmp(perch_levels_at(levels, i)->real_path, real.text) == 0) {
            return is_barred(solver, perch_levels_at(levels, i));
        }
    }
    return false;
}

// Through a whole game, an exit back to a level on the route leads nowhere.
static bool takes_exit(void *user, const char *name) {
    Solver *solver = user;
    const PerchLevel *next = solver->failed
                                 ? NULL
                                 : perch_levels_follow(solver->run->setup.levels,
                                                       solver->run->level, name, solver->error);
    solver->failed = !next;
    return !next || !is_barred(solver, next);
}

// Why no search could find a goal in the run's level, or NULL.
static const char *lack_of_goal(Solver *solver) {
    const PerchLevel *level = solver->run->level;
    if (perch_level_is_dead_end(level)) {
        return "the level has no exit or win";
    }
    if (!level || !level->has_no_win || !solver->solving->all) {
        return NULL;
    }
    for (const PerchLevelExit *exit = level->exits; exit; exit = exit->next) {
        if (!exit->found || !open_list_back(solver, exit->path)) {
            return NULL;
        }
    }
    return "the level has no win, and its exits only lead to levels that have been tried";
}

// Walks a result's route, for its length and its trail.
static void trace_route(PerchRun *run, PerchLevelResult *result) {
    const PerchMove *moves = (const PerchMove *)(const void *)result->route.data;
    result->end = perch_probe_sight(run).position;
    for (size_t i = 0; i < result->route.size / sizeof *moves; i++) {
        for (int tick = 0; tick < moves[i].ticks; tick++, result->ticks++) {
            perch_probe_step(run, moves[i].held, tick ? 0 : moves[i].pressed);
            result->end = perch_probe_sight(run).position;
            perch_bytes_append(&result->trail, &result->end, sizeof result->end);
        }
    }
}

// One resolution. False if a finer one could still add something.
static bool search_once(Solver *solver, const PerchSolving *solving, int halvings,
                        PerchLevelResult *result) {
    PerchSearch search = {
        solving, {solver->run, halvings}, result, solving->all ? takes_exit : NULL, solver};
    PerchWriter words;
    perch_writer_start(&words, NULL, NULL);
    perch_probe_describe(&search.probe, &words);
    perch_span_copy((PerchSpan){words.buffer, words.used}, result->resolution,
                    sizeof result->resolution);
    bool opened = perch_search_open(&search);
    search.solved = result->verdict == PERCH_SOLVED;
    if (!search.solved) {
        result->verdict = opened ? perch_search_for_goal(&search) : PERCH_UNKNOWN;
        result->route.size = 0;
        if (opened) {
            perch_search_route(&search, &result->route);
        }
    }
    bool wanted = (solving->items || solving->survey) && !solver->run->game->bots.point;
    result->items_verdict = !opened || result->verdict == PERCH_UNKNOWN ? PERCH_UNKNOWN
                            : wanted ? perch_search_for_items(&search, solving->survey)
                                     : PERCH_SOLVED;
    perch_search_close(&search);
    return result->verdict != PERCH_NO_ROUTE && result->items_verdict != PERCH_NO_ROUTE;
}

// Leaves the run at the end of the result's route.
static void solve_level(Solver *solver, const PerchSolving *solving, PerchLevelResult *result) {
    *result = (PerchLevelResult){solver->run->level};
    list_items(solver->run, result);
    result->lack = lack_of_goal(solver);
    bool searches = !result->lack || solving->items || solving->survey;
    for (int halvings = 0; searches && halvings <= solving->refinements; halvings++) {
        if (search_once(solver, solving, halvings, result)) {
            break;
        }
    }
    result->verdict = result->lack ? PERCH_NO_ROUTE : result->verdict;
    trace_route(solver->run, result);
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

// A better route through the levels before might have arrived with more health, say. So it is "no"
// only if the level has no route from a fresh start either.
static void try_afresh(Solver *solver, PerchLevelResult *result) {
    PerchSolving plain = *solver->solving;
    PerchLevelResult fresh;
    plain.items = plain.survey = false;
    perch_run_enter(solver->run, result->level, NULL);
    solve_level(solver, &plain, &fresh);
    result->depends_on_carry = fresh.verdict == PERCH_SOLVED;
    result->verdict = fresh.verdict == PERCH_NO_ROUTE ? PERCH_NO_ROUTE : PERCH_UNKNOWN;
    free_result(&fresh);
}

static PerchVerdict solve_from(Solver *solver, int depth);

// The level at `depth` has been solved, but what lies behind that exit has no route.
static PerchVerdict try_other_exits(Solver *solver, int depth, const void *start) {
    PerchSolution *solution = solver->solution;
    PerchSolution other = {.levels =
                               perch_allocate(PERCH_MOST_SOLVED_LEVELS, sizeof *other.levels)};
    perch_snapshot_restore(solver->run, start);
    solver->solution = &other;
    PerchVerdict verdict = solve_from(solver, depth);
    solver->solution = solution;
    if (verdict != PERCH_NO_ROUTE) { // Else the first dead end stays, to be reported.
        for (int i = depth; i < PERCH_MOST_SOLVED_LEVELS; i++) {
            PerchLevelResult older = solution->levels[i];
            solution->levels[i] = other.levels[i];
            other.levels[i] = older;
        }
        solution->level_count = other.level_count;
    }
    other.level_count = PERCH_MOST_SOLVED_LEVELS;
    perch_solution_free(&other);
    return verdict;
}

static PerchVerdict solve_from(Solver *solver, int depth) {
    PerchRun *run = solver->run;
    PerchLevelResult *result = &solver->solution->levels[depth];
    void *start = perch_allocate(1, perch_snapshot_size(run));
    perch_bytes_append(&solver->barred, &run->level, sizeof(PerchLevel *));
    perch_snapshot_take(run, start);
    solve_level(solver, solver->solving, result);
    solver->solution->level_count = depth + 1;
    if (depth && result->verdict == PERCH_NO_ROUTE) {
        try_afresh(solver, result);
    }
    PerchVerdict verdict = result->verdict;
    if (verdict == PERCH_SOLVED && solver->solving->all && run->next_level &&
        !perch_run_emitted(run, PERCH_EVENT_WON)) {
        verdict = depth + 1 < PERCH_MOST_SOLVED_LEVELS && !solver->failed && go_through_exit(solver)
                      ? solve_from(solver, depth + 1)
                      : PERCH_UNKNOWN;
        verdict = verdict == PERCH_NO_ROUTE ? try_other_exits(solver, depth, start) : verdict;
    }
    free(start);
    return verdict;
}

bool perch_solve(PerchRun *run, const PerchSolving *solving, PerchSolution *solution,
                 PerchError *error) {
    Solver solver = {run, solving, solution, error};
    *solution = (PerchSolution){
        .levels = perch_allocate(PERCH_MOST_SOLVED_LEVELS, sizeof *solution->levels)};
    solution->verdict = solve_from(&solver, 0);
    perch_bytes_free(&solver.barred);
    return !solver.failed;
}

static void tick(PerchSession *session, uint32_t held, uint32_t pressed, bool *harmed) {
    PerchInput input = perch_probe_input(session->run, held, pressed);
    perch_session_tick(session, &input);
    *harmed = *harmed || perch_run_emitted(session->run, PERCH_EVENT_HURT);
}

bool perch_solution_play(const PerchSolution *solution, const PerchSolving *solving,
                         PerchSession *session) {
    PerchRun *run = session->run;
    bool harmed = false;
    bool left = false;
    for (int level = 0; level < solution->level_count; level++) {
        const PerchBytes *route = &solution->levels[level].route;
        const PerchMove *moves = (const PerchMove *)(const void *)route->data;
        for (size_t i = 0; i < route->size / sizeof *moves; i++) {
            for (int done = 0; done < moves[i].ticks; done++) {
                tick(session, moves[i].held, done ? 0 : moves[i].pressed, &harmed);
            }
        }
        // One tick more shows the next level, if that can be had.
        left = run->next_level && !perch_run_emitted(run, PERCH_EVENT_WON);
        if (left) {
            bool later = false;
            tick(session, run->input.held, 0, level + 1 < solution->level_count ? &harmed : &later);
        }
    }
    bool there = run->game->bots.point && perch_probe_sight(run).score >= (float)solving->goal;
    return (there || perch_run_emitted(run, PERCH_EVENT_WON) || (left && !solving->all)) &&
           !(harmed && solving->no_damage);
}
