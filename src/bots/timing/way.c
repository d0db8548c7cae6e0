// A best-first search over the ends of manoeuvres. A manoeuvre's margins are measured only when its
// turn comes, and then it waits again for as long as it is risky. Meanwhile the places before it
// grow crowded, so a risk is taken once enough has been tried in vain to avoid it.
#include "bots/timing/timing.h"

#include "base/memory.h"

#include <math.h>

// Costs, in pixels of the distance to the goal.
static const float RISK = 3000, HURT = 1500, TIGHT = 2000, CHECKPOINT = -120, FIRST_STOP = 60,
                   LUCK = 500, BOUNCE = 100;
static const float TICK = 0.3f, HOLD = 6, CROWD = 80, TRY = 24, MEASURED = 20, UNKNOWN_PLACE = 40;
// So much of a risk that has been taken still counts after the next leg. If all did, each hard jump
// would send the search back over the whole level.
static const float MEMORY = 0.6f;

enum { PLACE_WIDTH = 32, PLACE_HEIGHT = 16, PHASE_PATIENCE = 6, VARIANTS = 12, WIDEST_MS = 330 };
// In effort, with no place nearer to the goal.
enum { PATIENCE = 400000000 };

typedef struct Stop {
    int parent;
    int node; // In the tree, once its margins are known. Before that, -1.
    // If it runs on: how the next begins, and the same moment after various misses.
    PerchLeadIn lead_in;
    int variants[VARIANTS];
    PerchIdea idea;
    PerchRisk risk;
    float toil, danger, distance;
    int tries;
    bool has_stopped; // The hero has stood still since the level's start.
} Stop;

typedef struct Planner {
    PerchTiming timing;
    PERCH_LIST_OF(Stop) stops;
    PerchOpenList open;
    PerchKeySet tried, measured; // How often, in each place.
    PerchRandom random;
    PerchIdea ideas[2 * PERCH_MOST_IDEAS];
} Planner;

static uint32_t still_held(const Stop *stop) {
    const PerchManoeuvre *manoeuvre = &stop->idea.manoeuvre;
    uint32_t held = 0;
    for (int i = 0; i < manoeuvre->count; i++) {
        held |= manoeuvre->holds[i].off == PERCH_HELD_ON ? manoeuvre->holds[i].actions : 0;
    }
    return held;
}

// After a bounce the player steers by sight, so what went before no longer counts.
static bool follows_on(const Stop *stop) {
    return still_held(stop) && !stop->idea.outcome.is_aloft;
}

static uint64_t place_of(const Stop *stop, bool with_phase) {
    uint64_t place = perch_key_of_place(stop->idea.outcome.position, PLACE_WIDTH, PLACE_HEIGHT);
    place = perch_key_mix(place, stop->idea.outcome.stage);
    place = perch_key_mix(place, (uint64_t)still_held(stop) << 1 | stop->idea.outcome.is_aloft);
    return with_phase && stop->idea.phase ? perch_key_mix(place, stop->idea.phase) : place;
}

static float priority_of(const Planner *planner, const Stop *stop) {
    float crowd = (float)perch_key_set_number(&planner->tried, place_of(stop, true));
    if (stop->idea.phase) {
        crowd +=
            (float)perch_key_set_number(&planner->tried, place_of(stop, false)) / PHASE_PATIENCE;
    }
    unsigned measured =
        stop->node < 0 ? perch_key_set_number(&planner->measured, place_of(stop, true)) : 0;
    return stop->toil + stop->danger + stop->distance + CROWD * crowd + TRY * (float)stop->tries +
           MEASURED * (float)measured + (stop->has_stopped ? FIRST_STOP : 0);
}

static void queue(Planner *planner, int index) {
    float priority = priority_of(planner, &planner->stops.items[index]);
    perch_open_list_push(&planner->open, (PerchOpenNode){priority, index}, NULL);
}

// A guess in the air may look through a wall, so it is held to what the flight can have gained.
static float distance_aloft(const Planner *planner, const Stop *from, const PerchOutcome *outcome) {
    while (from->idea.outcome.is_aloft) {
        from = &planner->stops.items[from->parent];
    }
    float guess =
        perch_distance_aloft(planner->timing.distances, outcome->stage, outcome->position);
    float gain = 2 * perch_way_between(outcome->position, from->idea.outcome.position) + BOUNCE;
    return outcome->stage == from->idea.outcome.stage ? perch_max(guess, from->distance - gain)
                                                      : guess;
}

