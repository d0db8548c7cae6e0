#include "bots/search.h"

#include "run/snapshot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    NEIGHBOURHOOD = 24,
    PHASE_PATIENCE = 8,
    SURVEY_DEPTH = 10,
    LONGEST_WAIT_MS = 2500,
    REPORT_EVERY = 256
};

// How many pixels farther from the goal each earlier state in its neighbourhood puts a state.
static const float CROWDING = 12;

static bool is_endless(const PerchSearch *search) {
    return search->probe.run->game->bots.point;
}

static uint32_t add_node(PerchSearch *search, uint32_t parent, PerchMove move) {
    void *nodes = search->nodes;
    if (!perch_budget_grow(&search->budget, &nodes, &search->node_room, search->node_count,
                           sizeof *search->nodes)) {
        return 0;
    }
    search->nodes = nodes;
    search->nodes[search->node_count] = (PerchNodeOfRoute){parent, move};
    return (uint32_t)search->node_count++;
}

static uint64_t key_of_place(PerchVec2 position, float size, int extra) {
    uint64_t key = perch_key_mix(1, (uint32_t)perch_floor(position.x / size));
    return perch_key_mix(perch_key_mix(key, (uint32_t)perch_floor(position.y / size)),
                         (uint32_t)extra);
}

static float distance_to_items(const PerchSearch *search, PerchVec2 position) {
    const PerchLevelResult *result = search->result;
    float least = INFINITY;
    for (int i = 0; i < result->item_count; i++) {
        PerchBox box = result->items[i].box;
        if (!result->items[i].reached) {
            least = perch_min(least, fabsf(box.x + box.width / 2 - position.x) +
                                         fabsf(box.y + box.height - position.y));
        }
    }
    return least < INFINITY ? least : 0;
}

static void note_spot(PerchSearch *search, PerchVec2 position) {
    if (search->solving->survey &&
        !perch_key_set_add(&search->spots, key_of_place(position, PERCH_SPOT_SIZE, 0),
                           &search->budget)) {
        perch_bytes_append(&search->result->spots, &position, sizeof position);
    }
}

// How crowded a state's neighbourhood is. A place counts as nearly new when what is worth waiting
// for has moved on, so that the same jump is soon tried again at another moment.
static unsigned rank_of(PerchSearch *search, PerchBotView sighting) {
    // By heading too, or the many states of jumps through a place would crowd out standing in it.
    PerchVec2 velocity = sighting.velocity;
    int heading = (velocity.x > 0) - (velocity.x < 0) + 3 * ((velocity.y > 0) - (velocity.y < 0));
    uint64_t place = key_of_place(sighting.position, NEIGHBOURHOOD, heading);
    unsigned ever = perch_key_set_add(&search->neighbourhoods, place, &search->budget);
    if (!search->probe.phase) {
        return ever;
    }
    return ever / PHASE_PATIENCE + perch_key_set_add(&search->neighbourhoods,
                                                     perch_key_mix(place, search->probe.phase),
                                                     &search->budget);
}

// Puts the run's state on the list, as the node `node`.
static void add_open_node(PerchSearch *search, uint32_t node, PerchBotView sighting) {
    PerchRun *run = search->probe.run;
    PerchOpenNode open_node = {.node = node, .position = sighting.position};
    float distance = perch_probe_ask(run, run->game->bots.distance, -sighting.score);
    if (!search->solved && distance < search->best_distance) {
        search->best = node;
        search->best_distance = distance;
    }
    if (!is_endless(search)) {
        open_node.rank = rank_of(search, sighting);
    }
    // With nothing to go by, the oldest state goes first, which finds the shortest route.
    distance = search->solved ? distance_to_items(search, open_node.position)
               : run->game->bots.distance || is_endless(search) ? distance
                                                                : (float)run->tick;
    open_node.priority = distance + CROWDING * (float)open_node.rank;
    perch_snapshot_take(run, search->child);
    open_node.delta =
        perch_delta_make(search->root, search->child, search->size, search->spare, &search->budget);
    if (open_node.delta && !perch_open_list_push(&search->open_list, open_node, &search->budget)) {
        perch_delta_free(open_node.delta, &search->budget);
    }
    search->result->best_score = perch_max(search->result->best_score, sighting.score);
    note_spot(search, sighting.position);
}

