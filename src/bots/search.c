#include "bots/search.h"

enum { NEIGHBOURHOOD = 24, PHASE_PATIENCE = 8, STALLS_FOR_EACH_PARENT = 16 };

// How many pixels farther from the goal each earlier state in its neighbourhood puts a state.
static const float CROWDING = 12;

int perch_search_keep(PerchSearch *search, PerchArrival *arrival) {
    if (arrival->node < 0) {
        PerchStateTree *tree = search->tree;
        arrival->node = perch_state_tree_add(tree, arrival->parent, arrival->move, arrival->tick,
                                             arrival->delta);
        PerchStateNode *node = &tree->nodes.items[arrival->node];
        node->is_at_rest = arrival->is_at_rest;
        node->is_steady = arrival->is_steady;
        node->is_launched = arrival->is_launched;
        node->at_new_checkpoint = arrival->at_new_checkpoint;
    }
    return arrival->node;
}

// A place counts as nearly new when what is worth waiting for has moved on, so that the same jump
// is soon tried again at another moment.
static unsigned crowd_around(PerchSearch *search, const PerchArrival *arrival) {
    // By heading too, or the many states of jumps through a place would crowd out standing in it.
    PerchVec2 velocity = arrival->view.velocity;
    int heading = (velocity.x > 0) - (velocity.x < 0) + 3 * ((velocity.y > 0) - (velocity.y < 0));
    uint64_t place =
        perch_key_mix(perch_key_of_place(arrival->view.position, NEIGHBOURHOOD, NEIGHBOURHOOD),
                      (uint64_t)arrival->view.stage << 32 | (uint32_t)heading);
    PerchMemoryBudget *budget = &search->tree->budget;
    unsigned ever = perch_key_set_count(&search->crowds, place, budget);
    if (!arrival->phase) {
        return ever;
    }
    return ever / PHASE_PATIENCE +
           perch_key_set_count(&search->crowds, perch_key_mix(place, arrival->phase), budget);
}

void perch_search_adopt(PerchSearch *search, PerchArrival *arrival) {
    PerchStateTree *tree = search->tree;
    if (!perch_key_set_cover(&search->seen, arrival->key, &tree->budget)) {
        return;
    }
    float wait = search->spreads ? CROWDING * (float)crowd_around(search, arrival) : 0;
    int node = perch_search_keep(search, arrival);
    tree->nodes.items[node].is_open = true;
    perch_open_list_push(
        &search->open, (PerchOpenNode){arrival->priority + wait, node, arrival->tag, arrival->key},
        &tree->budget);
}

// In the order offered, so that of two moves that come to the same state, the likelier has it.
static void take_in(PerchSearch *search, PerchExpansion *expansion) {
    for (int i = 0; i < expansion->count; i++) {
        PerchArrival *arrival = &expansion->arrivals[i];
        if (search->arrive(search, arrival) && !(arrival->seen & PERCH_SAW_END)) {
            perch_search_adopt(search, arrival);
        }
    }
    search->told_time |= expansion->told_time;
}

static void prepare(PerchExpansion *expansion, PerchOpenNode parent, bool is_seed) {
    expansion->parent = parent;
    expansion->is_seed = is_seed;
    expansion->told_time = false;
    expansion->count = expansion->taken_count = 0;
}

void perch_search_seed(PerchSearch *search, int node, int tag) {
    PerchExpansion *expansion = perch_expansions(search->tree);
    prepare(expansion, (PerchOpenNode){.node = node, .tag = tag}, true);
    perch_expand(search, 1);
    take_in(search, expansion);
}

bool perch_search_advance(PerchSearch *search, const char *doing) {
    PerchStateTree *tree = search->tree;
    if (search->is_done || !search->open.count || perch_state_tree_is_out_of_memory(tree) ||
        !perch_workers_go_on(&tree->workers, doing, tree->states)) {
        return false;
    }
    PerchExpansion *expansions = perch_expansions(tree);
    int wanted = perch_int_min(1 + search->stalled / STALLS_FOR_EACH_PARENT, PERCH_MOST_PARENTS);
    int count = 0;
    while (count < wanted && search->open.count) {
        PerchOpenNode parent = perch_open_list_pop(&search->open);
        if (perch_key_set_number(&search->seen, parent.key) > (parent.key & PERCH_MERIT_MASK)) {
            perch_state_tree_release(tree, parent.node); // A better one has come since.
        } else {
            prepare(&expansions[count++], parent, false);
        }
    }
    perch_expand(search, count);
    tree->states += count;
    search->stalled += count;
    for (int i = 0; i < count; i++) {
        take_in(search, &expansions[i]);
        perch_state_tree_release(tree, expansions[i].parent.node);
    }
    return true;
}

void perch_search_close(PerchSearch *search) {
    PerchStateTree *tree = search->tree;
    for (int i = 0; i < search->open.count; i++) {
        perch_state_tree_release(tree, search->open.items[i].node);
    }
    perch_open_list_free(&search->open, &tree->budget);
    perch_key_set_free(&search->seen, &tree->budget);
    perch_key_set_free(&search->crowds, &tree->budget);
}