static void add_stop(Planner *planner, int parent, const PerchIdea *idea) {
    const Stop *from = &planner->stops.items[parent];
    const PerchOutcome *outcome = &idea->outcome;
    float way = perch_way_between(outcome->position, from->idea.outcome.position);
    float distance = outcome->is_aloft ? distance_aloft(planner, from, outcome)
                                       : perch_distance_at(planner->timing.distances,
                                                           outcome->stage, outcome->position,
                                                           from->distance + way + UNKNOWN_PLACE);
    if (outcome->is_lost || outcome->is_adrift ||
        (!outcome->finishes && distance >= PERCH_DOOMED) ||
        (idea->manoeuvre.count && !outcome->finishes && way < 4 && !still_held(from) &&
         outcome->stage == from->idea.outcome.stage)) {
        return;
    }
    Stop stop = {parent,
                 -1,
                 .idea = *idea,
                 .toil = from->toil + TICK * (float)(outcome->ticks - from->lead_in.ticks) +
                         HOLD * (float)idea->manoeuvre.count,
                 .danger = from->danger * (idea->manoeuvre.count ? MEMORY : 1) +
                           HURT * (float)outcome->hurts + (outcome->is_aloft ? BOUNCE : 0) +
                           (idea->checkpoint > from->idea.checkpoint ? CHECKPOINT : 0),
                 .distance = outcome->finishes ? 0 : distance};
    stop.has_stopped =
        from->has_stopped || (idea->manoeuvre.count && !still_held(&stop) && !outcome->finishes);
    PERCH_LIST_ADD(planner->stops, NULL, stop);
    queue(planner, planner->stops.count - 1);
}

// Plays a manoeuvre from a node, and appends its first so many ticks to a route.
static PerchOutcome write_out(const PerchTiming *timing, int node, const PerchManoeuvre *manoeuvre,
                              int ticks, PerchRoute *route) {
    PerchManoeuvre played = *manoeuvre;
    played.length = perch_int_max(played.length, ticks);
    perch_state_tree_visit(timing->tree, node);
    PerchOutcome outcome =
        perch_manoeuvre_play(timing->tree->workers.items, timing->goals, &played, route);
    perch_route_cut(route, outcome.ticks - ticks);
    return outcome;
}

// The same into the tree. Returns the last node.
static int grow_tree(const PerchTiming *timing, int node, const PerchManoeuvre *manoeuvre,
                     int ticks, PerchOutcome *outcome) {
    PerchRoute moves = {0};
    *outcome = write_out(timing, node, manoeuvre, ticks, &moves);
    for (int i = 0; i < moves.count; i++) {
        node = perch_state_tree_extend(timing->tree, node, moves.items[i]);
    }
    free(moves.items);
    return node;
}

// It reaches back over the end of a run, but not past a press or more than one release.
static PerchLeadIn lead_in_after(const PerchTiming *timing, int node, const Stop *stop) {
    PerchLeadIn lead_in = {0};
    PerchRoute moves = {0};
    uint32_t held = still_held(stop);
    int most = perch_int_min(perch_ceil(4 * timing->error), stop->idea.outcome.ticks - 1);
    if (follows_on(stop) && !stop->idea.outcome.finishes) {
        write_out(timing, node, &stop->idea.manoeuvre, stop->idea.outcome.ticks, &moves);
    }
    for (int i = moves.count; i-- && !lead_in.kept && lead_in.ticks < most;) {
        PerchMove move = moves.items[i];
        int ticks = perch_int_min(move.ticks - (move.pressed != 0), most - lead_in.ticks);
        lead_in = (PerchLeadIn){lead_in.ticks + ticks, move.held & ~held, ticks};
        most = move.pressed ? 0 : most;
    }
    free(moves.items);
    return lead_in;
}

// A run goes on from leg to leg with its misses, so a leg must work after them: when the run began
// a little early, or the last jump landed a little late.
static float risk_after_misses(const PerchTiming *timing, const Stop *from, const Stop *stop) {
    float risk = 0;
    for (int i = 0; i < VARIANTS && follows_on(from); i++) {
        perch_state_tree_visit(timing->tree, from->variants[i]);
        PerchOutcome outcome =
            perch_manoeuvre_play(timing->tree->workers.items, timing->goals, &stop->risk.aim, NULL);
        risk +=
            perch_mishap_weight(perch_mishap_of(timing->distances, &outcome, &stop->idea.outcome));
    }
    return risk / VARIANTS;
}

