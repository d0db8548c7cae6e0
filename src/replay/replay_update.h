// Rewriting the expectations that no longer hold, and nothing else of a replay.
#pragma once

#include "base/writer.h"
#include "replay/expect.h"

// Copies `text`, from which `replay` was read, to `out`. `actual` has an entry for each cue, and
// those that have a name replace the cue's value. A tolerance stays; < and > become =. The
// checksums of `levels`, which may be NULL, are brought up to date too.
void perch_replay_update(const PerchReplay *replay, PerchSpan text, const PerchObserved *actual,
                         const PerchLevels *levels, PerchWriter *out);
