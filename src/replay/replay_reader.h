// What the two halves of the replay reader share: its header lines and its timed lines.
#pragma once

#include "replay/replay.h"

typedef struct PerchReplayReader {
    const PerchGame *game;
    PerchReplay *replay;
    PerchPlace place;
    PerchError *error;
    int seed_line;
    int end_line, end_tick;
    int from_save_tick; // Of the last from-save line.
} PerchReplayReader;

// Reads a line that begins with a tick.
bool perch_replay_read_timed(PerchReplayReader *reader, PerchSpan line);
// Takes off "X Y" or "X, Y", as pointer and place want it. Each must lie in `range`.
bool perch_replay_take_point(PerchReplayReader *reader, const char *what, const PerchField *range,
                             PerchSpan *text, PerchVec2 *point);