static void note_items(PerchSearch *search) {
    const PerchRun *run = search->probe.run;
    for (int i = 0; run->level && i < run->event_count; i++) {
        int origin = run->events[i].type == PERCH_EVENT_COLLECTED
                         ? perch_entity_origin(&run->world, run->events[i].entity)
                         : -1;
        for (int item = 0; origin >= 0 && item < search->result->item_count; item++) {
            PerchItem *known = &search->result->items[item];
            search->items_changed =
                search->items_changed || (known->origin == origin && !known->reached);
            known->reached = known->reached || known->origin == origin;
        }
    }
}

typedef enum Outcome { DEAD_END, GOES_ON, GOAL } Outcome;

// Plays some ticks of a move, and counts them into `*done`.
static Outcome play(PerchSearch *search, PerchMove move, int *done) {
    PerchRun *run = search->probe.run;
    unsigned fatal = PERCH_SAW_LOST | (search->solving->no_damage ? PERCH_SAW_HURT : 0u);
    for (int i = 0; i < move.ticks; i++) {
        unsigned seen = perch_probe_step(run, move.held, (*done)++ ? 0 : move.pressed);
        if (seen & fatal || run->tick >= PERCH_LAST_TICK - 1) {
            return DEAD_END;
        }
        if (seen & PERCH_SAW_ITEM) {
            note_items(search);
        }
        if (seen & PERCH_SAW_FINISH) {
            return seen & PERCH_SAW_WON || !search->takes_exit ||
                           search->takes_exit(search->user, run->next_level)
                       ? GOAL
                       : DEAD_END;
        }
    }
    return GOES_ON;
}

// A move that changes too little to show in the key is kept up until it does. That is how the
// search waits for a platform, and how it gets going from rest.
static void try_move(PerchSearch *search, uint32_t parent, uint64_t parent_key, PerchMove move) {
    PerchRun *run = search->probe.run;
    int longest = run->game->bots.key ? perch_ticks_in(run, LONGEST_WAIT_MS) : 0;
    int done = 0;
    uint64_t key;
    Outcome outcome;
    do {
        outcome = play(search, move, &done);
        key = outcome == GOES_ON ? perch_probe_key(&search->probe) : 0;
    } while (outcome == GOES_ON && key == parent_key && done < longest);
    if (outcome == DEAD_END ||
        (outcome == GOES_ON ? perch_key_set_add(&search->seen, key, &search->budget) > 0
                            : search->solved)) {
        return;
    }
    move.ticks = done;
    uint32_t node = add_node(search, parent, move);
    PerchBotView sighting = perch_probe_sight(run);
    if (!node) {
        return;
    }
    if (outcome == GOAL || (is_endless(search) && sighting.score >= (float)search->solving->goal)) {
        search->best = search->solved ? search->best : node;
        search->solved = true;
        search->result->best_score = perch_max(search->result->best_score, sighting.score);
    } else {
        add_open_node(search, node, sighting);
    }
}

static void expand(PerchSearch *search) {
    PerchOpenNode open_node = perch_open_list_pop(&search->open_list);
    PerchProbe *probe = &search->probe;
    memcpy(search->parent, search->root, search->size);
    perch_delta_apply(open_node.delta, search->parent);
    perch_delta_free(open_node.delta, &search->budget);
    perch_snapshot_restore(probe->run, search->parent);
    uint64_t key = perch_probe_key(probe);
    perch_probe_moves(probe);
    // In the order offered, so that of two moves that come to the same state, the likelier has it.
    for (int i = 0; i < probe->move_count; i++) {
        if (i) {
            perch_snapshot_restore(probe->run, search->parent);
        }
        try_move(search, open_node.node, key, probe->moves[i]);
    }
    search->result->states++;
}

