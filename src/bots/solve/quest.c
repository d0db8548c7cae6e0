// A game in which one fetches things and comes back. A stop is a level as it is entered with some
// things. From each stop, a level's search looks for an exit to any new stop, and the stop that has
// the most goes first. One that finds none waits, and later tries for longer. It can only say yes.
#include "bots/solve/solver.h"

#include "base/memory.h"
#include "level/levels.h"
#include "run/carry.h"
#include "run/snapshot.h"

#include <string.h>

enum { FIRST_EFFORT = 10000000, MOST_STOPS = 4096, IDLE_MS = 2500 };

typedef struct Stop {
    void *snapshot;
    int parent;
    PerchLevelResult way; // From the parent.
    int things, failures;
    bool is_spent;
} Stop;

typedef struct Quest {
    PerchSolver *solver;
    PERCH_LIST_OF(Stop) stops;
    PerchKeySet known;
    PerchMemoryBudget budget;
    bool is_clock[PERCH_MAX_FIELDS];
} Quest;

bool perch_field_is_thing(const PerchField *field) {
    return !field->keep_highest && !field->rank && !field->is_shown_only &&
           strcmp(field->name, "health") != 0 && strcmp(field->name, "score") != 0;
}

// What changes while nobody plays would make every stop a new one.
static void find_clocks(Quest *quest, PerchRun *run) {
    void *before = perch_carry_new(run->game);
    perch_probe_step(run, 0, 0);
    perch_carry_copy(run->game->carry, before, run->state);
    for (int i = perch_ticks_in(run, IDLE_MS); i > 0 && !run->next_level; i--) {
        perch_probe_step(run, 0, 0);
    }
    PERCH_EACH_CARRIED(value, run->game->carry) {
        quest->is_clock[value.field - run->game->carry.items] |=
            !value.field->holds_level_changes && !perch_carried_equal(value, run->state, before);
    }
    free(before);
}

// A mask or a word is taken exactly. So is a small count; a large one, or a place, only roughly.
static uint64_t gist_of(PerchCarried value, const void *state) {
    double number = perch_carried_number(value, state);
    uint64_t gist = 0;
    if (value.field->type == PERCH_TYPE_TEXT) {
        for (size_t i = 0; i < value.size; i++) {
            gist = perch_key_mix(gist, ((const uint8_t *)state)[value.offset + i]);
        }
        return gist;
    }
    if (value.field->type != PERCH_TYPE_INT && value.field->type != PERCH_TYPE_FLOAT) {
        return (uint64_t)(int64_t)number;
    }
    int whole = perch_round((float)number);
    for (; whole > 64 || whole < -64; whole /= 2) {
        gist += 1024;
    }
    return gist + (uint64_t)(whole + 64);
}

// Of the stop that a run is about to come to, or is at.
static uint64_t key_of(const Quest *quest, const PerchRun *run, int *things) {
    PerchFields carry = run->game->carry;
    const PerchLevel *level =
        run->next_level ? perch_levels_follow(quest->solver->run->setup.levels, run->level,
                                              run->next_level, &(PerchError){0})
                        : run->level;
    uint64_t key = perch_key_mix(1, level ? (uint64_t)level->index : UINT64_MAX);
    *things = 0;
    PERCH_EACH_CARRIED(value, carry) {
        if (perch_field_is_thing(value.field) && !quest->is_clock[value.field - carry.items]) {
            key = perch_key_mix(key, gist_of(value, run->state));
            *things += !perch_carried_equal(value, run->state, NULL);
        }
    }
    return key;
}

static bool leads_to_new_stop(void *user, PerchSearch *search, PerchArrival *arrival) {
    const Quest *quest = user;
    int things;
    const PerchRun *run = perch_state_tree_visit(search->tree, perch_search_keep(search, arrival));
    return !perch_key_set_covers(&quest->known, key_of(quest, run, &things));
}

static void add_stop(Quest *quest, int parent, PerchLevelResult way) {
    PerchRun *run = quest->solver->run;
    Stop stop = {NULL, parent, way};
    perch_key_set_cover(&quest->known, key_of(quest, run, &stop.things), &quest->budget);
    stop.is_spent = run->next_level && !perch_solver_go_through_exit(quest->solver);
    stop.snapshot = perch_allocate(1, perch_snapshot_size(run));
    perch_snapshot_take(run, stop.snapshot);
    quest->budget.used += perch_snapshot_size(run);
    PERCH_LIST_ADD(quest->stops, NULL, stop);
}

// -1 if none is left.
static int next_stop(const Quest *quest) {
    int best = -1;
    for (int i = 0; i < quest->stops.count; i++) {
        const Stop *stop = &quest->stops.items[i];
        const Stop *rival = best < 0 ? NULL : &quest->stops.items[best];
        if (!stop->is_spent &&
            (!rival || stop->failures < rival->failures ||
             (stop->failures == rival->failures && stop->things >= rival->things))) {
            best = i;
        }
    }
    return best;
}

static void hand_over_route(Quest *quest, int last, PerchSolution *solution) {
    if (last > 0) {
        Stop *stop = &quest->stops.items[last];
        hand_over_route(quest, stop->parent, solution);
        PERCH_LIST_ADD(solution->levels, NULL, stop->way);
        stop->way = (PerchLevelResult){0};
    }
}

// Returns whether it has come to the win.
static bool go_on_from(Quest *quest, int index, PerchSolution *solution) {
    PerchSolver *solver = quest->solver;
    Stop *stop = &quest->stops.items[index];
    perch_snapshot_restore(solver->run, stop->snapshot);
    solver->most_effort = (long long)FIRST_EFFORT << 2 * perch_int_min(stop->failures, 12);
    PerchLevelResult way = perch_solve_level(solver, &(PerchVisit){solver->run->level},
                                             (PerchExitChoice){leads_to_new_stop, quest});
    if (way.verdict != PERCH_SOLVED) {
        stop->failures++;
        stop->is_spent = way.verdict == PERCH_NO_ROUTE || way.out_of_memory;
        perch_level_result_free(&way);
        return false;
    }
    if (solver->run->next_level && !perch_run_emitted(solver->run, PERCH_EVENT_WON)) {
        add_stop(quest, index, way);
        return false;
    }
    hand_over_route(quest, index, solution);
    PERCH_LIST_ADD(solution->levels, NULL, way);
    return true;
}

bool perch_solve_quest(PerchSolver *solver, PerchSolution *solution) {
    const PerchAllowance *allowance = &solver->solving->allowance;
    PerchRun *run = solver->run;
    const PerchLevel *first = run->level;
    Quest quest = {solver, .budget = {.most = allowance->memory}};
    find_clocks(&quest, run);
    perch_run_begin_in(run, first);
    add_stop(&quest, 0, (PerchLevelResult){0});
    bool is_won = false;
    for (int next; !is_won && !solver->failed && quest.stops.count < MOST_STOPS &&
                   quest.budget.used < allowance->memory / 4 && (next = next_stop(&quest)) >= 0 &&
                   allowance->go_on(allowance->user, first->name, "going from level to level",
                                    quest.stops.count);) {
        is_won = go_on_from(&quest, next, solution);
    }
    for (int i = 0; i < quest.stops.count; i++) {
        free(quest.stops.items[i].snapshot);
        perch_level_result_free(&quest.stops.items[i].way);
    }
    free(quest.stops.items);
    perch_key_set_free(&quest.known, &quest.budget);
    solver->most_effort = 0;
    perch_run_begin_in(run, first);
    return is_won;
}
