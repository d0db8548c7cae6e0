// Looking ahead in the real simulation: whether a plan still works, and the search for a new one.
#include "bots/playtest/planner.h"

#include "base/memory.h"
#include "run/snapshot.h"

#include <math.h>

// Costs are in ticks of the guide that are still to go.
static const float HURT = 150, EFFORT = 1.5f, HASTE = 0.25f, ASTRAY = 0.5f;
static const float HEADWAY = 70; // What a new plan should gain.
static const float SLACK = 30;   // What an old one may fall short by.
static const float NEAR = 20;    // In pixels: so close to the guide counts as on it.

enum { LEAST_PLAN_MS = 1250, MOST_IDEAS = 600, MOST_BYTES = 64 << 20, MOST_WAITS = 16 };

// A state that the search has come to. Its snapshot has the same index.
struct PerchLookaheadNode {
    int parent, tick, inputs, waypoint, hurts, waits;
    PerchPlannedInput input; // How it began, if `inputs` is more than its parent's.
    uint64_t key;
    float remaining, cost;
    bool is_open, wins;
};
typedef struct PerchLookaheadNode Node;

void perch_lookahead_reserve(PerchPlanner *planner) {
    size_t fitting = MOST_BYTES / planner->snapshot_size;
    planner->most_nodes = fitting < 64 ? 64 : fitting > MOST_IDEAS ? MOST_IDEAS : (int)fitting;
    size_t most = (size_t)planner->most_nodes;
    planner->nodes = perch_reallocate(planner->nodes, most * sizeof(Node));
    planner->states = perch_reallocate(planner->states, most * planner->snapshot_size);
}

static char *state_of(const PerchPlanner *planner, int node) {
    return planner->states + (size_t)node * planner->snapshot_size;
}

static float distance_between(PerchVec2 a, PerchVec2 b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y);
}

// The waypoint is where the player last touched the guide. Mere nearness would not do, since a
// later part of the way may lie just behind a wall.
static float remaining_from(const PerchPlanner *planner, int *waypoint) {
    PerchRun *run = planner->probe.run;
    PerchGuide guide = planner->guide;
    if (!guide.count) {
        return run->game->bots.distance ? perch_probe_ask(run, run->game->bots.distance, 0)
                                        : -perch_probe_sight(run).score;
    }
    PerchVec2 position = perch_probe_sight(run).position;
    for (int i = guide.count - 1; i >= 0; i -= 2) {
        if (distance_between(guide.points[i], position) < NEAR) {
            *waypoint = i;
            break;
        }
    }
    PerchVec2 next = guide.points[perch_int_min(*waypoint + 8, guide.count - 1)];
    return (float)(guide.count - *waypoint) + ASTRAY * distance_between(next, position);
}

float perch_planner_remaining(PerchPlanner *planner) {
    return planner->probe.run->game->bots.point ? -perch_probe_sight(planner->probe.run).score
                                                : remaining_from(planner, &planner->waypoint);
}

// One tick of a plan. A beat that is overdue comes at once.
static unsigned play(const PerchPlanner *planner, const PerchPlan *plan, int *next,
                     uint32_t *held) {
    const PerchRun *run = planner->probe.run;
    uint32_t pressed = 0;
    if (*next < plan->count && plan->inputs[*next].tick <= run->tick + 1) {
        *held = plan->inputs[*next].held;
        pressed = plan->inputs[(*next)++].pressed;
    }
    return perch_planner_step(planner, *held, pressed);
}

bool perch_lookahead_holds(PerchPlanner *planner, const PerchPlan *plan) {
    PerchRun *run = planner->probe.run;
    uint32_t held = planner->held;
    int waypoint = planner->waypoint;
    int hurts = 0;
    perch_snapshot_restore(run, planner->present);
    for (int next = 0; run->tick < plan->last_tick;) {
        unsigned seen = play(planner, plan, &next, &held);
        hurts += seen & PERCH_SAW_HURT && run->tick >= planner->first_tick;
        if (seen & (PERCH_SAW_FINISH | PERCH_SAW_LOST) || hurts > plan->hurts) {
            return seen & PERCH_SAW_FINISH;
        }
        if (run->tick % 4 == 0) {
            remaining_from(planner, &waypoint);
        }
    }
    return !planner->guide.count || remaining_from(planner, &waypoint) <= plan->remaining + SLACK;
}

// Plays the settled inputs up to where the plan can change. False if the round is over by then.
static bool begin_search(PerchPlanner *planner) {
    PerchRun *run = planner->probe.run;
    const PerchPlan *plan = &planner->plan;
    Node root = {.parent = -1, .inputs = plan->count, .waypoint = planner->waypoint};
    root.input = (PerchPlannedInput){
        plan->count ? plan->inputs[plan->count - 1].tick : planner->last_press, planner->held, 0};
    perch_snapshot_restore(run, planner->present);
    for (int next = 0;
         run->tick + 1 < perch_int_max(planner->first_tick, root.input.tick + planner->gap);) {
        if (play(planner, plan, &next, &root.input.held) & (PERCH_SAW_FINISH | PERCH_SAW_LOST)) {
            return false;
        }
    }
    root.tick = run->tick;
    root.cost = root.remaining = remaining_from(planner, &root.waypoint);
    root.is_open = true;
    planner->nodes[0] = root;
    planner->node_count = 1;
    perch_snapshot_take(run, state_of(planner, 0));
    return true;
}

