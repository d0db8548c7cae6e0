#include "bots/survey/reach.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { HARM_SPACING = 32, REFINEMENT_COST = 5 };

// A way that goes round about, as over two springs, is as long as the time that it takes.
static const float PIXELS_FOR_A_TICK = 3;

static const char *const SWEEPING = PERCH_WORDS("covering the level");

static void spread(PerchReach *reach, int index, unsigned fate) {
    PERCH_LIST_OF(int) stack = {0};
    for (;; index = stack.items[--stack.count]) {
        PerchRest *rest = &reach->rests.items[index];
        int way = fate & ~rest->fate ? rest->first_way_in : -1;
        rest->fate |= (uint8_t)fate;
        for (; way >= 0; way = reach->ways.items[way].next) {
            PERCH_LIST_ADD(stack, NULL, reach->ways.items[way].from);
        }
        if (!stack.count) {
            break;
        }
    }
    free(stack.items);
}

static int ticks_since_rest(const PerchStateTree *tree, const PerchArrival *arrival) {
    int ticks = arrival->move.ticks;
    for (int node = arrival->parent; node && !tree->nodes.items[node].is_at_rest;
         node = tree->nodes.items[node].parent) {
        ticks += tree->nodes.items[node].ticks;
    }
    return ticks;
}

static void add_way(PerchReach *reach, const PerchArrival *arrival, int to) {
    int from = perch_tag_rest(arrival->tag);
    PerchMemoryBudget *budget = &reach->tree.budget;
    uint64_t key = perch_key_mix(perch_key_mix(1, (uint32_t)from), (uint32_t)to);
    if (from != to && perch_key_set_cover(&reach->ways_known, key << PERCH_MERIT_BITS, budget)) {
        PerchRest *rest = &reach->rests.items[to];
        PERCH_LIST_ADD(
            reach->ways, budget,
            (PerchWayIn){from, rest->first_way_in,
                         arrival->is_retry ? -1 : ticks_since_rest(&reach->tree, arrival)});
        rest->first_way_in = reach->ways.count - 1;
        spread(reach, from, rest->fate);
    }
}

// The healthiest first, and then the earliest.
static float sweep_order(uint64_t key, int tick) {
    return (float)tick - 65536.0f * (float)((key & PERCH_MERIT_MASK) >> 8);
}

static unsigned note_rest(PerchReach *reach, PerchSearch *search, PerchArrival *arrival) {
    PerchMemoryBudget *budget = &reach->tree.budget;
    uint8_t health = (uint8_t)(arrival->place >> 8);
    int index = perch_key_index_add(&reach->places, arrival->place | PERCH_MERIT_MASK,
                                    reach->rests.count, budget);
    bool is_new = index == reach->rests.count;
    if (is_new) {
        PERCH_LIST_ADD(reach->rests, budget, (PerchRest){.first_way_in = -1});
    }
    PerchRest *rest = &reach->rests.items[index];
    if (is_new || health > rest->health) {
        rest->position = arrival->view.position;
        rest->stage = arrival->view.stage;
        rest->node = perch_search_keep(search, arrival);
        rest->health = health;
    }
    if (arrival->tag >= 2) {
        add_way(reach, arrival, index);
    }
    arrival->tag = 2 * (index + 1) + arrival->tag % 2;
    if (is_new && search != &reach->sweep) {
        PerchArrival coarse = *arrival;
        coarse.key = arrival->place;
        coarse.tag = 2 * (index + 1);
        coarse.priority = sweep_order(coarse.key, coarse.tick);
        perch_search_adopt(&reach->sweep, &coarse);
    }
    return rest->fate;
}

static void note_taker(PerchReach *reach, PerchSearch *search, PerchArrival *arrival, int target,
                       bool finishes) {
    PerchTakers *takers = &reach->takers[target];
    reach->targets.items[target].reach = PERCH_SOLVED;
    if (finishes) {
        takers->then_finishes = PERCH_SOLVED;
    } else if (takers->count < (arrival->seen & PERCH_SAW_END ? 1 : PERCH_MOST_TAKERS)) {
        int tag = arrival->seen & PERCH_SAW_END ? -1 : arrival->tag;
        takers->seeds[takers->count++] = (PerchSeed){perch_search_keep(search, arrival), tag};
    }
}

static void note_way_out(PerchReach *reach, PerchSearch *search, PerchArrival *arrival) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < reach->targets.count; i++) {
        float way = perch_target_distance(&reach->targets.items[i], arrival->view.position);
        if (reach->targets.items[i].is_goal && way < least) {
            nearest = i;
            least = way;
        }
    }
    if (nearest >= 0) {
        note_taker(reach, search, arrival, nearest, true);
    }
    bool is_new = arrival->seen & PERCH_SAW_LEVEL && arrival->exit;
    for (int i = 0; i < reach->exits.count; i++) {
        is_new = is_new && strcmp(reach->exits.items[i], arrival->exit) != 0;
    }
    if (is_new) {
        PERCH_LIST_ADD(reach->exits, NULL, arrival->exit);
    }
}

