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

// The top of a ladder is a floor.
typedef enum Tile { AIR, SOLID, RISING, FALLING, ONE_WAY, LADDER, SPIKES } Tile;

typedef struct Scene {
    int columns, rows, count;
    uint32_t *cells; // Row by row, a Tile for each.
    Walker *walkers;
    int tile_kinds; // Other than air.
} Scene;

// Every scene of one size is the same. Its walkers come in no order of place. Unless it is
// `varied`, it has only solid tiles.
Scene scene_make(int columns, int rows, int count, bool varied);
void scene_free(Scene *scene);

#endif
