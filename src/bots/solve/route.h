// Looking for a route through one level, which `survey` does too.
#pragma once

#include "bots/goals.h"
#include "bots/pursuit.h"

typedef struct PerchRouteSearch {
    PerchPursuit pursuit; // Its `best` ends as the node at the goal, or else the one nearest to it.
    const PerchGoals *goals;
    bool no_damage;
    // Either may be NULL. The first hears of every arrival, and says if it is known to lead to a
    // goal.
    bool (*overhear)(void *user, PerchSearch *search, PerchArrival *arrival);
    bool (*takes_exit)(void *user, PerchSearch *search, PerchArrival *arrival);
    void *user;

    float least; // The best's distance.
    float best_score;
} PerchRouteSearch;

// The pursuit needs its tree, its resolutions and any limits. It begins at the root.
PerchVerdict perch_route_search(PerchRouteSearch *route);
// Which hook would have helped a search that gave up, as a sentence; or NULL.
const char *perch_route_advice(const PerchGame *game, bool told_time);
