// What the two halves of the replay reader share: its header lines and its timed lines.
#ifndef PERCH_RUN_REPLAY_READER_H
#define PERCH_RUN_REPLAY_READER_H

#include "run/clause.h"

typedef struct PerchReplayReader {
    const PerchGame *game;
    PerchReplay *replay;
    PerchPlace place;
    PerchError *error;
    int seed_line;
    int end_line, end_tick;
} PerchReplayReader;

// Reads a line that begins with a tick.
bool perch_replay_read_timed(PerchReplayReader *reader, PerchSpan line);
// Takes off "name=value", as set, start and axis want it. `what` is that keyword.
bool perch_replay_take_assignment(PerchReplayReader *reader, const char *what, PerchSpan *text,
                                  PerchClause *clause);
// Takes off "X Y" or "X, Y", as pointer and place want it. Each must lie in `range`.
bool perch_replay_take_point(PerchReplayReader *reader, const char *what, const PerchField *range,
                             PerchSpan *text, PerchVec2 *point);

#endif
