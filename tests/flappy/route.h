// A search for a way through a course. It plays the real `step` and knows nothing of the pilot, so
// it is a second opinion on whether pipes are fair.
#ifndef TESTS_ROUTE_H
#define TESTS_ROUTE_H

#include "flappy/flight.h"

// Whether there is one from the ready state to `goal` points, at no more than 7 taps a second. The
// run is left where the search ended.
bool route_find(PerchRun *run, int goal);

#endif
