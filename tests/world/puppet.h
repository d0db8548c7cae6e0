// A game whose callbacks each test supplies, for what needs a context. `world` is its world.
#ifndef TESTS_WORLD_PUPPET_H
#define TESTS_WORLD_PUPPET_H

#include "run/run.h"
#include "worlds.h"

#include <perch/effects.h>

#define WITH_GAME(name) cmocka_unit_test_setup_teardown(name, puppet_enter, puppet_leave)

enum { VIEW_WIDTH = 96, VIEW_HEIGHT = 64 };

// Its one asset is the sheet of worlds.h, as 6x6 frames. Its clips: "walk" is the first 3 frames of
// row 1 at 50 ms, and "fall" shows frames 5 and 2 of row 2 once.
enum { SHEET_ASSET };

typedef struct PuppetEffects {
    PerchShake shake;
    PerchParticles particles;
} PuppetEffects;

// A test changes the descriptor before it starts the game. Its state is a PerchFollower.
extern PerchGame puppet;
extern PerchRun *run;

int puppet_enter(void **unused);
int puppet_leave(void **unused);

// Starts the game in a map of letters, or of TMX if the text begins with <. With NULL, the
// descriptor's own `make_map` stands.
void start_puppet(const char *map, uint64_t seed);
// Runs ticks. The descriptor's first `step` only moves the world.
void advance(int count);
void draw_frame(float blend, bool calm);
// Which frame of the sheet a pixel of the last frame shows, as 10 * row + column; else -1.
int frame_at(int x, int y);
// How many pixels of the last frame are not black.
int lit_pixels(void);

#endif