// False when the time or the memory is up.
static bool may_go_on(PerchSearch *search) {
    const PerchSolving *solving = search->solving;
    search->result->out_of_memory = search->budget.spent;
    return !search->budget.spent && (search->result->states % REPORT_EVERY || !solving->go_on ||
                                     solving->go_on(solving->user, search->result));
}

PerchVerdict perch_search_for_goal(PerchSearch *search) {
    while (!search->solved && may_go_on(search)) {
        if (!search->open_list.count) {
            return PERCH_NO_ROUTE;
        }
        expand(search);
    }
    return search->solved ? PERCH_SOLVED : PERCH_UNKNOWN;
}

static bool has_all_items(const PerchLevelResult *result) {
    for (int i = 0; i < result->item_count; i++) {
        if (!result->items[i].reached) {
            return false;
        }
    }
    return true;
}

PerchVerdict perch_search_for_items(PerchSearch *search, bool survey) {
    bool has_all = false;
    for (search->items_changed = true; may_go_on(search); expand(search)) {
        for (size_t i = 0; search->items_changed && i < search->open_list.count; i++) {
            PerchOpenNode *open_node = &search->open_list.items[i];
            open_node->priority =
                distance_to_items(search, open_node->position) + CROWDING * (float)open_node->rank;
        }
        if (search->items_changed) {
            perch_open_list_reorder(&search->open_list);
            has_all = has_all_items(search->result);
            search->items_changed = false;
        }
        if (!search->open_list.count) {
            return has_all ? PERCH_SOLVED : PERCH_NO_ROUTE;
        }
        if (has_all && (!survey || search->open_list.items[0].rank > SURVEY_DEPTH)) {
            return PERCH_SOLVED;
        }
    }
    return has_all ? PERCH_SOLVED : PERCH_UNKNOWN;
}

bool perch_search_open(PerchSearch *search) {
    PerchRun *run = search->probe.run;
    PerchMemoryBudget *budget = &search->budget;
    size_t chunks = perch_snapshot_size(run) / PERCH_DELTA_CHUNK + 1;
    *budget = (PerchMemoryBudget){search->solving->memory};
    search->size = chunks * PERCH_DELTA_CHUNK;
    search->best_distance = INFINITY;
    search->root = perch_budget_take(budget, 3 * search->size);
    search->spare = perch_budget_take(budget, (chunks + 1) * sizeof *search->spare);
    if (search->root && search->spare) {
        search->parent = search->root + search->size;
        search->child = search->parent + search->size;
        perch_snapshot_take(run, search->root);
        perch_key_set_add(&search->seen, perch_probe_key(&search->probe), budget);
        PerchBotView sighting = perch_probe_sight(run);
        add_open_node(search, add_node(search, 0, (PerchMove){0}), sighting);
    }
    search->result->out_of_memory = budget->spent;
    return !budget->spent;
}

void perch_search_close(PerchSearch *search) {
    for (size_t i = 0; i < search->open_list.count; i++) {
        free(search->open_list.items[i].delta);
    }
    if (search->parent) {
        perch_snapshot_restore(search->probe.run, search->root);
    }
    free(search->open_list.items);
    free(search->seen.slots);
    free(search->neighbourhoods.slots);
    free(search->spots.slots);
    free(search->nodes);
    free(search->spare);
    free(search->root);
}

void perch_search_route(const PerchSearch *search, PerchBytes *route) {
    size_t count = 0;
    for (uint32_t node = search->best; node; node = search->nodes[node].parent) {
        count++;
    }
    perch_bytes_reserve(route, count * sizeof(PerchMove));
    route->size += count * sizeof(PerchMove);
    char *end = route->data + route->size;
    for (uint32_t node = search->best; node; node = search->nodes[node].parent) {
        memcpy(end -= sizeof(PerchMove), &search->nodes[node].move, sizeof(PerchMove));
    }
}
