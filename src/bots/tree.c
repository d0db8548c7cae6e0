#include "bots/tree.h"

#include "base/memory.h"
#include "run/delta.h"

#include <string.h>

enum {
    OVERHEAD = 16, // What an allocator keeps beside each block.
    MOST_CACHED = 80 << 20,
    KEPT_RANK = 5,  // A state is kept every 32 ticks while there is room.
    OPEN_RANK = 8,  // One that waits to be tried is worth as much as one every 256.
    ROOT_RANK = 32, // It is never dropped.
};

static void drop(PerchStateTree *tree, PerchStateNode *node) {
    if (node->delta) {
        tree->cached -= perch_delta_size(node->delta) + OVERHEAD;
        free(node->delta);
        node->delta = NULL;
    }
}

// Frees a third of the cache: the lowest ranks first, and of each the oldest.
static void thin_out(PerchStateTree *tree) {
    size_t enough = tree->cache_room / 3 * 2;
    for (int rank = KEPT_RANK; rank < ROOT_RANK && tree->cached > enough; rank++) {
        for (int i = 0; i < tree->nodes.count && tree->cached > enough; i++) {
            PerchStateNode *node = &tree->nodes.items[i];
            if (node->rank <= rank && (!node->is_open || rank >= OPEN_RANK)) {
                drop(tree, node);
            }
        }
    }
}

int perch_state_tree_add(PerchStateTree *tree, int parent, PerchMove move, int tick,
                         const char *delta) {
    PerchStateNode node = {NULL, parent, move.held, move.pressed, (uint16_t)move.ticks};
    for (unsigned passed = (unsigned)(tick ^ (tick - move.ticks)); passed > 1; passed /= 2) {
        node.rank++;
    }
    if (delta) {
        size_t size = perch_delta_size(delta);
        if (tree->cached + size > tree->cache_room) {
            thin_out(tree);
        }
        node.delta = memcpy(perch_reallocate(NULL, size), delta, size);
        tree->cached += size + OVERHEAD;
    }
    PERCH_LIST_ADD(tree->nodes, &tree->budget, node);
    return tree->nodes.count - 1;
}

void perch_state_tree_release(PerchStateTree *tree, int node) {
    tree->nodes.items[node].is_open = false;
    if (tree->nodes.items[node].rank < KEPT_RANK) {
        drop(tree, &tree->nodes.items[node]);
    }
}

void perch_state_tree_open(PerchStateTree *tree, const PerchRun *run,
                           const PerchAllowance *allowance) {
    size_t cache = allowance->memory / 3 < MOST_CACHED ? allowance->memory / 3 : MOST_CACHED;
    *tree = (PerchStateTree){.budget.most = allowance->memory - cache, .cache_room = cache};
    perch_workers_open(&tree->workers, run, allowance);
    perch_worker_pack(&tree->workers, tree->workers.items, tree->workers.items[0].delta);
    perch_state_tree_add(tree, 0, (PerchMove){0}, 0, tree->workers.items[0].delta);
    tree->nodes.items[0].rank = ROOT_RANK;
}

void perch_state_tree_close(PerchStateTree *tree) {
    for (int i = 0; i < tree->nodes.count; i++) {
        free(tree->nodes.items[i].delta);
    }
    free(tree->nodes.items);
    free(tree->batch);
    perch_workers_close(&tree->workers);
}

bool perch_stepper_step(PerchStepper *stepper, PerchRun *run) {
    for (; stepper->move != stepper->end; stepper->move++, stepper->ticks = 0) {
        PerchMove move = *stepper->move;
        if (stepper->ticks < move.ticks) {
            stepper->seen = perch_probe_step(run, move.held, stepper->ticks++ ? 0 : move.pressed);
            return true;
        }
    }
    return false;
}

static void step_move(PerchRun *run, PerchMove move) {
    for (PerchStepper stepper = perch_stepper_of(&move, 1); perch_stepper_step(&stepper, run);) {
    }
}

static void play_to(const PerchStateTree *tree, PerchWorker *worker, const PerchStateNode *node) {
    if (node->delta) {
        perch_worker_unpack(&tree->workers, worker, node->delta);
        return;
    }
    play_to(tree, worker, &tree->nodes.items[node->parent]);
    step_move(worker->probe.run, perch_node_move(node));
}

const char *perch_state_tree_load(const PerchStateTree *tree, PerchWorker *worker, int node) {
    play_to(tree, worker, &tree->nodes.items[node]);
    if (tree->nodes.items[node].delta) {
        return tree->nodes.items[node].delta;
    }
    perch_worker_pack(&tree->workers, worker, worker->saved);
    perch_worker_unpack(&tree->workers, worker, worker->saved); // As if it had been cached.
    return worker->saved;
}

PerchRun *perch_state_tree_visit(const PerchStateTree *tree, int node) {
    perch_state_tree_load(tree, tree->workers.items, node);
    return perch_state_tree_run(tree);
}

int perch_state_tree_extend(PerchStateTree *tree, int parent, PerchMove move) {
    PerchWorker *worker = tree->workers.items;
    PerchRun *run = perch_state_tree_visit(tree, parent);
    step_move(run, move);
    worker->ticks += move.ticks;
    perch_worker_pack(&tree->workers, worker, worker->delta);
    return perch_state_tree_add(tree, parent, move, run->tick, worker->delta);
}

PerchRoute perch_state_tree_route(const PerchStateTree *tree, int node) {
    PerchRoute route = {0};
    for (int at = node; at; at = tree->nodes.items[at].parent) {
        route.room++;
    }
    route.items = perch_allocate((size_t)route.room, sizeof *route.items);
    route.count = route.room;
    for (int at = node, i = route.count; at; at = tree->nodes.items[at].parent) {
        route.items[--i] = perch_node_move(&tree->nodes.items[at]);
    }
    return route;
}

void perch_route_step(const PerchRoute *route, PerchRun *run) {
    for (int i = 0; i < route->count; i++) {
        step_move(run, route->items[i]);
    }
}

PerchPoints perch_route_trail(const PerchRoute *route, PerchRun *run) {
    PerchPoints trail = {0};
    PerchStepper stepper = perch_stepper_of(route->items, route->count);
    while (perch_stepper_step(&stepper, run)) {
        PERCH_LIST_ADD(trail, NULL, perch_probe_sight(run).position);
    }
    return trail;
}
