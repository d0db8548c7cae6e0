#include "bots/solve/route.h"

#include <math.h>

// With nothing to go by, the oldest state goes first, which finds the shortest route. After so many
// that is out of reach, and the search spreads out instead.
enum { MOST_STATES_IN_ORDER = 300000 };

static const float RETRY_PENALTY = 2000; // A route without one is better.

static bool is_goal(const PerchRouteSearch *route, PerchSearch *search, PerchArrival *arrival) {
    const PerchGame *game = perch_state_tree_run(search->tree)->game;
    if (game->bots.point && !(arrival->seen & PERCH_SAW_LOST) &&
        arrival->view.score >= (float)route->goals->score) {
        return true;
    }
    return perch_goals_are_met(route->goals, arrival->seen, arrival->exit) &&
           (arrival->seen & PERCH_SAW_WON || !route->takes_exit ||
            route->takes_exit(route->user, search, arrival));
}

static bool arrive(PerchSearch *search, PerchArrival *arrival) {
    PerchRouteSearch *route = search->user;
    const PerchGame *game = perch_state_tree_run(search->tree)->game;
    bool is_known = route->overhear && route->overhear(route->user, search, arrival);
    if (search->is_done || (route->no_damage && arrival->seen & PERCH_SAW_HURT)) {
        return false;
    }
    if (!(arrival->seen & PERCH_SAW_LOST)) {
        route->best_score = perch_max(route->best_score, arrival->view.score);
    }
    for (int i = 0; i < route->goals->place_count; i++) {
        float way = perch_way_between(arrival->view.position, route->goals->places[i]);
        arrival->distance = i ? perch_min(arrival->distance, way) : way;
    }
    search->is_done = is_known || is_goal(route, search, arrival);
    if (search->is_done || (arrival->is_at_rest && arrival->distance < route->least - 0.5f)) {
        route->pursuit.best = perch_search_keep(search, arrival);
        route->least = arrival->distance;
    }
    if (game->bots.distance || game->bots.point) {
        arrival->priority = arrival->distance + (arrival->is_retry ? RETRY_PENALTY : 0);
    } else {
        arrival->priority = (float)arrival->tick;
        search->spreads = search->tree->states > MOST_STATES_IN_ORDER;
    }
    return !search->is_done;
}

PerchVerdict perch_route_search(PerchRouteSearch *route) {
    static const PerchSeed ROOT = {0};
    const PerchBots *bots = &perch_state_tree_run(route->pursuit.tree)->game->bots;
    route->pursuit.model = (PerchSearch){.arrive = arrive,
                                         .user = route,
                                         .spreads = !bots->point,
                                         .retries = true,
                                         .wants_places = route->overhear,
                                         .wants_distances = true};
    route->pursuit.seeds = &ROOT;
    route->pursuit.seed_count = 1;
    route->pursuit.doing = PERCH_WORDS("looking for a route");
    route->least = INFINITY;
    return perch_pursue(&route->pursuit);
}

const char *perch_route_advice(const PerchGame *game, bool told_time) {
    if (!game->bots.key) {
        return told_time
                   ? PERCH_WORDS(
                         "The game asks for the time, so no two moments count as one. A `key` "
                         "hook in .bots would say how much of it matters.")
                   : PERCH_WORDS(
                         "Every byte of the state tells two states apart. A `key` hook in .bots "
                         "would leave out counters and round the positions.");
    }
    if (!game->bots.moves) {
        return PERCH_WORDS(
            "Each action is tried in every tick. A `moves` hook in .bots would offer fewer and "
            "longer moves.");
    }
    return game->bots.distance || game->bots.point
               ? NULL
               : PERCH_WORDS(
                     "The search does not know where the goal is. A `distance` hook in .bots would "
                     "lead it there.");
}
