// The way through a level that a person would take: runs and jumps from rest to rest, each with the
// widest margin for its timing that could be found.
//   manoeuvre.c    playing one, as meant or as missed
//   margins.c      how far each of its presses may miss
//   ideas.c        which ones to try from a place
//   way.c          the search for a chain of them
//   distances.c    how far each place is from the goal, which leads that search
#pragma once

#include "bots/goals.h"
#include "bots/tree.h"

#include <perch/random.h>

// The average player, from Isaksen, Gopstein and Nealen (2015). The way is planned for this one
// whoever plays it, so that a worse player never has a better plan.
enum { PERCH_USUAL_ERROR_MS = 48, PERCH_REACTION_MS = 288 };

enum { PERCH_MOST_HOLDS = 4, PERCH_MOST_EDGES = 2 * PERCH_MOST_HOLDS };
enum { PERCH_HELD_ON = 1 << 20, PERCH_UNTIL_LANDING };

// Ticks count from 1 at the manoeuvre's start. One that is `on` at 0 was down already.
typedef struct PerchHold {
    uint32_t actions;
    int on, off;
} PerchHold;

// One that follows on a run begins some ticks before the last has ended, so that a press can come
// early. Meanwhile what else that one held stays down for `kept_ticks`.
typedef struct PerchLeadIn {
    int ticks;
    uint32_t kept;
    int kept_ticks;
    bool is_airborne; // At its start.
} PerchLeadIn;

// A few holds. If the first is held on, it ends on landing or after `length` ticks, still running.
// Otherwise it ends once the hero has been at rest for long enough to look.
//
// Its edges are numbered: 2n is the press of hold n, and 2n + 1 its release.
typedef struct PerchManoeuvre {
    PerchHold holds[PERCH_MOST_HOLDS];
    int count;
    int length; // The least number of ticks.
    PerchLeadIn lead_in;
    bool ends_at_bounce; // Or at the first, off a spring or an enemy. The flight on is another.
} PerchManoeuvre;

typedef struct PerchOutcome {
    int ticks;
    PerchVec2 position;
    uint32_t stage;
    bool finishes, is_lost;
    bool is_adrift; // It never came to rest, as on a spring.
    int hurts;
    const char *cause; // Of the last of them, or NULL.
    PerchVec2 hurt_at;
    int bounce;    // The tick of the first, or 0.
    bool is_aloft; // It has ended there.
    int landing;   // The first tick at rest after one that was not, or 0.
    // A press that the game offered in the air, if it is wanted.
    uint32_t offered;
    int offered_at;
} PerchOutcome;

// Plays one from the worker's run as it is. `route` may be NULL, and else gets its moves.
PerchOutcome perch_manoeuvre_play(PerchWorker *worker, const PerchGoals *goals,
                                  const PerchManoeuvre *manoeuvre, PerchRoute *route);
// Takes so many ticks off the end of a route.
void perch_route_cut(PerchRoute *route, int ticks);
bool perch_manoeuvre_runs_on(const PerchManoeuvre *manoeuvre);
// Whether an edge is something that the player has to time.
bool perch_manoeuvre_times(const PerchManoeuvre *manoeuvre, int edge);
// What is played when each edge misses by so many ticks. From rest, all is timed from the first
// press, and a release always from its own press.
PerchManoeuvre perch_manoeuvre_missed(const PerchManoeuvre *manoeuvre,
                                      const int errors[PERCH_MOST_EDGES]);

// From the least to the worst.
typedef enum PerchMishap {
    PERCH_MISHAP_NONE,
    PERCH_MISHAP_SLIP, // It ends somewhere else.
    PERCH_MISHAP_HURT,
    PERCH_MISHAP_DEATH,
} PerchMishap;

// distances.c

typedef struct PerchDistances {
    PerchKeyIndex index;
    PERCH_LIST_OF(float) cells;
    PerchPoints positions; // One in each.
    PERCH_LIST_OF(uint32_t) stages;
} PerchDistances;

// Places with no way to a goal. A trap is the farther, since not even death ends it.
#define PERCH_DOOMED 1e9f
#define PERCH_TRAPPED 2e9f

