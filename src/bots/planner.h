// What a player means to do next: a few timed presses, as far ahead as can be seen. A game with
// gates has it from their chances. Any other improves it by trying small changes in the real
// simulation, and keeps it from one moment to the next.
#ifndef PERCH_BOTS_PLANNER_H
#define PERCH_BOTS_PLANNER_H

#include "bots/chances.h"

#include <perch/random.h>

enum {
    PERCH_MOST_BEATS = 48,
    PERCH_MARK_TICKS = 16,
    PERCH_MOST_MARKS = 40,
    PERCH_THINK_EVERY_MS = 250
};

// From this tick on, these actions are held. `pressed` are tapped in that tick.
typedef struct PerchBeat {
    int tick;
    uint32_t held, pressed;
} PerchBeat;

typedef struct PerchPlan {
    PerchBeat beats[PERCH_MOST_BEATS];
    int count;
} PerchPlan;

// The positions along a route that is known to work, one for each tick.
typedef struct PerchGuide {
    const PerchVec2 *points;
    int count;
} PerchGuide;

typedef struct PerchPlanner {
    PerchProbe probe;
    PerchRandom random;
    PerchGuide guide; // May be empty.
    int gap;          // The fewest ticks from one press to the next.
    int reaction;     // For so many ticks ahead, the plan can no longer change.

    PerchPlan plan;
    uint32_t held;                    // Now.
    int last_press;                   // Its tick.
    int waypoint;                     // How far along the guide the player is.
    PerchMove moves[PERCH_MAX_MOVES]; // All different ones that the game has offered.
    int move_count;

    // The plan's future, at every PERCH_MARK_TICKS from when it can change. The last is the
    // present.
    char *marks;
    size_t mark_size;
    struct PerchMark {
        double cost;
        uint32_t held;
    } marked[PERCH_MOST_MARKS];
    int mark_count, first_tick, last_tick;
    double remaining; // At the first mark.

    PerchChances *chances; // For a game with gates.
    float error_ticks;
} PerchPlanner;

// Sets the plan for a round that begins with the run as it is. False without memory.
bool perch_planner_begin(PerchPlanner *planner);
void perch_planner_free(PerchPlanner *planner);
// Thinks, and leaves the run as it was.
void perch_planner_think(PerchPlanner *planner);
// How far the run is from its goal, in any unit.
float perch_planner_remaining(PerchPlanner *planner);

// foresight.c: what a plan comes to.

typedef struct PerchOutlook {
    double cost;
    int end;      // The tick in which the round is lost, or 0.
    bool is_poor; // It loses, or gets nowhere.
} PerchOutlook;

// Plays a plan up to where it can change. False if the round is over by then.
bool perch_foresight_begin(PerchPlanner *planner);
// Plays a plan that is the planner's own up to the tick `from`. With `keep`, later tries can start
// from this one's marks.
PerchOutlook perch_foresight_try(PerchPlanner *planner, const PerchPlan *plan, int from, bool keep);

#endif
