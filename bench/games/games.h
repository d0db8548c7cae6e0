// The two games, run as the bots and the commands run them, and the workloads that use them.
#ifndef BENCH_GAMES_GAMES_H
#define BENCH_GAMES_GAMES_H

#include "content/assets.h"
#include "content/sessions.h"
#include "measure.h"

#include <perch/random.h>

// Their descriptors, which the build gives these names.
extern const PerchGame flappy_game, burrow_game;

typedef struct Game {
    PerchSession *session;
    PerchAssets assets;
    PerchRun *run;
    PerchCanvas *canvas;
} Game;

// A game at tick 0, with its art and a canvas. `map` and `replay` may be NULL.
Game *game_open(const PerchGame *descriptor, const char *map, const char *replay);
// For a game whose view is tunable. It begins again.
void game_set_view(Game *game, int width, int height);
void game_close(Game *game);
void game_draw(void *game);

// Holds each action for a while, as hands do.
typedef struct Hands {
    PerchRandom random;
    uint32_t held;
} Hands;

PerchInput hands_next(Hands *hands, const PerchGame *descriptor);

// Each is false if its results differ. The first gives Flappy's time per tick, for the second.
bool flappy_ticks(bool quick, double *tick_ns);
bool burrow_ticks(bool quick, double flappy_tick_ns);
bool burrow_frames(bool quick);
bool allocations(bool quick);

#endif
