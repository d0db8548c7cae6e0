// The bodies workload: what is moved, whoever moves it.
#ifndef BENCH_BODIES_SCENE_H
#define BENCH_BODIES_SCENE_H

#include <stdbool.h>
#include <stdint.h>

enum { TILE_SIDE = 16, BOX_SIDE = 12, TICK_RATE = 60, GRAVITY = 900 };

typedef struct Walker {
    float x, y;  // Of its middle, at the start.
    float speed; // Its sign is the way that it faces.
    float hop;   // The upward speed with which it leaves the ground again; 0 if it only walks.
} Walker;

typedef struct Scene {
    int columns, rows, count;
    uint32_t *cells; // Row by row: 1 for a solid tile, else 0.
    Walker *walkers;
    bool uncharted; // Perch is kept from its short way among whole solid cells.
} Scene;

// Every scene of one size is the same. Its walkers come in no order of place.
Scene scene_make(int columns, int rows, int count);
void scene_free(Scene *scene);

#endif
