// Places with no way on: those that can be left neither by finishing nor by dying, and checkpoints
// from which a retry cannot finish.
#include "bots/survey/survey.h"

#include "base/memory.h"

#include <math.h>

enum { GLANCE = 30000000, LONGEST_FALL_MS = 3000, MOST_FALLS = 3 };

// What is gone no longer matters once the goal is so much nearer. Traps nearer than `SAME_PLACE`
// are one.
static const float INFLUENCE = 160, SAME_PLACE = 12;

static const char *const SEEKING = PERCH_WORDS("looking for traps");

typedef struct Escape {
    PerchReach *reach;
    unsigned wanted; // A fate.
    // If something is gone, the fates were found with it there. They then hold only for the rests
    // whose `distances` to the goal are below `past`.
    const float *distances;
    int known; // How many rests have one.
    float past;
    PerchVec2 from;
    bool has_ended;
    PERCH_LIST_OF(int) rests; // Those that it has come to.
    PerchKeySet rests_known;
} Escape;

static bool arrive(PerchSearch *search, PerchArrival *arrival) {
    Escape *escape = search->user;
    PerchReach *reach = escape->reach;
    unsigned fate = perch_reach_note(reach, search, arrival);
    float way = perch_way_between(arrival->view.position, escape->from);
    escape->has_ended |= (arrival->seen & (PERCH_SAW_END | PERCH_SAW_HURT)) != 0;
    int rest = perch_tag_rest(arrival->tag);
    arrival->priority = -way;
    if (escape->distances && !(arrival->seen & PERCH_SAW_END)) {
        float distance = rest >= 0 && rest < escape->known ? escape->distances[rest] : INFINITY;
        fate = arrival->is_at_rest && distance < escape->past ? fate
               : arrival->seen & PERCH_SAW_HURT               ? PERCH_CAN_END
                                                              : 0;
        arrival->priority = perch_min(distance, escape->past + 1000);
    }
    search->is_done |= (fate & escape->wanted) != 0;
    if (!arrival->is_at_rest) {
        return true;
    }
    if (!perch_key_set_count(&escape->rests_known, perch_key_mix(1, (uint32_t)rest), NULL)) {
        PERCH_LIST_ADD(escape->rests, NULL, rest);
    }
    return reach->rests.items[rest].verdict != PERCH_NO_ROUTE + 1 || !arrival->move.ticks;
}

// At so many of the coarsest resolutions, briefly; or with 0, at all.
static PerchVerdict pursue(Escape *escape, int node, int resolutions) {
    PerchPursuit pursuit = perch_survey_question(escape->reach, SEEKING, arrive, escape);
    PerchSeed seed = {node};
    pursuit.seeds = &seed;
    pursuit.seed_count = 1;
    pursuit.model.retries = escape->wanted == PERCH_CAN_FINISH && !resolutions;
    if (resolutions) {
        pursuit.resolutions.count = perch_int_min(resolutions, pursuit.resolutions.count);
        pursuit.most_effort = GLANCE;
    }
    return perch_pursue(&pursuit);
}

static void close_escape(Escape *escape) {
    free(escape->rests.items);
    free(escape->rests_known.slots);
}

// What one search tries in vain is all in the same case.
static void seek_from(PerchReach *reach, PerchRest rest, unsigned wanted, int resolutions) {
    Escape escape = {reach, wanted, .from = rest.position};
    PerchVerdict verdict = pursue(&escape, rest.node, resolutions);
    for (int i = 0; verdict != PERCH_SOLVED && i < escape.rests.count; i++) {
        PerchRest *other = &reach->rests.items[escape.rests.items[i]];
        other->verdict = other->verdict ? other->verdict : (uint8_t)(verdict + 1);
    }
    close_escape(&escape);
}

// The newest first, since they tend to lie deepest.
void perch_traps_seek(PerchReach *reach) {
    for (int i = reach->rests.count; i-- && !reach->tree.workers.stopped;) {
        PerchRest rest = reach->rests.items[i];
        if (!rest.fate && !rest.verdict) {
            seek_from(reach, rest, PERCH_CAN_END, 0);
        }
    }
}

