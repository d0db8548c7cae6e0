#include "bots/planner.h"

#include "run/snapshot.h"

#include <stdlib.h>
#include <string.h>

// How many changes it tries each time that it thinks, and how many more to get out of a plan that
// is poor. After each round of those it starts from nothing.
enum { POLISH = 12, RESCUE = 40, FRESH_STARTS = 2, SIGHT_MS = 2000 };

// A plan, and how good it is.
typedef struct Draft {
    PerchPlan plan;
    PerchOutlook outlook;
} Draft;

bool perch_planner_begin(PerchPlanner *planner) {
    size_t size = perch_snapshot_size(planner->probe.run);
    if (size > planner->mark_size) {
        free(planner->marks);
        planner->marks = malloc((PERCH_MOST_MARKS + 1) * size);
        planner->mark_size = planner->marks ? size : 0;
    }
    if (planner->probe.run->game->bots.gates && planner->probe.run->game->bots.arc) {
        planner->chances = planner->chances ? planner->chances : malloc(sizeof *planner->chances);
        if (!planner->chances) {
            return false;
        }
        perch_chances_begin(planner->chances, planner->probe.run, planner->error_ticks,
                            planner->gap, planner->reaction);
    }
    planner->plan.count = planner->move_count = planner->waypoint = 0;
    planner->held = 0;
    planner->last_press = -planner->gap;
    return planner->marks;
}

void perch_planner_free(PerchPlanner *planner) {
    free(planner->marks);
    free(planner->chances);
}

// Doing nothing is a move of its own only where others hold something down.
static void learn_moves(PerchPlanner *planner) {
    bool holds = false;
    perch_probe_moves(&planner->probe);
    for (int i = 0; i < planner->probe.move_count; i++) {
        holds = holds || planner->probe.moves[i].held;
    }
    for (int i = 0; i < planner->probe.move_count; i++) {
        PerchMove move = planner->probe.moves[i];
        int known = 0;
        while (known < planner->move_count && (planner->moves[known].held != move.held ||
                                               planner->moves[known].pressed != move.pressed)) {
            known++;
        }
        if (known == planner->move_count && known < PERCH_MAX_MOVES && (holds || move.pressed)) {
            planner->moves[planner->move_count++] = move;
        }
    }
}

static int count_settled(const PerchPlanner *planner, const PerchPlan *plan) {
    int count = 0;
    while (count < plan->count && plan->beats[count].tick < planner->first_tick) {
        count++;
    }
    return count;
}

static bool is_playable(const PerchPlanner *planner, const PerchPlan *plan, int settled) {
    int last = settled ? plan->beats[settled - 1].tick : planner->last_press;
    for (int i = settled; i < plan->count; last = plan->beats[i++].tick) {
        if (plan->beats[i].tick < perch_int_max(last + planner->gap, planner->first_tick)) {
            return false;
        }
    }
    return true;
}

static PerchBeat any_beat(PerchPlanner *planner, int tick) {
    PerchMove move = planner->moves[perch_random_int(&planner->random, 0, planner->move_count - 1)];
    return (PerchBeat){tick, move.held, move.pressed};
}

static int any_shift(PerchRandom *random) {
    static const int SHIFTS[] = {1, -1, 1, -1, 2, -2, 3, -3, 5, -5, 9, -9};
    return SHIFTS[perch_random_int(random, 0, 11)];
}

// A beat where it may help: for a plan that loses, often just before that. Later ones make room.
static int add_beat(PerchPlanner *planner, PerchPlan *plan, int end, int settled) {
    int last = end ? end : planner->last_tick;
    int first = end && perch_random_int(&planner->random, 0, 1) ? last - 24 : 0;
    int tick = perch_random_int(
        &planner->random, perch_int_min(perch_int_max(first, planner->first_tick), last), last);
    int at = plan->count;
    if (at == PERCH_MOST_BEATS) {
        return 0;
    }
    for (plan->count++; at > settled && plan->beats[at - 1].tick >= tick; at--) {
        plan->beats[at] = plan->beats[at - 1];
    }
    plan->beats[at] = any_beat(planner, tick);
    for (at++; at < plan->count; at++) {
        plan->beats[at].tick =
            perch_int_max(plan->beats[at].tick, plan->beats[at - 1].tick + planner->gap);
    }
    return tick;
}

// Makes one small change, and returns the first tick that it touches; 0 if there is none.
static int vary(PerchPlanner *planner, PerchPlan *plan, int end, int settled) {
    PerchRandom *random = &planner->random;
    int relevant = plan->count;
    while (relevant > settled &&
           plan->beats[relevant - 1].tick > (end ? end : planner->last_tick)) {
        relevant--;
    }
    int kind = perch_random_int(random, end ? -3 : -1, planner->move_count > 1 ? 11 : 8);
    if (kind < 0 || relevant == settled) {
        return add_beat(planner, plan, end, settled);
    }
    int at = perch_random_int(random, settled, relevant - 1);
    int tick = plan->beats[at].tick;
    int shift = any_shift(random);
    if (kind == 0) {
        memmove(&plan->beats[at], &plan->beats[at + 1],
                (size_t)(--plan->count - at) * sizeof(PerchBeat));
        return tick;
    }
    if (kind > 8) {
        plan->beats[at] = any_beat(planner, tick);
        return tick;
    }
    // One beat, or all from it on. Or two: an earlier flap is made up for by a later second one.
    plan->beats[at].tick += shift;
    for (int i = at + 1; kind >= 7 && i < plan->count; i++) {
        plan->beats[i].tick += shift;
    }
    if ((kind == 5 || kind == 6) && at + 1 < plan->count) {
        plan->beats[at + 1].tick += any_shift(random);
    }
    return perch_int_min(tick, tick + shift);
}