// The least counts, of all that are added for one place.
void perch_distances_add(PerchDistances *distances, uint32_t stage, PerchVec2 position,
                         float distance);
// `fallback` where the hero has never been at rest.
float perch_distance_at(const PerchDistances *distances, uint32_t stage, PerchVec2 position,
                        float fallback);
// For a place in the air: the least by way of any place near it.
float perch_distance_aloft(const PerchDistances *distances, uint32_t stage, PerchVec2 position);
void perch_distances_free(PerchDistances *distances);
// How an outcome compares with what was meant.
PerchMishap perch_mishap_of(const PerchDistances *distances, const PerchOutcome *outcome,
                            const PerchOutcome *meant);

// margins.c

// The edge of a manoeuvre that has the least room.
typedef struct PerchMargin {
    int window; // For how many ticks it works. PERCH_HELD_ON if no end to that was found.
    int action;
    bool is_release;
    int tick;
    PerchVec2 position;
    PerchMishap mishap; // The worst that comes of just missing it.
} PerchMargin;

// What the parts of the planning share.
typedef struct PerchTiming {
    PerchStateTree *tree;
    const PerchGoals *goals;
    const PerchDistances *distances;
    int enough;       // If not 0, any window of so many ticks is as good as another.
    float error;      // The usual one, in ticks.
    bool is_thorough; // Tries every tick of a window, and not only enough to find its ends.
    int reach;        // How far a press can be expected to miss.
} PerchTiming;

typedef struct PerchRisk {
    PerchManoeuvre aim; // With each edge in the middle of its window.
    PerchMargin margin;
    float risk; // The chance of a mishap, in which the lesser ones count for less.
} PerchRisk;

// Misses that are evenly spread, to nearly twice the usual error, in another order for each edge.
PerchManoeuvre perch_manoeuvre_sampled(const PerchTiming *timing, const PerchManoeuvre *manoeuvre,
                                       int index, int count);
// What a mishap counts for in that.
float perch_mishap_weight(PerchMishap mishap);
// For a manoeuvre from a node that comes to `meant`.
PerchRisk perch_risk_of(const PerchTiming *timing, int node, const PerchManoeuvre *manoeuvre,
                        const PerchOutcome *meant);

// ideas.c

enum { PERCH_MOST_IDEAS = 64 };

typedef struct PerchIdea {
    PerchManoeuvre manoeuvre;
    PerchOutcome outcome;
    uint64_t phase; // See perch_bot_key_phase.
    int checkpoint;
} PerchIdea;

// Where ideas set out from.
typedef struct PerchFooting {
    int node;
    uint32_t held; // Still down, if the hero is running.
    PerchLeadIn lead_in;
    float distance;
    bool has_phase, is_aloft;
    int tries; // How often it has been asked for ideas before.
} PerchFooting;

// Thinks of some manoeuvres and plays them: the obvious ones first, and others with each try.
// Returns how many there are.
int perch_ideas_try(const PerchTiming *timing, PerchFooting from, PerchRandom *random,
                    PerchIdea ideas[2 * PERCH_MOST_IDEAS]);

// way.c

// A run that is within so many pixels of where it was meant to be goes on as planned. One that has
// been held up is lined up again.
#define PERCH_IN_STEP 2.0f

typedef struct PerchLeg {
    int first_move; // In the way's route.
    PerchManoeuvre aim;
    PerchOutcome end;
    PerchMargin margin;
    int ticks;      // Until the next begins, which is before the end if it runs on.
    float distance; // From its start to the goal.
    bool begins_aloft;
} PerchLeg;

typedef struct PerchWay {
    bool is_whole; // Else it goes only as far as any was found.
    PerchRoute route;
    PERCH_LIST_OF(PerchLeg) legs;
} PerchWay;

// From the tree's root. With `enough`, it is quicker, and margins beyond that are not measured.
void perch_way_find(PerchStateTree *tree, const PerchGoals *goals, const PerchDistances *distances,
                    int enough, PerchWay *way);
// A copy of the moves before a leg.
PerchRoute perch_way_route(const PerchWay *way, int leg);
void perch_way_free(PerchWay *way);