void perch_dead_ends_seek(PerchReach *reach, const PerchDistances *distances) {
    for (int i = reach->rests.count; i-- && !reach->tree.workers.stopped;) {
        PerchRest rest = reach->rests.items[i];
        if (rest.fate == PERCH_CAN_END && !rest.verdict &&
            perch_distance_at(distances, rest.stage, rest.position, 0) >= PERCH_DOOMED) {
            seek_from(reach, rest, PERCH_CAN_FINISH, 2);
        }
    }
}

static PerchBox taking_in(PerchBox box, PerchVec2 point) {
    float left = perch_min(box.x, point.x);
    float top = perch_min(box.y, point.y);
    return (PerchBox){left, top, perch_max(box.x + box.width, point.x) - left,
                      perch_max(box.y + box.height, point.y) - top};
}

static PerchFinding *add_trap(PerchReach *reach, PerchSurvey *survey, int node, PerchVec2 position,
                              PerchVerdict verdict, const char *when) {
    bool is_sure = verdict == PERCH_NO_ROUTE;
    PerchFindingKind kind = is_sure ? PERCH_FINDING_TRAP : PERCH_FINDING_UNSURE;
    if (perch_survey_has_near(survey, kind, position, SAME_PLACE)) {
        return NULL;
    }
    return perch_survey_add(
        survey, perch_state_tree_route(&reach->tree, node), kind, position,
        is_sure ? PERCH_WORDS("%s player can get here, and can then neither finish nor die.")
                : PERCH_WORDS("%s player can get here, and the search for a way out ran out."),
        perch_say(survey->language, when));
}

static int root_of(int *groups, int rest) {
    while (groups[rest] != rest) {
        rest = groups[rest] = groups[groups[rest]];
    }
    return rest;
}

// Where the hero is at rest only now and then, trapped places that lead to one another are one
// trap. In a game such as a puzzle, each place where a last chance is thrown away is one.
static void list_trapped_rests(PerchReach *reach, PerchSurvey *survey) {
    const PerchRest *rests = reach->rests.items;
    bool joins = perch_state_tree_run(&reach->tree)->game->bots.is_at_rest;
    int *groups = perch_allocate((size_t)reach->rests.count, sizeof *groups);
    bool *is_entry = perch_allocate((size_t)reach->rests.count, sizeof *is_entry);
    for (int i = 0; i < reach->rests.count; i++) {
        groups[i] = i;
    }
    for (int i = 0; i < reach->rests.count; i++) {
        for (int way = rests[i].fate ? -1 : rests[i].first_way_in; way >= 0;
             way = reach->ways.items[way].next) {
            int from = reach->ways.items[way].from;
            if (rests[from].fate) {
                is_entry[i] = true;
            } else if (joins) {
                int a = root_of(groups, i);
                int b = root_of(groups, from);
                groups[perch_int_max(a, b)] = perch_int_min(a, b);
            }
        }
    }
    for (int i = 0; i < reach->rests.count; i++) {
        bool begins = joins ? root_of(groups, i) == i : is_entry[i];
        PerchFinding *trap =
            begins && !rests[i].fate && rests[i].verdict
                ? add_trap(reach, survey, rests[i].node, rests[i].position,
                           (PerchVerdict)(rests[i].verdict - 1), PERCH_WORDS("The"))
                : NULL;
        for (int j = i; trap && joins && j < reach->rests.count; j++) {
            trap->area =
                root_of(groups, j) == i ? taking_in(trap->area, rests[j].position) : trap->area;
        }
    }
    free(groups);
    free(is_entry);
}

