// The widest margin, for a game in which each press starts the same arc.
//
// What follows a press depends only on its tick and its height. So one table, filled in backward
// from the last gate in sight, holds for each of those the chance of getting through all of them,
// if every later press is aimed as well as can be and then missed by the player's error.
//
// Where the next gate comes into sight too late to choose how to take the one before, that is not
// enough: some ways through lead nowhere. The player then guesses. It expects a gate like the last,
// as far on as the last was, and has one more table for each of some heights that it may have.
#pragma once

#include "bots/probe.h"

enum {
    PERCH_CHANCE_ROWS = 320,
    PERCH_CHANCE_HEIGHTS = 128,
    PERCH_CHANCE_ARC = 160,
    PERCH_CHANCE_SPREAD = 24,
    PERCH_CHANCE_GUESSES = 6
};

// A bell curve, from -reach to reach.
typedef struct PerchGaussian {
    float weights[2 * PERCH_CHANCE_SPREAD + 1];
    int reach;
} PerchGaussian;

typedef float PerchChances[PERCH_CHANCE_HEIGHTS];

// What the last gate to come into sight was like. All zeros before the first.
typedef struct PerchRhythm {
    int first_tick, length;
    int notice; // For how many ticks it was in sight before it began.
    int period; // The ticks from the gate before it.
    float height;
} PerchRhythm;

typedef struct PerchArcPlanner {
    int stride; // Ticks from one row to the next.
    int gap, reaction;
    int soonest;        // The fewest rows that can lie between two presses.
    PerchGaussian fine; // In ticks.
    PerchGaussian coarse,
        blind; // In rows. The second is for a press that comes too soon to correct.
    float arc[PERCH_CHANCE_ARC * 16 + 1];
    int rise; // The ticks to its top. So long before a gate, the way through it is chosen.

    PerchGate newest; // The last gate that the table knows.
    PerchRhythm rhythm;
    int first_tick, rows;
    int informed_row; // From here on, a press can allow for the next gate. `rows` with no guesses.
    float top, cell;
    PerchChances table[PERCH_CHANCE_ROWS];
    // These end with their arrays. Their rows after the newest gate stay where they are, and hold
    // for as long as the rhythm is that of `guessed`.
    PerchChances guesses[PERCH_CHANCE_GUESSES][PERCH_CHANCE_ROWS];
    PerchRhythm guessed;
    // For the row being filled in: the chances if the next press comes so many rows later.
    PerchChances later[PERCH_CHANCE_ARC + PERCH_CHANCE_SPREAD + 1];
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
