#include "run/clock.h"

PerchClock perch_clock_start(float tick_rate, float catch_up_ms) {
    double tick_ns = 1e9 / tick_rate;
    double catch_up_ns = catch_up_ms * 1e6;
    // Half a tick in hand keeps a display of the same rate far from the edge at which frames would
    // get no tick and two ticks by turns.
    return (PerchClock){tick_ns, catch_up_ns > tick_ns ? catch_up_ns : tick_ns, tick_ns / 2, 0, 1};
}

static double limit(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

// Frames reach the screen a whole number of refreshes apart, whatever the timer says. So that is
// what the game is given, and the difference is held back. Noise cancels out there; only a real
// drift outgrows the allowance and is passed on, so the game keeps true time.
static double steady(PerchClock *clock, double elapsed_ns, double refresh_ns) {
    double owed = clock->held_back_ns + elapsed_ns;
    double refreshes = refresh_ns > 0 ? (double)(int64_t)(owed / refresh_ns + 0.5) : 0;
    double allowance = refresh_ns / 3;
    clock->held_back_ns = limit(owed - refreshes * refresh_ns, -allowance, allowance);
    return owed - clock->held_back_ns;
}

int perch_clock_advance(PerchClock *clock, int64_t elapsed_ns, int64_t refresh_ns) {
    double given = steady(clock, elapsed_ns > 0 ? (double)elapsed_ns : 0, (double)refresh_ns);
    // One refresh is never a stall, however slow the display.
    double most = clock->catch_up_ns > (double)refresh_ns ? clock->catch_up_ns : (double)refresh_ns;
    clock->saved_ns += limit(given, 0, most) * clock->speed;
    int ticks = (int)(clock->saved_ns / clock->tick_ns);
    clock->saved_ns -= ticks * clock->tick_ns;
    return ticks;
}

float perch_clock_blend(const PerchClock *clock) {
    return (float)limit(clock->saved_ns / clock->tick_ns, 0, 1);
}
