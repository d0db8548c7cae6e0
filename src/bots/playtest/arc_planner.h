// The widest margin, for a game in which each press starts the same arc.
//
// What follows a press depends only on its tick and its height. So one table, filled in backward
// from the last gate in sight, holds for each of those the chance of getting through all of them,
// if every later press is aimed as well as can be and then missed by the player's error.
#pragma once

#include "bots/probe.h"

enum {
    PERCH_CHANCE_ROWS = 320,
    PERCH_CHANCE_HEIGHTS = 128,
    PERCH_CHANCE_ARC = 160,
    PERCH_CHANCE_SPREAD = 24
};

// A bell curve, from -reach to reach.
typedef struct PerchGaussian {
    float weights[2 * PERCH_CHANCE_SPREAD + 1];
    int reach;
} PerchGaussian;

typedef struct PerchArcPlanner {
    int stride; // Ticks from one row to the next.
    int gap, reaction;
    PerchGaussian fine; // In ticks.
    PerchGaussian coarse,
        blind; // In rows. The second is for a press that comes too soon to correct.
    float arc[PERCH_CHANCE_ARC * 16 + 1];

    PerchGate newest; // The last gate that the table knows.
    int first_tick, rows;
    float top, cell;
    float table[PERCH_CHANCE_ROWS][PERCH_CHANCE_HEIGHTS];
    // For the row being filled in: the chances if the next press comes so many rows later.
    float later[PERCH_CHANCE_ARC + PERCH_CHANCE_SPREAD + 1][PERCH_CHANCE_HEIGHTS];
} PerchArcPlanner;

// Presses are meant at least `gap` ticks apart, but by mistake two can come this close.
static inline int perch_soonest_repeat(int gap) {
    return (3 * gap + 3) / 4;
}

void perch_arc_planner_begin(PerchArcPlanner *arcs, PerchRun *run, float error_ticks, int gap,
                             int reaction);
// Fills in the table anew if another gate has come into sight.
void perch_arc_planner_look(PerchArcPlanner *arcs, PerchProbe *probe);
// The best tick for the next press, from `earliest` on; 0 for none yet. It steps the run.
int perch_arc_planner_best_press(const PerchArcPlanner *arcs, PerchRun *run, int earliest);
