// All of a run so far, so that it can be put at any tick: its inputs, its changes of tuning, and
// keyframes to step on from. Its memory grows only with a larger level: when the keyframes fill
// their room, every other one is dropped, but for the last few.
#pragma once

#include "replay/session.h"

enum {
    PERCH_MOST_INPUT_CHANGES = 1 << 19, // Over two hours of a mouse that never rests.
    PERCH_MOST_TUNING_CHANGES = 1 << 16,
    PERCH_MOST_KEYFRAMES = 2048,
    PERCH_KEYFRAME_ROOM = 64 << 20, // In bytes; more only for a state of over a sixteenth of that.
    PERCH_MOST_HURTS = 512,         // Older ones are forgotten.
};

// Until the next, the same is held and nothing is pressed.
typedef struct PerchInputChange {
    int tick;
    PerchInput input;
} PerchInputChange;

typedef struct PerchTuningChange {
    int tick;
    int index;
    float value;
} PerchTuningChange;

// How long the run's files were after some tick.
typedef struct PerchBookmark {
    uint64_t sizes[3];
} PerchBookmark;

typedef struct PerchKeyframe {
    int tick;
    int base;           // The keyframe that it is a delta from; itself if it is a snapshot.
    size_t start, size; // In the pool: the tuning, the cosmetics and then that.
    PerchBookmark bookmark;
} PerchKeyframe;

// A hit, or a loss that no hit led to.
typedef struct PerchHurt {
    int tick;
    char cause[32];
    float amount;
    PerchBox box, other;
    int lost_tick; // In which the game was lost for it, or 0.
} PerchHurt;

typedef struct PerchHistory {
    int first, last;    // The ticks that it reaches.
    PerchValues tuning; // In the last.
    PerchInputChange *inputs;
    PerchTuningChange *tunings;
    int input_count, tuning_count;
    bool borrows; // An input points into the replay that the run began with.

    int interval; // Between the older keyframes, in ticks.
    PerchKeyframe keyframes[PERCH_MOST_KEYFRAMES];
    int keyframe_count;       // 0 until it has begun.
    int base;                 // The one that new ones are deltas from, or -1;
    PerchBytes base_snapshot; // all of it;
    size_t usual_size;        // and the size of the first delta from it, or 0.
    char *pool;
    size_t pool_room;
    PerchHurt hurts[PERCH_MOST_HURTS];
    int hurt_count;
} PerchHistory;

// history.c: what went into the run.

void perch_history_clear(PerchHistory *history);
void perch_history_free(PerchHistory *history);
// Adds the tick that the run has just made. False, with nothing added, if the history is full.
bool perch_history_add(PerchHistory *history, const PerchRun *run);
// Forgets the inputs and changes after the run's present tick.
void perch_history_cut(PerchHistory *history, const PerchRun *run);
// Puts the changes of tuning before the session's next tick into force, and returns its input.
PerchInput perch_history_cue(const PerchHistory *history, PerchSession *session);
// Renumbers actions, axes and tunable values for another version of the game, by their names.
void perch_history_translate(PerchHistory *history, const PerchGame *from, const PerchGame *to);

// keyframes.c: what came of it.

// Forgets all, and begins at the run's present tick.
void perch_history_begin(PerchHistory *history, PerchRun *run, PerchBookmark bookmark);
// Drops the keyframes and hurts, and makes the run as it is the first keyframe.
void perch_history_anchor(PerchHistory *history, PerchRun *run, PerchBookmark bookmark);
// After each tick that has not been marked before: notes its hurts, and a keyframe if one is due.
void perch_history_mark(PerchHistory *history, PerchRun *run, PerchBookmark bookmark);
// Puts the run at the last keyframe up to a tick, forgets the marks after that, and returns it.
PerchKeyframe perch_history_fall_back(PerchHistory *history, PerchRun *run, int tick);
// Puts the run at the nearest tick that there is, with its events and its previous state.
void perch_history_seek(const PerchHistory *history, PerchRun *run, int tick);
// The last hurt up to a tick, or NULL.
const PerchHurt *perch_history_hurt_by(const PerchHistory *history, int tick);