static void improve(PerchPlanner *planner, Draft *draft, int tries) {
    int settled = count_settled(planner, &draft->plan);
    for (int polish = POLISH, idle = 0; tries > 0 && polish > 0 && idle < 50; idle++) {
        PerchPlan plan = draft->plan;
        int from = vary(planner, &plan, draft->outlook.end, settled);
        if (!from || !is_playable(planner, &plan, settled)) {
            continue;
        }
        idle = 0;
        *(draft->outlook.is_poor ? &tries : &polish) -= 1;
        if (perch_foresight_try(planner, &plan, from, false).cost < draft->outlook.cost) {
            *draft = (Draft){plan, perch_foresight_try(planner, &plan, from, true)};
        }
    }
}

static Draft draft_of(PerchPlanner *planner, PerchPlan plan) {
    return (Draft){plan, perch_foresight_try(planner, &plan, 0, true)};
}

// The next press goes into the middle of the time in which it works.
static void centre_next_beat(PerchPlanner *planner, Draft *draft) {
    const double noticeable = 500;
    int at = count_settled(planner, &draft->plan);
    int ends[2] = {0, 0};
    if (at == draft->plan.count ||
        draft->plan.beats[at].tick >= planner->first_tick + PERCH_MARK_TICKS) {
        return;
    }
    perch_foresight_try(planner, &draft->plan, 0, true);
    for (int side = 0; side < 2; side++) {
        for (PerchPlan plan = draft->plan; abs(ends[side]) < 8; ends[side] += side ? 2 : -2) {
            plan.beats[at].tick += side ? 2 : -2;
            // What would come too soon to plan can still happen by mistake, so it does not narrow
            // the window.
            if (is_playable(planner, &plan, at) &&
                perch_foresight_try(planner, &plan, 0, false).cost >
                    draft->outlook.cost + noticeable) {
                break;
            }
        }
    }
    PerchPlan centred = draft->plan;
    centred.beats[at].tick += (ends[0] + ends[1]) / 2;
    draft->plan = is_playable(planner, &centred, at) ? centred : draft->plan;
}

static void think_by_trial(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    planner->last_tick =
        perch_int_min(run->tick + perch_ticks_in(run, SIGHT_MS),
                      planner->first_tick + (PERCH_MOST_MARKS - 1) * PERCH_MARK_TICKS - 1);
    if (planner->last_tick <= planner->first_tick || !perch_foresight_begin(planner)) {
        return;
    }
    Draft best = draft_of(planner, planner->plan);
    improve(planner, &best, RESCUE);
    for (int start = 0; best.outlook.is_poor && start < FRESH_STARTS; start++) {
        PerchPlan bare = planner->plan;
        bare.count = count_settled(planner, &bare);
        Draft fresh = draft_of(planner, bare);
        improve(planner, &fresh, RESCUE);
        best = fresh.outlook.cost < best.outlook.cost ? fresh : best;
    }
    centre_next_beat(planner, &best);
    planner->plan = best.plan;
}

// Follows the presses that are settled as they are meant, and adds the best ones after them, until
// the plan reaches past the next time that it thinks.
static void think_by_chances(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    PerchPlan *plan = &planner->plan;
    int enough = planner->first_tick + perch_ticks_in(run, PERCH_THINK_EVERY_MS) + 8;
    int last = planner->last_press;
    perch_chances_look(planner->chances, &planner->probe);
    plan->count = count_settled(planner, plan);
    for (int next = 0; next < PERCH_MOST_BEATS; last = plan->beats[next++].tick) {
        if (next == plan->count) {
            int earliest = perch_int_max(planner->first_tick, last + planner->gap);
            int tick = 0;
            if (earliest <= enough) {
                perch_snapshot_take(run, planner->marks);
                tick = perch_chances_best_press(planner->chances, run, earliest);
                perch_snapshot_restore(run, planner->marks);
            }
            if (!tick || tick > enough) {
                return;
            }
            plan->beats[plan->count++] = (PerchBeat){tick, 0, planner->moves[0].pressed};
        }
        for (bool pressed = false; !pressed;) {
            pressed = run->tick + 1 >= plan->beats[next].tick;
            if (perch_probe_step(run, 0, pressed ? plan->beats[next].pressed : 0) &
                PERCH_SAW_LOST) {
                return;
            }
        }
    }
}

void perch_planner_think(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    char *present = planner->marks + PERCH_MOST_MARKS * planner->mark_size;
    learn_moves(planner);
    planner->first_tick =
        run->tick + 1 + (run->tick ? planner->reaction : 0); // It starts when it likes.
    if (planner->move_count) {
        perch_snapshot_take(run, present);
        (planner->chances ? think_by_chances : think_by_trial)(planner);
        perch_snapshot_restore(run, present);
    }
}