static bool is_known(const PerchPlanner *planner, const Node *node) {
    for (int i = 0; i < planner->node_count; i++) {
        if (planner->nodes[i].key == node->key) {
            return true;
        }
    }
    return false;
}

// Adds where a move leads, unless that is lost or known. A change lasts until the next is possible.
static void try_move(PerchPlanner *planner, int parent, PerchMove move) {
    PerchRun *run = planner->probe.run;
    Node node = planner->nodes[parent];
    bool changes = move.pressed || move.held != node.input.held;
    node.parent = parent;
    node.input = (PerchPlannedInput){node.tick + 1, move.held, move.pressed};
    node.inputs += changes;
    perch_snapshot_restore(run, state_of(planner, parent));
    int ticks = perch_int_max(move.ticks, changes ? planner->gap : (planner->gap + 1) / 2);
    for (int i = 0; i < ticks && !node.wins; i++) {
        unsigned seen = perch_planner_step(planner, move.held, i ? 0 : move.pressed);
        if (seen & PERCH_SAW_LOST) {
            return;
        }
        node.hurts += (seen & PERCH_SAW_HURT) != 0;
        node.wins = seen & PERCH_SAW_FINISH;
    }
    node.tick = run->tick;
    node.key = perch_probe_key(&planner->probe);
    // Waiting, as for a platform, changes the key only after a while.
    node.waits = !changes && node.key == planner->nodes[parent].key ? node.waits + 1 : 0;
    if (node.inputs > PERCH_MOST_INPUTS || node.waits > MOST_WAITS ||
        (!node.wins && !node.waits && is_known(planner, &node))) {
        return;
    }
    node.remaining = remaining_from(planner, &node.waypoint);
    float toil = EFFORT * (float)node.inputs + HASTE * (float)(node.tick - planner->first_tick);
    node.cost = node.remaining + HURT * (float)node.hurts + (planner->guide.count ? toil : 0);
    node.is_open = true;
    perch_snapshot_take(run, state_of(planner, planner->node_count));
    planner->nodes[planner->node_count++] = node;
}

static void expand(PerchPlanner *planner, int index) {
    PerchProbe *probe = &planner->probe;
    planner->nodes[index].is_open = false;
    perch_snapshot_restore(probe->run, state_of(planner, index));
    perch_probe_moves(probe);
    for (int i = 0; i < probe->move_count && planner->node_count < planner->most_nodes; i++) {
        try_move(planner, index, probe->moves[i]);
    }
}

static bool is_better(const Node *a, const Node *b) {
    return a->wins != b->wins   ? a->wins
           : a->cost != b->cost ? a->cost < b->cost
                                : a->tick > b->tick;
}

// An idea that has come to rest is safer than one that may be in the middle of a fall.
static int safety_of(const Node *node, int enough) {
    return perch_int_min(node->tick, enough) + (node->tick >= enough && node->waits);
}

// With no idea good enough, as while a platform is away: the best of the safest.
static int fall_back(const PerchPlanner *planner, int enough) {
    const Node *nodes = planner->nodes;
    int best = 0;
    for (int i = 1; i < planner->node_count; i++) {
        int safer = safety_of(&nodes[i], enough) - safety_of(&nodes[best], enough);
        best = safer > 0 || (safer == 0 && is_better(&nodes[i], &nodes[best])) ? i : best;
    }
    return best;
}

// Best first, until an idea wins, or lasts long enough and gets far enough.
static int search(PerchPlanner *planner) {
    const Node *nodes = planner->nodes;
    int enough = planner->first_tick + perch_ticks_in(planner->probe.run, LEAST_PLAN_MS);
    while (planner->node_count < planner->most_nodes) {
        int best = -1;
        for (int i = 0; i < planner->node_count; i++) {
            best = nodes[i].is_open && (best < 0 || is_better(&nodes[i], &nodes[best])) ? i : best;
        }
        if (best < 0) {
            break;
        }
        bool gains = !planner->guide.count || nodes[best].remaining <= nodes[0].remaining - HEADWAY;
        if (nodes[best].wins || (nodes[best].tick >= enough && gains)) {
            return best;
        }
        expand(planner, best);
    }
    return fall_back(planner, enough);
}

void perch_lookahead_search(PerchPlanner *planner) {
    PerchPlan *plan = &planner->plan;
    if (!begin_search(planner)) {
        return;
    }
    const Node *node = &planner->nodes[search(planner)];
    plan->count = node->inputs;
    // An ending may come a little later than meant.
    plan->last_tick = node->tick + (node->wins ? planner->gap : 0);
    plan->remaining = node->remaining;
    plan->hurts = node->hurts;
    for (; node->parent >= 0; node = &planner->nodes[node->parent]) {
        if (node->inputs > planner->nodes[node->parent].inputs) {
            plan->inputs[node->inputs - 1] = node->input;
        }
    }
}
