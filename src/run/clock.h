// The fixed step: real time goes in, whole ticks and a blend come out.
#pragma once

#include <stdint.h>

typedef struct PerchClock {
    double tick_ns;
    double catch_up_ns;
    double saved_ns;     // Time given to the game and not yet spent on a tick.
    double held_back_ns; // Time measured and not yet given: the timer's noise.
    double speed;        // Game time per real time. It starts at 1 and can change at any frame.
} PerchClock;

PerchClock perch_clock_start(float tick_rate, float catch_up_ms);
// Adds the time that a frame took, and returns how many ticks to run for it. `refresh_ns` is the
// display's period.
int perch_clock_advance(PerchClock *clock, int64_t elapsed_ns, int64_t refresh_ns);
// How far the present lies between the last two ticks, from 0 to 1.
float perch_clock_blend(const PerchClock *clock);
