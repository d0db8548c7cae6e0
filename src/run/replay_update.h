// Rewriting the expectations that no longer hold, and nothing else of a replay.
#ifndef PERCH_RUN_REPLAY_UPDATE_H
#define PERCH_RUN_REPLAY_UPDATE_H

#include "base/writer.h"
#include "run/expect.h"

// Copies `text`, from which `replay` was read, to `out`. `actual` has an entry for each cue, and
// those that have a name replace the cue's value. A tolerance stays; < and > become =.
void perch_replay_update(const PerchReplay *replay, PerchSpan text, const PerchObserved *actual,
                         PerchWriter *out);

#endif
