// What a player means to do next: a few timed presses, as far ahead as can be seen. A game with
// gates has it from their chances. Any other searches the real simulation for it, and keeps it for
// as long as it works.
#pragma once

#include "bots/playtest/arc_planner.h"
#include "bots/solve/solve.h"

enum { PERCH_MOST_INPUTS = 48, PERCH_THINK_EVERY_MS = 250 };

// From this tick on, these actions are held. `pressed` are tapped in that tick.
typedef struct PerchPlannedInput {
    int tick;
    uint32_t held, pressed;
} PerchPlannedInput;

typedef struct PerchPlan {
    PerchPlannedInput inputs[PERCH_MOST_INPUTS];
    int count;
    // What the search expects of it: where it ends, how far from the goal, after how many hits.
    int last_tick;
    float remaining;
    int hurts;
} PerchPlan;

// The positions along a route that is known to work, one for each tick.
typedef struct PerchGuide {
    const PerchVec2 *points;
    int count;
} PerchGuide;

typedef struct PerchPlanner {
    PerchProbe probe;
    PerchGoals goals;
    PerchGuide way;   // From the level's start. May be empty.
    PerchGuide guide; // That, or the way on from where the player has gone astray.
    PerchSolution detour;
    int gap;      // The fewest ticks from one press to the next.
    int reaction; // For so many ticks ahead, the plan can no longer change.

    PerchPlan plan;
    uint32_t held;  // Now.
    int last_press; // Its tick.
    int first_tick; // In which the plan can still change.
    int waypoint;   // How far along the guide the player is.
    int centred;    // The tick of the last press that has been given its margin.
    char *present;  // A snapshot of the run while it thinks, and room for one more.
    size_t snapshot_size;

    struct PerchLookaheadNode *nodes; // Of the search.
    char *states;
    int node_count, most_nodes;

    PerchArcPlanner *arcs; // For a game with gates.
    uint32_t press;
    float error_ticks;
} PerchPlanner;

// As perch_probe_step. Leaving by an exit that is no goal loses the round.
static inline unsigned perch_planner_step(const PerchPlanner *planner, uint32_t held,
                                          uint32_t pressed) {
    unsigned seen = perch_probe_step(planner->probe.run, held, pressed);
    bool is_astray = seen & PERCH_SAW_FINISH &&
                     !perch_goals_are_met(&planner->goals, seen, planner->probe.run->next_level);
    return is_astray ? (seen & ~(unsigned)PERCH_SAW_FINISH) | PERCH_SAW_LOST : seen;
}

// Sets the plan for a round that begins with the run as it is.
void perch_planner_begin(PerchPlanner *planner);
void perch_planner_free(PerchPlanner *planner);
// Thinks, and leaves the run as it was.
void perch_planner_think(PerchPlanner *planner);
// Asks `solve` for a route from the run as it is, and leaves the run in any state. The guide is
// empty if it finds none, and else lives as long as the solution. False if a level cannot be
// loaded.
bool perch_guide_find(const PerchPlanner *planner, PerchSolution *solution, PerchGuide *guide,
                      PerchError *error);
// Takes a new guide from where the player is, if there is one, and leaves the run as it was.
void perch_planner_reorient(PerchPlanner *planner);
// How far the run is from its goal, in any unit.
float perch_planner_remaining(PerchPlanner *planner);

// lookahead.c. The last two start from `present`, and leave the run in any state.

// Makes room for the search.
void perch_lookahead_reserve(PerchPlanner *planner);
// Whether a plan still comes to what is expected of it.
bool perch_lookahead_holds(PerchPlanner *planner, const PerchPlan *plan);
// Continues the planner's plan, which holds only settled inputs.
void perch_lookahead_search(PerchPlanner *planner);
