// Playing a replay's cues in order of time. A repeat line stays one cue however long its range.
#pragma once

#include "replay/replay.h"

typedef struct PerchPlayback {
    const PerchReplay *replay;
    uint64_t *queue; // A binary heap of each waiting cue's next tick, kind and index.
    int waiting;
    PerchInput input;
    uint32_t tapped[PERCH_MAX_PLAYERS]; // Held in the last tick only because of a tap.
} PerchPlayback;

// The replay must outlive the playback. This is its only allocation.
void perch_playback_open(PerchPlayback *playback, const PerchReplay *replay);
void perch_playback_close(PerchPlayback *playback);
void perch_playback_rewind(PerchPlayback *playback);

// The next of the tuning changes that come before step `tick`; NULL when there are no more.
const PerchCue *perch_playback_next_set(PerchPlayback *playback, int tick);
// The input for step `tick`. Call it once for each tick, in order, after taking the changes.
PerchInput perch_playback_input(PerchPlayback *playback, int tick);
// The next of the expectations that come after step `tick`; NULL when there are no more.
const PerchCue *perch_playback_next_expectation(PerchPlayback *playback, int tick);