// What can hurt once can hurt again, so any hit counts as a way to die.
static unsigned note_end(PerchReach *reach, PerchSearch *search, PerchArrival *arrival) {
    bool finishes = perch_goals_are_met(&reach->goals, arrival->seen, arrival->exit);
    unsigned fate = PERCH_CAN_END | (finishes ? PERCH_CAN_FINISH : 0);
    if (finishes && !reach->finish) {
        reach->finish = perch_search_keep(search, arrival);
    }
    if (arrival->tag >= 2) {
        spread(reach, perch_tag_rest(arrival->tag), fate);
        reach->rests.items[perch_tag_rest(arrival->tag)].is_last |= finishes;
    }
    if (arrival->seen & PERCH_SAW_FINISH && !(arrival->seen & PERCH_SAW_LOST)) {
        note_way_out(reach, search, arrival);
    }
    return fate;
}

// Keeps one for each key: the first, or the fastest of those that were hurt.
static void note_lead(PerchLeads *leads, uint64_t key, PerchSearch *search, PerchArrival *arrival) {
    PerchMemoryBudget *budget = &search->tree->budget;
    int index = perch_key_index_add(&leads->index, key, leads->list.count, budget);
    float speed = arrival->seen & PERCH_SAW_HURT ? arrival->speed : 0;
    if (index == leads->list.count) {
        PERCH_LIST_ADD(leads->list, budget, (PerchLead){.speed = -1});
    }
    if (speed > leads->list.items[index].speed + 0.5f) {
        leads->list.items[index] =
            (PerchLead){perch_search_keep(search, arrival), arrival->view.position, arrival->harm,
                        speed, perch_tag_rest(arrival->tag)};
    }
}

static void note_leads(PerchReach *reach, PerchSearch *search, PerchArrival *arrival) {
    if (arrival->is_retry && !(arrival->seen & PERCH_SAW_FINISH)) {
        note_lead(&reach->retries, perch_key_mix(1, (uint32_t)arrival->checkpoint), search,
                  arrival);
    }
    if (arrival->seen & PERCH_SAW_HURT) {
        note_lead(&reach->harms,
                  perch_key_of_place(arrival->view.position, HARM_SPACING, HARM_SPACING), search,
                  arrival);
    } else if (arrival->removed >= 0 && !(arrival->seen & PERCH_SAW_END)) {
        note_lead(&reach->removals,
                  perch_key_mix(reach->removed_before + 1, (uint32_t)arrival->removed), search,
                  arrival);
    }
}

unsigned perch_reach_note(PerchReach *reach, PerchSearch *search, PerchArrival *arrival) {
    PerchMemoryBudget *budget = &reach->tree.budget;
    PerchVec2 position = arrival->view.position;
    uint64_t spot = perch_key_of_place(position, PERCH_SPOT_SIZE, PERCH_SPOT_SIZE);
    unsigned fate = 0;
    if (perch_key_set_cover(&reach->spots_known, spot << PERCH_MERIT_BITS, budget)) {
        PERCH_LIST_ADD(reach->spots, budget, position);
    }
    if (arrival->seen & (PERCH_SAW_END | PERCH_SAW_HURT)) {
        fate = note_end(reach, search, arrival);
    }
    if (!(arrival->seen & PERCH_SAW_END) && arrival->is_at_rest) {
        fate |= note_rest(reach, search, arrival);
    }
    for (int i = 0; i < arrival->taken_count; i++) {
        int target = reach->target_of[arrival->taken[i]];
        if (target >= 0) {
            note_taker(reach, search, arrival, target, fate & PERCH_CAN_FINISH);
        }
    }
    note_leads(reach, search, arrival);
    return fate;
}

static bool arrive(PerchSearch *search, PerchArrival *arrival) {
    perch_reach_note(search->user, search, arrival);
    arrival->priority = sweep_order(arrival->key, arrival->tick);
    return true;
}

static void begin_sweep(PerchReach *reach, PerchSearch *sweep, int resolution) {
    *sweep = (PerchSearch){&reach->tree,
                           reach->resolutions.items[resolution],
                           arrive,
                           reach,
                           .retries = true,
                           .climbs = !resolution,
                           .wants_places = true,
                           .stalled = 256};
    perch_search_seed(sweep, 0, 0);
}

bool perch_reach_sweep(PerchReach *reach) {
    if (!reach->sweep.tree) {
        begin_sweep(reach, &reach->sweep, 0);
    }
    while (perch_search_advance(&reach->sweep, SWEEPING)) {
    }
    return !reach->sweep.open.count;
}

