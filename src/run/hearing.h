// What a run sounds like: how loud each sound is on either side, and which loops are on.
#pragma once

#include "run/run.h"

// A style as it reaches the ears.
typedef struct PerchHeard {
    float left, right; // From 0 to 1.
    float pitch;
} PerchHeard;

typedef struct PerchLoop {
    int asset;
    uint64_t source;
    PerchHeard heard;
} PerchLoop;

typedef struct PerchLoops {
    PerchVec2 listener;
    PerchLoop items[PERCH_MAX_LOOPS];
    int count;
} PerchLoops;

// The point of the world from which placed sounds are heard.
PerchVec2 perch_run_listener(PerchRun *run);
PerchHeard perch_hear(PerchSoundStyle style, PerchVec2 listener);
// The loudest of the loops that the game lists.
void perch_run_loops(PerchRun *run, PerchLoops *loops);
int perch_run_music(PerchRun *run);
