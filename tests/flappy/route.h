// A search for a way through a course. It plays the real `step` and knows nothing of the pilot, so
// it is a second opinion on whether pipes are fair.
#ifndef TESTS_ROUTE_H
#define TESTS_ROUTE_H

#include "flappy/flight.h"

typedef struct Route {
    bool found;
    int ticks;
    bool *flaps; // By tick, from 1. Free it.
} Route;

// From the ready state to `goal` points, at no more than 7 taps a second, keeping `clearance`
// pixels from the pipes. The run is left where the search ended.
Route route_find(PerchRun *run, int goal, float clearance);

#endif
