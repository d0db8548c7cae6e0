// Whether each pickup and way out can be reached, and a pickup without the cost of the try.
#include "bots/survey/survey.h"

#include "base/memory.h"

#include <math.h>

enum { MOST_SEEDS = 48, GLANCE = 3000000 };

// The search for one that has been taken stays so near to it. That for one that has not goes
// farther, since the sweep may have missed the way into a whole room.
static const float APPROACH = 176, WIDE_APPROACH = 320;
// Of those that nothing has come so near to, one stands for its neighbours.
static const float FAR_MISS = 48, NEIGHBOURHOOD = 128;

typedef struct Quest {
    PerchReach *reach;
    int target;
    bool only_reach;
    float radius;
} Quest;

// The tag's own bit says that it has been taken.
static bool arrive(PerchSearch *search, PerchArrival *arrival) {
    Quest *quest = search->user;
    PerchReach *reach = quest->reach;
    const PerchTarget *target = &reach->targets.items[quest->target];
    PerchTakers *takers = &reach->takers[quest->target];
    unsigned fate = perch_reach_note(reach, search, arrival);
    for (int i = 0; i < arrival->taken_count; i++) {
        arrival->tag |= arrival->taken[i] == target->origin;
    }
    bool has_it = arrival->tag % 2;
    if (has_it && fate & PERCH_CAN_FINISH) {
        takers->then_finishes = PERCH_SOLVED;
    }
    search->is_done = (quest->only_reach ? target->reach : takers->then_finishes) == PERCH_SOLVED;
    arrival->key ^= has_it ? UINT64_C(1) << 40 : 0;
    arrival->priority = has_it ? 0 : perch_target_distance(target, arrival->view.position);
    return arrival->priority <= quest->radius;
}

// Those that are not dead yet.
static int seed_with_takers(const PerchTakers *takers, PerchSeed *seeds) {
    int count = 0;
    for (int i = 0; i < takers->count; i++) {
        if (takers->seeds[i].tag != -1) {
            seeds[count++] = (PerchSeed){takers->seeds[i].node, takers->seeds[i].tag | 1};
        }
    }
    return count;
}

static bool is_there(const PerchRun *run, int origin) {
    PERCH_EACH_ENTITY(entity, &run->world) {
        if (perch_entity_origin(&run->world, entity) == origin) {
            return true;
        }
    }
    return false;
}

// The nearest rests from which it is still to be had, at most two in one place. If there are none
// near, as above a long fall, the quest's radius grows to take in some.
static int seed_nearby(Quest *quest, PerchSeed *seeds, int count) {
    PerchReach *reach = quest->reach;
    const PerchTarget *target = &reach->targets.items[quest->target];
    PerchOpenList nearest = {0};
    PerchKeySet used = {0};
    for (int i = 0; i < reach->rests.count; i++) {
        float way = perch_target_distance(target, reach->rests.items[i].position);
        perch_open_list_push(&nearest, (PerchOpenNode){way, i}, NULL);
    }
    for (int first = count; nearest.count && count < MOST_SEEDS;) {
        PerchOpenNode next = perch_open_list_pop(&nearest);
        const PerchRest *rest = &reach->rests.items[next.node];
        uint64_t place = perch_key_of_place(rest->position, 16, 16);
        if (next.priority > quest->radius && count > first) {
            break;
        }
        if (perch_key_set_number(&used, place) < 2 &&
            is_there(perch_state_tree_visit(&reach->tree, rest->node), target->origin)) {
            perch_key_set_count(&used, place, NULL);
            quest->radius =
                count > first ? quest->radius : perch_max(quest->radius, next.priority + APPROACH);
            seeds[count++] = (PerchSeed){rest->node};
        }
    }
    free(nearest.items);
    free(used.slots);
    return count;
}

static float nearest_miss(const PerchReach *reach, const PerchTarget *target) {
    float least = INFINITY;
    for (int i = 0; i < reach->spots.count; i++) {
        least = perch_min(least, perch_target_distance(target, reach->spots.items[i]));
    }
    return least;
}