void perch_reach_refine(PerchReach *reach, long long effort) {
    const PerchWorkers *workers = &reach->tree.workers;
    long long last = workers->effort;
    for (int i = 1; i < reach->resolutions.count && !reach->resolutions.items[i].chords &&
                    workers->effort + REFINEMENT_COST * last < effort;
         i++) {
        PerchSearch finer;
        long long before = workers->effort;
        begin_sweep(reach, &finer, i);
        while (workers->effort < effort && perch_search_advance(&finer, SWEEPING)) {
        }
        perch_search_close(&finer);
        last = workers->effort - before;
        perch_reach_sweep(reach);
    }
}

static void list_targets(PerchReach *reach, PerchRun *run) {
    const PerchBots *bots = &run->game->bots;
    const PerchWorld *world = &run->world;
    int origins = run->level ? run->level->def.origin_count : 0;
    reach->target_of = perch_allocate((size_t)origins, sizeof *reach->target_of);
    memset(reach->target_of, -1, (size_t)origins * sizeof *reach->target_of);
    run->phase = PERCH_PHASE_BOT;
    for (PerchEntity entity = origins ? perch_entity_next(world, 0) : 0; entity;
         entity = perch_entity_next(world, entity)) {
        int origin = perch_entity_origin(world, entity);
        bool is_goal = bots->is_goal && bots->is_goal(run, entity);
        if (origin >= 0 && (is_goal || (bots->is_item && bots->is_item(run, entity)))) {
            reach->target_of[origin] = reach->targets.count;
            PERCH_LIST_ADD(reach->targets, NULL,
                           (PerchTarget){origin, perch_entity_object(world, entity),
                                         perch_entity_box(world, entity), is_goal,
                                         bots->is_key && bots->is_key(run, entity)});
        }
    }
    reach->takers = perch_allocate((size_t)reach->targets.count, sizeof *reach->takers);
}

void perch_reach_open(PerchReach *reach, PerchRun *run, PerchGoals goals,
                      const PerchAllowance *allowance) {
    *reach = (PerchReach){.goals = goals};
    perch_state_tree_open(&reach->tree, run, allowance);
    reach->resolutions = perch_resolutions_of(perch_state_tree_probe(&reach->tree), -1);
    list_targets(reach, run);
}

void perch_reach_close(PerchReach *reach) {
    PerchLeads *leads[] = {&reach->retries, &reach->harms, &reach->removals};
    for (int i = 0; i < 3; i++) {
        free(leads[i]->list.items);
        free(leads[i]->index.slots);
    }
    if (reach->sweep.tree) {
        perch_search_close(&reach->sweep);
    }
    free(reach->rests.items);
    free(reach->places.slots);
    free(reach->ways.items);
    free(reach->ways_known.slots);
    free(reach->spots.items);
    free(reach->spots_known.slots);
    free(reach->targets.items);
    free(reach->takers);
    free(reach->target_of);
    free(reach->exits.items);
    perch_state_tree_close(&reach->tree);
}

// Dijkstra's search, backward from the last rests before a goal.
float *perch_reach_distances(const PerchReach *reach) {
    float *distances = perch_allocate((size_t)reach->rests.count, sizeof *distances);
    PerchOpenList open = {0};
    for (int i = 0; i < reach->rests.count; i++) {
        distances[i] = INFINITY;
        if (reach->rests.items[i].is_last) {
            float least = reach->targets.count ? INFINITY : 0;
            for (int j = 0; j < reach->targets.count; j++) {
                const PerchTarget *target = &reach->targets.items[j];
                float way = perch_target_distance(target, reach->rests.items[i].position);
                least = target->is_goal ? perch_min(least, way) : least;
            }
            perch_open_list_push(&open, (PerchOpenNode){least < INFINITY ? least : 0, i}, NULL);
        }
    }
    while (open.count) {
        PerchOpenNode next = perch_open_list_pop(&open);
        const PerchRest *rest = &reach->rests.items[next.node];
        if (distances[next.node] < INFINITY) {
            continue;
        }
        distances[next.node] = next.priority;
        for (int way = rest->first_way_in; way >= 0; way = reach->ways.items[way].next) {
            int from = reach->ways.items[way].from;
            if (reach->ways.items[way].ticks >= 0 && distances[from] == INFINITY) {
                float length = perch_way_between(reach->rests.items[from].position, rest->position);
                length = perch_max(length, (float)reach->ways.items[way].ticks * PIXELS_FOR_A_TICK);
                perch_open_list_push(&open, (PerchOpenNode){next.priority + length + 1, from},
                                     NULL);
            }
        }
    }
    free(open.items);
    return distances;
}
