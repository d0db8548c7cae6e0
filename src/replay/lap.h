// A lap is a stretch of a run that can be played as a run of its own: one level, or one round of a
// game that has perch_emit_round. It is what a ghost races and what a link holds.
#pragma once

#include "base/writer.h"
#include "run/run.h"

// How a lap has gone.
typedef struct PerchLapResult {
    uint64_t seed;
    int ticks;
    int first_press;  // The tick of it; 0 if nobody has touched anything.
    int waited;       // The ticks before that, in a game that waits for it.
    float score;      // What it has added to the observed `score`.
    bool is_finished; // The level was left, or the game won.
} PerchLapResult;

typedef struct PerchLap {
    PerchLapResult result;
    const PerchLevel *level;
    int offset;      // The run's tick before its first.
    uint32_t course; // The same for all laps with its level, starting place and tuning.
    bool is_over;
    float score_before;
    PerchVec2 start; // The observed `x` and `y`.
    // Its replay, up to `is_over` without the end. Empty if it has outgrown its room.
    PerchBytes text;
} PerchLap;

// It starts as all zeros, and follows laps without writing them down.
typedef struct PerchLaps {
    PerchLap current, previous; // The second is the last that had a press.
    PerchInput last;
    PerchWriter out;
} PerchLaps;

// A lap's text begins with a blank line of this size, to be filled in.
enum { PERCH_LAP_HEADING = 80 };
enum { PERCH_LAP_BEGAN = 1, PERCH_LAP_ENDED = 2 };

// Takes the memory to write them down in. They must not move after this.
void perch_laps_open(PerchLaps *laps);
void perch_laps_close(PerchLaps *laps);
// At tick 0.
void perch_laps_begin(PerchLaps *laps, PerchRun *run);
// After each tick. Returns what has happened. This does not allocate.
unsigned perch_laps_follow(PerchLaps *laps, PerchRun *run);
// The one that has just ended.
const PerchLap *perch_laps_ended(const PerchLaps *laps);
// A copy of the current one as if it ended now. The caller frees its text.
PerchLap perch_laps_so_far(PerchLaps *laps, PerchRun *run);

// To finish is best, and then the quicker. Else the higher score is.
bool perch_lap_beats(PerchLapResult result, PerchLapResult other);
// A number for a run's tuning and present level.
uint32_t perch_lap_version(const PerchRun *run);
// The observed number of a name, or 0.
float perch_lap_observed(PerchRun *run, const char *name);
