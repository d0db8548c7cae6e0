// A frame's draws, noted as Perch makes them, for pixman to make again.
#ifndef BENCH_GAMES_TRACING_H
#define BENCH_GAMES_TRACING_H

#include "games.h"

typedef struct Tracing Tracing;

// Draws the game once. Whatever Perch tints, flips or turns on the way is kept ready-made.
Tracing *tracing_take(Game *game);
void tracing_free(Tracing *tracing);
int tracing_draw_count(const Tracing *tracing);
// Makes the draws with pixman, into a frame of its own.
void tracing_draw(void *tracing);
const void *tracing_bytes(const Tracing *tracing);

#endif