// The node in which the hero has come to rest with one direction held, or -1.
static int land(PerchStateTree *tree, int node, uint32_t held, PerchVec2 *position) {
    PerchRun *run = perch_state_tree_visit(tree, node);
    PerchMove fall = {held};
    for (; !perch_probe_is_at_rest(run); fall.ticks++) {
        if (perch_probe_step(run, held, 0) & PERCH_SAW_END ||
            fall.ticks > perch_ticks_in(run, LONGEST_FALL_MS)) {
            return -1;
        }
    }
    *position = perch_probe_sight(run).position;
    return fall.ticks ? perch_state_tree_add(tree, node, fall, run->tick, NULL) : node;
}

static void look_after_removal(Escape escape, int node, PerchSurvey *survey) {
    PerchReach *reach = escape.reach;
    int known = reach->removals.list.count;
    reach->removed_before = perch_key_mix(1, (uint32_t)node);
    PerchVerdict verdict = pursue(&escape, node, 1);
    if (verdict == PERCH_NO_ROUTE && !escape.has_ended) {
        escape.wanted = PERCH_CAN_END;
        verdict = pursue(&escape, node, 0);
        PerchFinding *trap = verdict == PERCH_SOLVED
                                 ? NULL
                                 : add_trap(reach, survey, node, escape.from, verdict,
                                            PERCH_WORDS("Once something here is gone, the"));
        for (int i = 0; trap && i < escape.rests.count; i++) {
            trap->area = taking_in(trap->area, reach->rests.items[escape.rests.items[i]].position);
        }
    }
    // What else can go matters only where there is no finish.
    for (int i = known; verdict != PERCH_NO_ROUTE && i < reach->removals.list.count; i++) {
        reach->removals.list.items[i].node = 0;
    }
    close_escape(&escape);
}

// The coarse key does not tell what is gone, so it would miss a place whose only enemy is the only
// way on from it, or the only way to die. After each removal, the hero falls each way in turn.
static void list_after_removals(PerchReach *reach, PerchSurvey *survey) {
    PerchProbe *probe = perch_state_tree_probe(&reach->tree);
    float *distances = perch_reach_distances(reach);
    Escape escape = {reach, PERCH_CAN_FINISH, distances, reach->rests.count};
    for (int i = 0; i < reach->removals.list.count && !reach->tree.workers.stopped; i++) {
        PerchLead removal = reach->removals.list.items[i];
        escape.past = removal.rest >= 0 && removal.rest < escape.known
                          ? distances[removal.rest] - INFLUENCE
                          : 0;
        for (int way = 0; removal.node && way < MOST_FALLS; way++) {
            perch_state_tree_visit(&reach->tree, removal.node);
            perch_probe_moves(probe);
            int node = way < probe->move_count
                           ? land(&reach->tree, removal.node, probe->moves[way].held, &escape.from)
                           : -1;
            if (node >= 0 &&
                !perch_survey_has_near(survey, PERCH_FINDING_TRAP, escape.from, SAME_PLACE)) {
                look_after_removal(escape, node, survey);
            }
        }
    }
    free(distances);
}

void perch_traps_list(PerchReach *reach, PerchSurvey *survey) {
    list_trapped_rests(reach, survey);
    if (reach->resolutions.items[0].coarse) {
        list_after_removals(reach, survey);
    }
}

void perch_checkpoints_list(PerchReach *reach, PerchSurvey *survey) {
    for (int i = 0; i < reach->retries.list.count; i++) {
        PerchLead retry = reach->retries.list.items[i];
        Escape escape = {reach, PERCH_CAN_FINISH, .from = retry.position};
        PerchVerdict verdict = pursue(&escape, retry.node, 0);
        if (verdict != PERCH_SOLVED) {
            bool is_sure = verdict == PERCH_NO_ROUTE;
            perch_survey_add(
                survey, perch_state_tree_route(&reach->tree, retry.node),
                is_sure ? PERCH_FINDING_CHECKPOINT : PERCH_FINDING_UNSURE, retry.position,
                is_sure ? PERCH_WORDS("A retry from this checkpoint cannot finish the level.")
                        : PERCH_WORDS("The search for a finish from this checkpoint ran out."));
        }
        close_escape(&escape);
    }
}