// In a small level, the search for one that was not reached has tried everything.
static bool is_beside_a_lost_cause(const PerchReach *reach, const PerchTarget *target) {
    for (int i = 0; i < reach->targets.count; i++) {
        const PerchTarget *other = &reach->targets.items[i];
        if (reach->takers[i].was_sought && other->reach == PERCH_NO_ROUTE &&
            (reach->is_small ||
             perch_target_distance(other, perch_box_center(target->box)) < NEIGHBOURHOOD)) {
            return target->reach != PERCH_SOLVED &&
                   (reach->is_small || nearest_miss(reach, target) > FAR_MISS);
        }
    }
    return false;
}

static void seek(PerchReach *reach, int index, bool only_reach) {
    PerchTarget *target = &reach->targets.items[index];
    PerchTakers *takers = &reach->takers[index];
    PerchSeed seeds[MOST_SEEDS];
    Quest quest = {reach, index, only_reach,
                   takers->count     ? APPROACH
                   : reach->is_small ? INFINITY
                                     : WIDE_APPROACH};
    PerchPursuit pursuit =
        perch_survey_question(reach, PERCH_WORDS("fetching pickups"), arrive, &quest);
    pursuit.seeds = seeds;
    pursuit.seed_count = seed_with_takers(takers, seeds);
    // Most have only to land.
    PerchPursuit glance = pursuit;
    glance.resolutions.count = 1;
    glance.most_effort = GLANCE;
    if ((pursuit.seed_count && perch_pursue(&glance) == PERCH_SOLVED) || takers->was_sought) {
        return;
    }
    PerchVerdict verdict = PERCH_NO_ROUTE;
    if (!is_beside_a_lost_cause(reach, target)) {
        takers->was_sought = true;
        pursuit.first = perch_int_min(reach->resolutions.items[0].coarse, 1);
        if (quest.radius == INFINITY) {
            seeds[pursuit.seed_count++] = (PerchSeed){0};
        }
        pursuit.seed_count = seed_nearby(&quest, seeds, pursuit.seed_count);
        verdict = perch_pursue(&pursuit);
    }
    target->reach = target->reach == PERCH_SOLVED ? PERCH_SOLVED : verdict;
    takers->then_finishes = takers->then_finishes == PERCH_SOLVED ? PERCH_SOLVED : verdict;
}

void perch_targets_seek(PerchReach *reach, bool only_reach) {
    for (int i = 0; i < reach->targets.count && !reach->tree.workers.stopped; i++) {
        if ((only_reach ? reach->targets.items[i].reach : reach->takers[i].then_finishes) !=
            PERCH_SOLVED) {
            seek(reach, i, only_reach);
        }
    }
}

static int nearest_rest(const PerchReach *reach, const PerchTarget *target) {
    int node = 0;
    float least = INFINITY;
    for (int i = 0; i < reach->rests.count; i++) {
        float way = perch_target_distance(target, reach->rests.items[i].position);
        node = way < least ? reach->rests.items[i].node : node;
        least = perch_min(least, way);
    }
    return node;
}

void perch_targets_list(const PerchReach *reach, PerchSurvey *survey) {
    for (int i = 0; i < reach->targets.count; i++) {
        const PerchTarget *target = &reach->targets.items[i];
        const PerchTakers *takers = &reach->takers[i];
        if (takers->then_finishes == PERCH_SOLVED) {
            continue;
        }
        bool is_sure = takers->then_finishes == PERCH_NO_ROUTE;
        bool taken = takers->count;
        PerchFindingKind kind = !is_sure ? PERCH_FINDING_UNSURE
                                : taken  ? PERCH_FINDING_COSTLY
                                         : PERCH_FINDING_UNREACHABLE;
        const char *said =
            !is_sure
                ? taken
                      ? PERCH_WORDS("The %.40s (object %d) was taken, but no way to finish after "
                                    "that was found.")
                      : PERCH_WORDS(
                            "The %.40s (object %d) was not reached, and the search for it ran out.")
            : taken ? PERCH_WORDS("The %.40s (object %d) can be taken, but the level cannot be "
                                  "finished after that.")
                    : PERCH_WORDS("The %.40s (object %d) cannot be reached.");
        PerchVec2 feet = {target->box.x + target->box.width / 2,
                          target->box.y + target->box.height};
        int node = taken ? takers->seeds[0].node : nearest_rest(reach, target);
        perch_survey_add(survey, perch_state_tree_route(&reach->tree, node), kind, feet, said,
                         perch_object_word(target->object), target->object->id)
            ->area = target->box;
    }
}
