// How the cost of solid entities grows with their number.
#ifndef BENCH_BODIES_PLATFORMS_H
#define BENCH_BODIES_PLATFORMS_H

#include <stdbool.h>

// False if a platform lost its rider.
bool platforms_compare(bool quick);

#endif
