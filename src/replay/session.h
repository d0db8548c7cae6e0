// replay/ reads, plays, records and checks replays, and writes traces.
//
// A run with what feeds it and what writes it down. Playing, watching, running and verifying all
// tick through here, which is why they cannot disagree.
#pragma once

#include "base/writer.h"
#include "replay/expect.h"
#include "replay/playback.h"

// All but `run` may be NULL.
typedef struct PerchSession {
    PerchRun *run;
    PerchPlayback *playback; // Takes the place of the player.
    PerchWriter *recording;
    PerchWriter *trace;
    PerchWriter *event_log;
    // Hears of each expectation that fails. Without it they are not checked.
    void (*missed)(void *user, const PerchMiss *miss);
    void *user;
    PerchWarner warner;
    bool unseen;     // Nothing will be drawn, so the cosmetics can be skipped.
    const char *map; // For the recording: the way from it to the first level.

    PerchWriter *copy; // A second recording, for a file that lies elsewhere.
    const char *copy_map;

    int last_tick; // The last that it has begun.
    unsigned lacks_told;
    PerchSaid doubts;        // From `check_tuning`.
    int levels_compared;     // With the replay's checksums.
    const char *changed_map; // The first that differed.
} PerchSession;

// Puts the run at tick 0 of a setup, and the playback at its start. The run may have `failed`.
void perch_session_restart(PerchSession *session, const PerchSetup *setup);
// The same with the setup that it began with.
void perch_session_rewind(PerchSession *session);
// Checks the names in the replay's expectations against what the game observes.
bool perch_session_check_names(const PerchSession *session, PerchError *error);

// The last tick that its replay names, or 0.
static inline int perch_session_length(const PerchSession *session) {
    return session->playback ? session->playback->replay->length : 0;
}

// Before the first tick.
void perch_session_begin(PerchSession *session);
// Changes a tunable value from the next tick on.
void perch_session_tune(PerchSession *session, int index, float value);
// Runs one tick, on the playback if there is one, else on `live`, which may be NULL. Afterwards
// the run may have `failed`.
void perch_session_tick(PerchSession *session, const PerchInput *live);
// After the last tick.
void perch_session_end(PerchSession *session);
// In its place after a crash: ends the recordings without another call of the game's code.
void perch_session_abandon(PerchSession *session);
