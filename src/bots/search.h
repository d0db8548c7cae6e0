// bots/ plays a game through its descriptor alone.
//   probe.h      how a bot sees a run
//   search.h     the one search, over a tree.h of states and on the cores of workers.h
//   pursuit.h    that search at one resolution after another
//   goals.h      what counts as finishing
//   solve/       whether a level can be finished
//   timing/      the way through it with the widest margins
//   survey/      what is wrong with it
//   playtest/    how hard it is
//   report/      the page and the picture for designers
//
// A best-first search of one level, in the real simulation, at one resolution. Its owner hears of
// every move that is tried, and says which to go on from and in what order.
//
// Nearness to a goal alone would try every state of a dead end before it turned back. So a state
// can also wait for as long as its neighbourhood has had others before it, and the search spreads
// over the map first and into its details later. The order never drops a state.
#pragma once

#include "bots/tree.h"

// What a move has come to.
typedef struct PerchArrival {
    int parent;
    PerchMove move;
    int node;      // -1 until it is kept.
    unsigned seen; // PERCH_SAW bits. A state with no moves has been lost.
    int tick;
    PerchBotView view;
    float distance; // If the search `wants_distances` and has not been there.
    uint64_t key, phase;
    uint64_t place; // At rest, its coarse key if the search `wants_places`. Else 0.
    bool is_at_rest;
    bool is_retry, at_new_checkpoint;
    bool is_steady;   // It has held one direction since it let go.
    bool is_launched; // Thrown upward with no press, as by a spring.
    int checkpoint;
    const char *exit; // With PERCH_SAW_LEVEL.
    // With PERCH_SAW_HURT: what dealt it, and how fast the hero was before the move.
    PerchBox harm;
    float speed;
    int *taken, taken_count, taken_room; // The origins of what was collected.
    int removed;                         // That of something else which is gone, or -1.
    const char *delta;

    // The owner may change these and `key`.
    int tag; // At first its parent's.
    float priority;
} PerchArrival;

typedef struct PerchSearch {
    PerchStateTree *tree;
    PerchResolution resolution;
    // Returns whether to go on from there.
    bool (*arrive)(struct PerchSearch *search, PerchArrival *arrival);
    void *user;
    bool spreads; // Crowded neighbourhoods wait.
    bool retries; // At each new checkpoint, a retry is a move.
    bool climbs;  // No ledge in reach of a plain jump is to be missed: see expand.c.
    bool wants_places, wants_distances;
    bool is_done; // The owner sets this to end it.
    // How many states it has tried since the owner last zeroed this. The more, the more it tries
    // side by side.
    int stalled;

    bool told_time; // See PerchWorld.
    PerchKeySet seen, crowds;
    PerchOpenList open;
} PerchSearch;

// Has it go on from a node, of which the owner hears as of a move of no ticks.
void perch_search_seed(PerchSearch *search, int node, int tag);
// Has it go on from where another search has come, unless it has been there.
void perch_search_adopt(PerchSearch *search, PerchArrival *arrival);
// Tries the moves of the next few states. False if it is done, has none left, or must stop.
bool perch_search_advance(PerchSearch *search, const char *doing);
void perch_search_close(PerchSearch *search);
// The arrival's node, which is added to the tree if need be.
int perch_search_keep(PerchSearch *search, PerchArrival *arrival);

// expand.c: the part that runs on the workers.

enum { PERCH_MOST_PARENTS = 128, PERCH_MOST_TAKEN = 8 * PERCH_MAX_EVENTS };

typedef struct PerchExpansion {
    PerchOpenNode parent;
    const char *start; // Its state, as a delta.
    bool is_seed;      // Only its own state is wanted.
    bool told_time;
    int count;
    PerchArrival arrivals[PERCH_MAX_MOVES + 1];
    int taken[PERCH_MOST_TAKEN], taken_count; // By all of them.
} PerchExpansion;

// The tree's room for PERCH_MOST_PARENTS of them.
PerchExpansion *perch_expansions(PerchStateTree *tree);
// Fills in the first `count`.
void perch_expand(PerchSearch *search, int count);
