// Classic Flappy as one plain loop with its numbers written in: no engine, tuning, events or sweep.
#ifndef BENCH_GAMES_BARE_FLAPPY_H
#define BENCH_GAMES_BARE_FLAPPY_H

#include <stdbool.h>

typedef struct Flight {
    int ticks, score; // When it crashed, or ran out of input.
    float y;
} Flight;

// Plays one round, from its first flap. `gap_ys` has the centre of each pipe's gap in turn.
Flight bare_flappy_fly(const bool *flaps, int ticks, const float *gap_ys);

#endif
