#include "bots/playtest/planner.h"

#include "base/memory.h"
#include "run/snapshot.h"

#include <stdlib.h>

// A plan with less than this left is made anew. A press is tried so far to each side.
enum { LEAST_SIGHT_MS = 600, WIDEST_MS = 140 };

void perch_planner_begin(PerchPlanner *planner) {
    const PerchBots *bots = &planner->probe.run->game->bots;
    size_t size = perch_snapshot_size(planner->probe.run);
    if (size > planner->snapshot_size) {
        planner->present = perch_reallocate(planner->present, 2 * size);
        planner->snapshot_size = size;
        if (!(bots->gates && bots->arc)) {
            perch_lookahead_reserve(planner);
        }
    }
    if (bots->gates && bots->arc) {
        planner->arcs = perch_reallocate(planner->arcs, sizeof *planner->arcs);
        perch_arc_planner_begin(planner->arcs, planner->probe.run, planner->error_ticks,
                                planner->gap, planner->reaction);
    }
    planner->goals.level =
        planner->probe.run->level; // One that is made in code changes with the seed.
    planner->plan = (PerchPlan){0};
    planner->waypoint = planner->centred = 0;
    planner->press = 0;
    planner->guide = planner->way;
    planner->held = 0;
    planner->last_press = -planner->gap;
}

void perch_planner_free(PerchPlanner *planner) {
    free(planner->present);
    free(planner->nodes);
    free(planner->states);
    free(planner->arcs);
    perch_solution_free(&planner->detour);
}

// Counted and not timed, so that every machine gets the same guide.
static bool is_within_effort(void *user, const char *level, const char *doing, long long states) {
    return states < 300000;
}

bool perch_guide_find(const PerchPlanner *planner, PerchSolution *solution, PerchGuide *guide,
                      PerchError *error) {
    PerchSolving solving = {.named = planner->goals.named,
                            .refinements = -1,
                            .allowance = {(size_t)96 << 20, 1, .go_on = is_within_effort}};
    bool ok = perch_solve(planner->probe.run, &solving, solution, error);
    *guide = (PerchGuide){0};
    if (ok && solution->verdict == PERCH_SOLVED) {
        const PerchPoints *trail = &solution->levels.items[0].trail;
        *guide = (PerchGuide){trail->items, trail->count};
    }
    return ok;
}

void perch_planner_reorient(PerchPlanner *planner) {
    PerchSolution solution = {0};
    PerchGuide guide;
    PerchError unused; // The old guide will have to do.
    perch_snapshot_take(planner->probe.run, planner->present);
    perch_guide_find(planner, &solution, &guide, &unused);
    perch_snapshot_restore(planner->probe.run, planner->present);
    perch_solution_free(guide.count ? &planner->detour : &solution);
    if (guide.count) {
        planner->detour = solution;
        planner->guide = guide;
        planner->waypoint = planner->plan.last_tick = 0;
    }
}

// The press that starts an arc is the first that the game has offered.
static void learn_press(PerchPlanner *planner) {
    perch_probe_moves(&planner->probe);
    for (int i = 0; i < planner->probe.move_count && !planner->press; i++) {
        planner->press = planner->probe.moves[i].pressed;
    }
}

static int count_settled(const PerchPlanner *planner, const PerchPlan *plan) {
    int count = 0;
    while (count < plan->count && plan->inputs[count].tick < planner->first_tick) {
        count++;
    }
    return count;
}

static bool holds_if_shifted(PerchPlanner *planner, int at, int shift) {
    PerchPlan plan = planner->plan;
    plan.inputs[at].tick += shift;
    for (int i = at + 1; i < plan.count; i++) {
        plan.inputs[i].tick = perch_int_max(plan.inputs[i].tick, plan.inputs[i - 1].tick + 1);
    }
    return perch_lookahead_holds(planner, &plan);
}

// Moves a press into the middle of the time in which it works, as far as the fingers allow.
static void centre_input(PerchPlanner *planner, int at) {
    PerchPlan *plan = &planner->plan;
    int widest = perch_ticks_in(planner->probe.run, WIDEST_MS);
    int step = perch_int_max(widest / 4, 1);
    int ends[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        int way = side ? step : -step;
        if (holds_if_shifted(planner, at, 4 * way)) { // Most presses have all the room they need.
            ends[side] = 4 * way;
        }
        while (abs(ends[side]) < 3 * step && holds_if_shifted(planner, at, ends[side] + way)) {
            ends[side] += way;
        }
    }
    int before = at ? plan->inputs[at - 1].tick : planner->last_press;
    int first = perch_int_max(planner->first_tick, before + planner->gap);
    int last = at + 1 < plan->count ? plan->inputs[at + 1].tick - planner->gap : INT32_MAX;
    int tick = plan->inputs[at].tick + (ends[0] + ends[1]) / 2;
    plan->inputs[at].tick = perch_int_max(perch_int_min(tick, last), first);
}

// Keeps the plan while it works, and centres each press just before it is settled.
static void think_by_search(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    PerchPlan *plan = &planner->plan;
    int settled = count_settled(planner, plan);
    int soon = planner->first_tick + perch_ticks_in(run, PERCH_THINK_EVERY_MS);
    if (plan->last_tick < planner->first_tick + perch_ticks_in(run, LEAST_SIGHT_MS) ||
        !perch_lookahead_holds(planner, plan)) {
        plan->count = settled;
        planner->centred = 0;
        perch_lookahead_search(planner);
    }
    for (int at = settled; at < plan->count && plan->inputs[at].tick < soon; at++) {
        if (plan->inputs[at].tick > planner->centred) {
            centre_input(planner, at);
            planner->centred = plan->inputs[at].tick;
        }
    }
}

// Follows the presses that are settled as they are meant, and adds the best ones after them, until
// the plan reaches past the next time that it thinks.
static void think_by_arcs(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    PerchPlan *plan = &planner->plan;
    int enough = planner->first_tick + perch_ticks_in(run, PERCH_THINK_EVERY_MS) + 8;
    int last = planner->last_press;
    perch_arc_planner_look(planner->arcs, &planner->probe);
    plan->count = count_settled(planner, plan);
    for (int next = 0; next < PERCH_MOST_INPUTS; last = plan->inputs[next++].tick) {
        if (next == plan->count) {
            int earliest = perch_int_max(planner->first_tick, last + planner->gap);
            int tick = 0;
            if (earliest <= enough) {
                perch_snapshot_take(run, planner->present + planner->snapshot_size);
                tick = perch_arc_planner_best_press(planner->arcs, run, earliest);
                perch_snapshot_restore(run, planner->present + planner->snapshot_size);
            }
            if (!tick || tick > enough) {
                return;
            }
            plan->inputs[plan->count++] = (PerchPlannedInput){tick, 0, planner->press};
        }
        for (bool pressed = false; !pressed;) {
            pressed = run->tick + 1 >= plan->inputs[next].tick;
            if (perch_probe_step(run, 0, pressed ? plan->inputs[next].pressed : 0) &
                PERCH_SAW_LOST) {
                return;
            }
        }
    }
}

void perch_planner_think(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    learn_press(planner);
    planner->first_tick =
        run->tick + 1 + (run->tick ? planner->reaction : 0); // It starts when it likes.
    if (planner->press || !planner->arcs) {
        perch_snapshot_take(run, planner->present);
        (planner->arcs ? think_by_arcs : think_by_search)(planner);
        perch_snapshot_restore(run, planner->present);
    }
}
