// Replays as read from their text. docs/replays.md describes the format.
#pragma once

#include "base/bytes.h"
#include "base/path.h"
#include "run/clause.h"

enum { PERCH_REPLAY_FORMAT = 1 };

// In the order in which they take effect within a tick. `step` runs before the last, EXPECT.
typedef enum PerchCueKind {
    PERCH_CUE_SET,
    PERCH_CUE_FROM_SAVE,
    PERCH_CUE_POINTER,
    PERCH_CUE_WHEEL,
    PERCH_CUE_TYPE,
    PERCH_CUE_JOIN,
    PERCH_CUE_AXIS,
    PERCH_CUE_RELEASE,
    PERCH_CUE_KEEP, // Held from before the first tick, and so not pressed.
    PERCH_CUE_TAP,
    PERCH_CUE_HOLD,
    PERCH_CUE_LEAVE,
    PERCH_CUE_EXPECT,
} PerchCueKind;

// Offsets into the replay's `words`.
typedef struct PerchExpectation {
    uint32_t name;
    uint32_t value;  // As typed, without its quotes and tolerance.
    uint32_t source; // The whole condition as typed.
    PerchRelation relation;
    bool is_number;
    float tolerance;
    float low, high; // The number less and plus its tolerance.
} PerchExpectation;

// One thing that happens, at `first` and then `every` so many ticks up to `last`.
typedef struct PerchCue {
    PerchCueKind kind;
    int first, last, every;
    int line;
    union {
        struct {
            int index; // Of the action, axis or tunable value.
            int player;
            PerchVec2 with; // The pointer's position; else the value, in x.
        };
        PerchExpectation expect;
        uint32_t text; // From the save, or typed: an offset into the replay's `words`.
    };
} PerchCue;

// What a map was like when a replay was recorded.
typedef struct PerchChecksum {
    uint32_t name_hash, sum;
    int line;
} PerchChecksum;

enum { PERCH_MOST_CHECKSUMS = 128 }; // More are not kept, which only costs a hint.

typedef struct PerchReplay {
    PerchPath file;
    uint64_t seed;
    PerchPath tuning; // The name or file on its `tuning` line, or empty.
    int tuning_line;
    PerchPath map; // Likewise.
    int map_line;
    PerchVec2 place; // Where the hero begins, if there is a `place_line`.
    int place_line;
    PerchChecksum checksums[PERCH_MOST_CHECKSUMS];
    int checksum_count;
    PerchChanges sets;
    void *carry;           // NULL if it has no `start` line.
    uint32_t link_version; // Of the game that made it, if it came from a link; else 0.
    bool has_players;      // Its game is for several, who join.
    int length;            // The last tick that it names; 0 if it names none.

    PerchCue *cues; // In the order of the file.
    int cue_count;
    PerchBytes cue_bytes;
    PerchBytes words;
    PerchBytes text; // That it was read from, if its reader has handed that over.
} PerchReplay;

// Reads decoded text. `file` is for messages. On failure there is nothing to free.
bool perch_replay_read(const PerchGame *game, PerchSpan text, const char *file, PerchReplay *replay,
                       PerchError *error);
void perch_replay_free(PerchReplay *replay);
// Whether a line begins as those of any game's replay do.
bool perch_replay_may_have(PerchSpan line);

// The loaded level that a checksum is of, if it has changed since; else NULL.
const PerchLevel *perch_checksum_outdated_by(const PerchChecksum *checksum,
                                             const PerchLevels *levels);

static inline const char *perch_replay_word(const PerchReplay *replay, uint32_t offset) {
    return replay->words.data + offset;
}
