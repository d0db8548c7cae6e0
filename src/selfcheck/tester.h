// Playing a game with no player, and calling all else of it that a window and the bots would.
#pragma once

#include "content/sessions.h"
#include "selfcheck/selfcheck.h"

// The input of each tick, from the first.
typedef struct PerchScript {
    PerchInput *inputs;
    int count;
} PerchScript;

typedef struct PerchTest {
    int ticks;
    const PerchScript *script; // Nothing is pressed after it. Without one, it is the session's
                               // replay or else random input.
    PerchScript *played;       // If set, it gets the input of each tick. Free its `inputs`.
    const PerchArt *art;       // Without it, nothing is drawn.
    bool is_brief;             // It draws seldom, opens no menu, and stays in its level.
} PerchTest;

// The session is at tick 0, with a selfcheck for its monitor or with none. This stops at a finding,
// at a request to stop, or when the run fails.
void perch_test_play(PerchSession *session, const PerchTest *test);

// shrink.c: cuts a script down for as long as `fails` holds of it. That returns the tick in which
// it fails, 0 or more; -1 if it does not; or -2 to give up.
typedef int PerchScriptJudge(void *user, const PerchScript *script);
void perch_script_shrink(PerchScript *script, PerchScriptJudge *fails, void *user);
