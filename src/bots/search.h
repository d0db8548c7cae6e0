// bots/ plays a game through its descriptor alone. probe.h is how a bot sees a run, and solve/ and
// playtest/ are the two bots.
//
// A best-first search of one level, in the real simulation, at one resolution.
//
// Nearness to the goal alone would try every state of a dead end before it turned back. So a state
// also waits for as long as its neighbourhood has had others before it, and the search spreads over
// the map first and into its details later. The order never drops a state.
#pragma once

#include "bots/probe.h"
#include "bots/solve/solve.h"
#include "bots/tables.h"

typedef struct PerchNodeOfRoute {
    uint32_t parent;
    PerchMove move;
} PerchNodeOfRoute;

typedef struct PerchSearch {
    const PerchSolving *solving;
    PerchProbe probe;
    PerchLevelResult *result; // Its items and reach are kept up to date.
    // Whether an exit counts as the goal, by the name that it gives. NULL takes any.
    bool (*takes_exit)(void *user, const char *name);
    void *user;

    PerchMemoryBudget budget;
    size_t size; // Of each of the three snapshots.
    char *root, *parent, *child;
    uint32_t *spare;
    PerchNodeOfRoute *nodes;
    size_t node_count, node_room;
    PerchKeySet seen, neighbourhoods, spots;
    PerchOpenList open_list;

    bool solved;
    uint32_t best; // The node at the goal, else the one nearest to it.
    float best_distance;
    bool items_changed;
} PerchSearch;

// Starts from the run as it is. Close it even if this is false, which means no memory.
bool perch_search_open(PerchSearch *search);
void perch_search_close(PerchSearch *search);
// These two end as solved, with no route once every state has been tried, or as unknown.
PerchVerdict perch_search_for_goal(PerchSearch *search);
// Goes on until every item has been reached, and for `survey`, until the map has been swept.
PerchVerdict perch_search_for_items(PerchSearch *search, bool survey);
// Appends the moves that lead to `best`.
void perch_search_route(const PerchSearch *search, PerchBytes *route);
