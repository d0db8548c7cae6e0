#ifndef BENCH_SPRITES_LIGHTS_H
#define BENCH_SPRITES_LIGHTS_H

#include <stdbool.h>

// False if the frames differ.
bool lights_compare(bool quick);

#endif
