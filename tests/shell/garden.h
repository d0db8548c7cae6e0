// A small game with scenes and a HUD, for what Flappy does not use.
#ifndef TESTS_GARDEN_H
#define TESTS_GARDEN_H

#include <perch/perch.h>

enum { GO_LEFT, GO_RIGHT, JUMP, DIG, WIN, ACTION_COUNT };
enum { SLOT_SEED, SLOT_WATER };
enum { CREDIT_LINES = 30 };

typedef struct Garden {
    int x;
    int presses[ACTION_COUNT];
    int held_ticks[ACTION_COUNT];
} Garden;

// What the last frame was told.
typedef struct GardenSeen {
    const char *jump_label, *dig_label;
    int seed_choice, water;
    bool covered;
} GardenSeen;

extern const PerchGame GARDEN;
extern const PerchScene GARDEN_WON;
extern const PerchBox GARDEN_JUMP_BUTTON, GARDEN_PAUSE_BUTTON;
extern GardenSeen garden_seen;

#endif
