#include "bots/planner.h"

#include "run/snapshot.h"

#include <math.h>

// Any loss is worse than any narrow escape, and a later one leaves more time to find a way out.
static const double LOSS = 1e9, HURT = 2000;
static const double EFFORT = 6;   // Of a press.
static const double HEADWAY = 60; // The least progress along the guide that is not being stuck.

static char *mark_at(const PerchPlanner *planner, int index) {
    return planner->marks + (size_t)index * planner->mark_size;
}

// To the end of the guide, by the best place to rejoin it.
static float remaining_by_guide(const PerchPlanner *planner, int first, int last, int *waypoint) {
    PerchVec2 position = perch_probe_sight(planner->probe.run).position;
    float least = INFINITY;
    last = perch_int_min(last, planner->guide.count - 1);
    for (int i = last; i >= perch_int_max(first, 0); i -= 3) {
        PerchVec2 point = planner->guide.points[i];
        float cost = 3 * (fabsf(point.x - position.x) + 2 * fabsf(point.y - position.y)) +
                     2 * (float)(planner->guide.count - i);
        *waypoint = cost < least ? i : *waypoint;
        least = perch_min(least, cost);
    }
    return least;
}

float perch_planner_remaining(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    if (run->game->bots.point || !(planner->guide.count || run->game->bots.distance)) {
        return -perch_probe_sight(run).score;
    }
    return planner->guide.count
               ? remaining_by_guide(planner, 0, planner->waypoint + 120, &planner->waypoint)
               : perch_probe_ask(run, run->game->bots.distance, 0);
}

static double remaining_at_mark(const PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    int unused = 0;
    return planner->guide.count       ? remaining_by_guide(planner, planner->waypoint - 150,
                                                           planner->waypoint + 330, &unused)
           : run->game->bots.distance ? perch_probe_ask(run, run->game->bots.distance, 0)
                                      : -perch_probe_sight(run).score;
}

// One tick of a plan. A beat that is overdue comes at once.
static inline unsigned play(PerchRun *run, const PerchPlan *plan, int *next, uint32_t *held) {
    uint32_t pressed = 0;
    if (*next < plan->count && plan->beats[*next].tick <= run->tick + 1) {
        *held = plan->beats[*next].held;
        pressed = plan->beats[(*next)++].pressed;
    }
    return perch_probe_step(run, *held, pressed);
}

bool perch_foresight_begin(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    uint32_t held = planner->held;
    for (int next = 0; run->tick + 1 < planner->first_tick;) {
        if (play(run, &planner->plan, &next, &held) &
            (PERCH_SAW_LOST | PERCH_SAW_WON | PERCH_SAW_LEVEL)) {
            return false;
        }
    }
    perch_snapshot_take(run, mark_at(planner, 0));
    planner->remaining = remaining_at_mark(planner);
    planner->marked[0] = (struct PerchMark){0, held};
    planner->mark_count = 1;
    return true;
}

PerchOutlook perch_foresight_try(PerchPlanner *planner, const PerchPlan *plan, int from,
                                 bool keep) {
    PerchRun *run = planner->probe.run;
    int mark = perch_int_min(perch_int_max(from - planner->first_tick, 0) / PERCH_MARK_TICKS,
                             planner->mark_count - 1);
    double effort = plan->count * EFFORT;
    double cost = planner->marked[mark].cost;
    uint32_t held = planner->marked[mark].held;
    int next = 0;
    perch_snapshot_restore(run, mark_at(planner, mark));
    while (next < plan->count && plan->beats[next].tick <= run->tick) {
        next++;
    }
    for (int left = PERCH_MARK_TICKS; run->tick < planner->last_tick;) {
        planner->mark_count = keep ? mark + 1 : planner->mark_count;
        unsigned seen = play(run, plan, &next, &held);
        if (seen & PERCH_SAW_LOST) {
            return (PerchOutlook){LOSS * (1 + planner->last_tick - run->tick) + cost + effort,
                                  run->tick, true};
        }
        if (seen & (PERCH_SAW_WON | PERCH_SAW_LEVEL)) {
            return (PerchOutlook){effort + run->tick - LOSS};
        }
        cost += seen & PERCH_SAW_HURT ? HURT : 0;
        if (--left == 0) {
            left = PERCH_MARK_TICKS;
            cost += remaining_at_mark(planner) / 4;
            if (keep) {
                perch_snapshot_take(run, mark_at(planner, ++mark));
                planner->marked[mark] = (struct PerchMark){cost, held};
            }
        }
    }
    double remaining = remaining_at_mark(planner);
    return (PerchOutlook){cost + effort + 2 * remaining, 0,
                          planner->guide.count && remaining > planner->remaining - HEADWAY};
}