static void add_variants(const PerchTiming *timing, const Stop *from, Stop *stop) {
    int ticks = stop->idea.outcome.ticks - stop->lead_in.ticks;
    const PerchManoeuvre *aim = &stop->risk.aim;
    float x = perch_probe_sight(perch_state_tree_visit(timing->tree, stop->node)).position.x;
    for (int i = 0; i < VARIANTS; i++) {
        PerchManoeuvre played = perch_manoeuvre_sampled(timing, aim, i, VARIANTS);
        PerchOutcome outcome;
        int node = grow_tree(timing, follows_on(from) ? from->variants[i] : from->node, &played,
                             ticks + played.holds[0].on - aim->holds[0].on, &outcome);
        float off = perch_probe_sight(perch_state_tree_visit(timing->tree, node)).position.x - x;
        bool is_in_step = fabsf(off) <= PERCH_IN_STEP && !outcome.finishes &&
                          !perch_mishap_of(timing->distances, &outcome, &stop->idea.outcome);
        stop->variants[i] = is_in_step ? node : stop->node;
    }
}

static void measure(Planner *planner, Stop *stop) {
    const PerchTiming *timing = &planner->timing;
    const Stop *from = &planner->stops.items[stop->parent];
    if (stop->idea.manoeuvre.count) {
        perch_key_set_count(&planner->measured, place_of(stop, true), NULL);
    }
    stop->risk = perch_risk_of(timing, from->node, &stop->idea.manoeuvre, &stop->idea.outcome);
    // A window is a tick wider or narrower by the part of a pixel at which the run began. After a
    // stop that is luck, which a search among many stops would always have.
    bool has_stopped = from->has_stopped || stop->idea.manoeuvre.count > 2;
    stop->danger += has_stopped && (float)stop->risk.margin.window < 4 * timing->error ? LUCK : 0;
    if (follows_on(stop)) { // The next leg follows on it as it is aimed.
        stop->idea.manoeuvre = stop->risk.aim;
        perch_state_tree_visit(timing->tree, from->node);
        stop->idea.outcome =
            perch_manoeuvre_play(timing->tree->workers.items, timing->goals, &stop->risk.aim, NULL);
    }
    stop->lead_in = lead_in_after(timing, from->node, stop);
    int ticks = stop->idea.outcome.ticks - stop->lead_in.ticks;
    stop->node = grow_tree(timing, from->node, &stop->idea.manoeuvre, ticks, &(PerchOutcome){0});
    stop->lead_in.is_airborne =
        follows_on(stop) &&
        !perch_probe_is_at_rest(perch_state_tree_visit(timing->tree, stop->node));
    timing->tree->nodes.items[stop->node].is_open = true;
    if (timing->enough) {
        int lack = timing->enough - stop->risk.margin.window;
        stop->danger += lack > 0 ? TIGHT + CROWD * (float)lack : 0;
        return;
    }
    float risk = stop->risk.risk + risk_after_misses(timing, from, stop);
    stop->danger += RISK * perch_max(sqrtf(sqrtf(risk)) - 0.15f, 0);
}

static void think(Planner *planner, int index) {
    Stop *stop = &planner->stops.items[index];
    perch_key_set_count(&planner->tried, place_of(stop, false), NULL);
    if (stop->idea.phase) {
        perch_key_set_count(&planner->tried, place_of(stop, true), NULL);
    }
    if (!stop->tries && follows_on(stop) && !planner->timing.enough) {
        add_variants(&planner->timing, &planner->stops.items[stop->parent], stop);
    }
    PerchFooting from = {stop->node,     still_held(stop), stop->lead_in,
                         stop->distance, stop->idea.phase, stop->idea.outcome.is_aloft,
                         stop->tries++};
    int count = perch_ideas_try(&planner->timing, from, &planner->random, planner->ideas);
    for (int i = 0; i < count; i++) {
        add_stop(planner, index, &planner->ideas[i]);
    }
}

