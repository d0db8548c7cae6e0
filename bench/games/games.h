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
void game_close(Game *game);
void game_draw(void *game);

// Holds each action for a while, as hands do.
typedef struct Hands {
    PerchRandom random;
    uint32_t held;
} Hands;

// `actions` has a bit for each.
PerchInput hands_next(Hands *hands, uint32_t actions);

enum { BURROW_MOVES = 0x3f, BURROW_RETRY = 0x80 };

#define SHIPPED(name) SOURCE_FOLDER "/games/burrow/assets/levels/" name ".tmx"
#define MADE(name) LEVELS_FOLDER "/" name ".tmx" // By levels.py.

void burrow_bots(bool quick);
// Each is false if its results differ.
bool burrow_ticks(bool quick);
bool burrow_rewind(bool quick);
bool burrow_frames(bool quick);
bool allocations(bool quick);

#endif
