// Every state that the searches of a level have kept, each as its parent and one move.
//
// States themselves are only a cache. Any that is missing is played again from the nearest one
// before it, so a long level costs time and not memory.
#pragma once

#include "bots/tables.h"
#include "bots/workers.h"

typedef struct PerchStateNode {
    char *delta; // NULL if it is not in the cache.
    int parent;  // The root is node 0, and its own parent.
    uint32_t held, pressed;
    uint16_t ticks;
    // Its move passes a multiple of 2 to this power in ticks. Keeping the nodes from some rank up
    // leaves states evenly along every path.
    uint8_t rank;
    bool is_open : 1;
    bool is_at_rest : 1, is_steady : 1, is_launched : 1,
        at_new_checkpoint : 1; // As its PerchArrival was.
} PerchStateNode;

typedef PERCH_LIST_OF(PerchMove) PerchRoute;
typedef PERCH_LIST_OF(PerchVec2) PerchPoints;

typedef struct PerchStateTree {
    PerchWorkers workers;
    PERCH_LIST_OF(PerchStateNode) nodes;
    PerchMemoryBudget budget; // For all but the cache.
    size_t cached, cache_room;
    long long states;         // How many have had their moves tried.
    struct PerchBatch *batch; // search.c's room to work in.
} PerchStateTree;

// The root is the run as it is.
void perch_state_tree_open(PerchStateTree *tree, const PerchRun *run,
                           const PerchAllowance *allowance);
void perch_state_tree_close(PerchStateTree *tree);
// Adds the node in which a move from `parent` ends, at `tick`. `delta` may be NULL.
int perch_state_tree_add(PerchStateTree *tree, int parent, PerchMove move, int tick,
                         const char *delta);
// Plays a move from a node with the first worker, and adds where it ends.
int perch_state_tree_extend(PerchStateTree *tree, int parent, PerchMove move);
// Says that a node's state will not be needed soon.
void perch_state_tree_release(PerchStateTree *tree, int node);
// Puts a worker's run in a node's state, and returns a delta of that, for the present task.
const char *perch_state_tree_load(const PerchStateTree *tree, PerchWorker *worker, int node);
// The same with the first worker, outside any task.
PerchRun *perch_state_tree_visit(const PerchStateTree *tree, int node);
// The moves from the root to a node.
PerchRoute perch_state_tree_route(const PerchStateTree *tree, int node);

// The first worker's, for use outside any task. It is in the state that was last visited.
static inline PerchProbe *perch_state_tree_probe(const PerchStateTree *tree) {
    return &tree->workers.items[0].probe;
}

static inline PerchRun *perch_state_tree_run(const PerchStateTree *tree) {
    return perch_state_tree_probe(tree)->run;
}

static inline bool perch_state_tree_is_out_of_memory(const PerchStateTree *tree) {
    return tree->budget.is_spent;
}

static inline PerchMove perch_node_move(const PerchStateNode *node) {
    return (PerchMove){node->held, node->pressed, node->ticks};
}

// Plays moves a tick at a time.
typedef struct PerchStepper {
    const PerchMove *move, *end;
    int ticks;     // Played of that move.
    unsigned seen; // In the last of them.
} PerchStepper;

static inline PerchStepper perch_stepper_of(const PerchMove *moves, int count) {
    return (PerchStepper){moves, count ? moves + count : moves};
}

// False if no tick was left.
bool perch_stepper_step(PerchStepper *stepper, PerchRun *run);
// Plays a route from the run as it is.
void perch_route_step(const PerchRoute *route, PerchRun *run);
// The same, and returns the position after each tick.
PerchPoints perch_route_trail(const PerchRoute *route, PerchRun *run);
