// Running Flappy in a test.
#ifndef TESTS_FLIGHT_H
#define TESTS_FLIGHT_H

#include "base/path.h"
#include "flappy/rules.h"
#include "run/run.h"

// A run of a shipped tuning, with more "key = value" lines on top. Free it with perch_run_free.
PerchRun *flight_start(const char *preset, const char *changes, uint64_t seed);
// One tick, with or without a tap.
void flight_tick(PerchRun *run, bool flap);
// What the game warns of under the run's tuning, all in one string.
const char *flight_warnings(PerchRun *run);
// One of the numbers that traces show.
float flight_observed(PerchRun *run, const char *name);

static inline Round *round_of(const PerchRun *run) {
    return &((State *)run->state)->round;
}

static inline const Tuning *tuning_of(const PerchRun *run) {
    return run->tuning_struct;
}

#endif
