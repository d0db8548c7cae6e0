// Where the hero can get to in a level: the places where it is at rest, and the ways between them.
//
// A way is noted only if it was really played from rest to rest, so states that count as one in the
// air cannot invent an escape. What a place can come to spreads backward along the ways.
#pragma once

#include "bots/solve/solve.h"

enum { PERCH_SPOT_SIZE = 8, PERCH_MOST_TAKERS = 3 };

// What can come of being in a place. These are bits.
enum { PERCH_CAN_FINISH = 1, PERCH_CAN_END = 2 }; // The second is by any end, death too.

typedef struct PerchRest {
    PerchVec2 position;
    uint32_t stage;
    int node; // The healthiest state that has been there.
    int first_way_in;
    uint8_t health; // The key's first merit.
    uint8_t fate;
    bool is_last;    // A goal has been reached from it.
    uint8_t verdict; // Of the search for a way out, if there has been one: a PerchVerdict + 1.
} PerchRest;

typedef struct PerchWayIn {
    int from, next;
    int ticks; // -1 for a retry.
} PerchWayIn;

// Some states that have just taken a target.
typedef struct PerchTakers {
    PerchSeed seeds[PERCH_MOST_TAKERS];
    int count;
    PerchVerdict then_finishes;
    bool was_sought;
} PerchTakers;

// A state in which something has just happened that is worth a closer look.
typedef struct PerchLead {
    int node;
    PerchVec2 position;
    PerchBox harm;
    float speed;
    int rest; // That it set out from, or -1.
} PerchLead;

typedef struct PerchLeads {
    PERCH_LIST_OF(PerchLead) list;
    PerchKeyIndex index;
} PerchLeads;

typedef struct PerchReach {
    PerchStateTree tree;
    PerchGoals goals;
    PerchResolutions resolutions;
    bool is_small;     // Its questions can be put at the finest resolution.
    PerchSearch sweep; // Every search hands it the places that it finds.

    PERCH_LIST_OF(PerchRest) rests;
    PerchKeyIndex places;
    PERCH_LIST_OF(PerchWayIn) ways;
    PerchKeySet ways_known;
    int finish; // A node at a goal, or 0.

    PerchPoints spots; // One position in each square that was reached.
    PerchKeySet spots_known;
    PerchTargets targets;
    PerchTakers *takers; // One for each.
    int *target_of;      // For each origin, or -1.
    PerchLeads retries, harms, removals;
    uint64_t removed_before;           // Tells apart the removals that follow other ones.
    PERCH_LIST_OF(const char *) exits; // The names of the levels that were asked for.
} PerchReach;

// From the hero's position to the nearest point of its box.
static inline float perch_target_distance(const PerchTarget *target, PerchVec2 from) {
    PerchBox box = target->box;
    return perch_way_between(from, (PerchVec2){perch_clamp(from.x, box.x, box.x + box.width),
                                               perch_clamp(from.y, box.y, box.y + box.height)});
}

// An arrival's tag names the rest that it set out from, and its lowest bit is its search's own.
// Below 2 it names none.
static inline int perch_tag_rest(int tag) {
    return tag / 2 - 1;
}

// It must stay where it was opened.
void perch_reach_open(PerchReach *reach, PerchRun *run, PerchGoals goals,
                      const PerchAllowance *allowance);
void perch_reach_close(PerchReach *reach);
// Every search of the level calls this first. Returns the fate of the arrival as far as is known.
unsigned perch_reach_note(PerchReach *reach, PerchSearch *search, PerchArrival *arrival);
// Goes on until nothing is new. False if it had to stop.
bool perch_reach_sweep(PerchReach *reach);
// Sweeps again at finer resolutions, if the level is small enough for that effort.
void perch_reach_refine(PerchReach *reach, long long effort);
// For each rest, how far it is from there to a goal, in pixels; infinite if no way is known
// without a retry.
float *perch_reach_distances(const PerchReach *reach);
