// Random input for any game. It holds some actions, taps some and leaves the rest, and now and then
// changes its mind.
#pragma once

#include "run/run.h"

#include <perch/random.h>

typedef struct PerchMonkey {
    PerchRandom random;
    uint32_t holding[PERCH_MAX_PLAYERS], tapping[PERCH_MAX_PLAYERS];
    PerchInput input;
} PerchMonkey;

// For the run's next tick. It says what is held, and leaves `pressed` to the caller.
PerchInput perch_monkey_input(PerchMonkey *monkey, PerchRun *run);