// Returns the stop at the goal, or else the one nearest to it.
static int search(Planner *planner) {
    PerchWorkers *workers = &planner->timing.tree->workers;
    long long advanced = workers->effort;
    int best = 0;
    queue(planner, 0);
    while (workers->effort - advanced < PATIENCE &&
           perch_workers_go_on(workers, PERCH_WORDS("timing the jumps"), planner->stops.count)) {
        PerchOpenNode next = perch_open_list_pop(&planner->open);
        Stop *stop = &planner->stops.items[next.node];
        if (priority_of(planner, stop) > next.priority) {
            // Its place has grown more crowded since it was queued.
        } else if (stop->node < 0) {
            measure(planner, stop);
        } else if (stop->idea.outcome.finishes) {
            return next.node;
        } else {
            if (!stop->idea.outcome.is_aloft &&
                stop->distance < planner->stops.items[best].distance) {
                best = next.node;
                advanced = workers->effort;
            }
            // The way on may lead away from a short cut that is too hard, so new ground counts too.
            if (!stop->idea.outcome.is_aloft &&
                !perch_key_set_number(&planner->tried, place_of(stop, false)) &&
                workers->effort - advanced > PATIENCE / 2) {
                advanced = workers->effort - PATIENCE / 2;
            }
            think(planner, next.node);
            workers->effort += workers->tick_cost; // Even a place with no ideas uses up patience.
        }
        queue(planner, next.node);
    }
    return best;
}

// Where the hero is when the edge with the least room is due.
static PerchVec2 place_of_margin(const PerchTiming *timing, int node, const PerchLeg *leg) {
    PerchRoute moves = {0};
    write_out(timing, node, &leg->aim, leg->margin.tick - 1, &moves);
    PerchRun *run = perch_state_tree_visit(timing->tree, node);
    perch_route_step(&moves, run);
    free(moves.items);
    return perch_probe_sight(run).position;
}

// The margins of the way that was chosen are measured again, as wide as they are.
static void add_legs(Planner *planner, int last, PerchWay *way) {
    PerchTiming timing = planner->timing;
    PERCH_LIST_OF(int) path = {0};
    for (int at = last; at; at = planner->stops.items[at].parent) {
        PERCH_LIST_ADD(path, NULL, at);
    }
    timing.reach = perch_ticks_in(perch_state_tree_run(timing.tree), WIDEST_MS);
    timing.is_thorough = true;
    while (path.count--) {
        const Stop *stop = &planner->stops.items[path.items[path.count]];
        const Stop *from = &planner->stops.items[stop->parent];
        PerchRisk risk = stop->risk;
        if (!timing.enough && !timing.tree->workers.stopped) {
            risk = perch_risk_of(&timing, from->node, &stop->risk.aim, &stop->idea.outcome);
            risk.aim =
                risk.risk <= stop->risk.risk && !still_held(stop) ? risk.aim : stop->risk.aim;
        }
        PerchLeg leg = {way->route.count,
                        risk.aim,
                        stop->idea.outcome,
                        risk.margin,
                        stop->idea.outcome.ticks - stop->lead_in.ticks,
                        from->distance,
                        from->idea.outcome.is_aloft};
        leg.margin.position = place_of_margin(&timing, from->node, &leg);
        PERCH_LIST_ADD(way->legs, NULL, leg);
        write_out(&timing, from->node, &stop->idea.manoeuvre, leg.ticks, &way->route);
    }
    free(path.items);
}

void perch_way_find(PerchStateTree *tree, const PerchGoals *goals, const PerchDistances *distances,
                    int enough, PerchWay *way) {
    PerchRun *run = perch_state_tree_visit(tree, 0);
    Planner *planner = perch_allocate(1, sizeof *planner);
    float error = PERCH_USUAL_ERROR_MS * run->rules.tick_rate / 1000;
    planner->timing =
        (PerchTiming){tree,   goals, distances,
                      enough, error, .reach = enough ? enough - 1 : perch_ceil(3 * error)};
    planner->random = perch_random_start(0, 0x776179);
    PerchBotView start = perch_probe_sight(run);
    PERCH_LIST_ADD(planner->stops, NULL,
                   (Stop){.idea.outcome = {.position = start.position, .stage = start.stage},
                          .distance = perch_distance_at(distances, start.stage, start.position,
                                                        PERCH_DOOMED / 1000)});
    int last = search(planner);
    *way = (PerchWay){planner->stops.items[last].idea.outcome.finishes};
    add_legs(planner, last, way);
    free(planner->stops.items);
    free(planner->open.items);
    free(planner->tried.slots);
    free(planner->measured.slots);
    free(planner);
}

PerchRoute perch_way_route(const PerchWay *way, int leg) {
    int count = leg < way->legs.count ? way->legs.items[leg].first_move : way->route.count;
    PerchRoute route = {perch_allocate((size_t)count, sizeof(PerchMove)), count, count};
    for (int i = 0; i < count; i++) {
        route.items[i] = way->route.items[i];
    }
    return route;
}

void perch_way_free(PerchWay *way) {
    free(way->route.items);
    free(way->legs.items);
    *way = (PerchWay){0};
}
