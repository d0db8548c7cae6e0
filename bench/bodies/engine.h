// The ways to move a scene, each with a copy of its own.
#ifndef BENCH_BODIES_ENGINE_H
#define BENCH_BODIES_ENGINE_H

#include "scene.h"

// What a tick came to. The engines round differently, so only totals can be compared.
typedef struct Tally {
    long overlaps; // Pairs of boxes.
    long turns, hops;
    long hurts; // Bodies in spikes.
} Tally;

typedef struct Engine {
    const char *name;
    void *(*open)(const Scene *scene);
    // Steers every walker, moves them all, and adds to the tally.
    void (*tick)(void *self, Tally *tally);
    void (*close)(void *self);
} Engine;

extern const Engine PERCH_ENGINE;
extern const Engine CHIPMUNK_ENGINE;

#endif
