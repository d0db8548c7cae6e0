#include "flappy/route.h"

#include "support/check.h"

#include <stdlib.h>

// The search remembers only so many of the latest ticks, each at its number modulo this.
enum { WINDOW = 1 << 15, HEIGHTS = 1024 };

typedef struct Search {
    PerchRun *run;
    State *states; // After each tick of the route so far.
    int *glides;   // Likewise: ticks since the last flap.
    bool *flaps;
    // For each tick, which flaps have been tried, by the height of the bird to the nearest 2 px. A
    // flap sets the speed, so its tick and height decide all that follows.
    uint8_t (*tried)[HEIGHTS / 8];
    int rest;
    int furthest; // The highest tick that has been tried.
} Search;

// Plays `tick` from the state before it.
static bool try_tick(Search *search, int tick, bool flap) {
    const State *before = &search->states[(tick - 1) % WINDOW];
    if (tick > search->furthest) {
        search->furthest = tick;
        memset(search->tried[tick % WINDOW], 0, sizeof search->tried[0]);
    }
    assert_true(search->furthest - tick < WINDOW - 1);
    if (flap) {
        int height = perch_round(perch_clamp(before->round.bird.y / 2 + 64, 0, HEIGHTS - 1));
        uint8_t *tried = &search->tried[tick % WINDOW][height / 8];
        if (search->glides[(tick - 1) % WINDOW] + 1 < search->rest || *tried >> height % 8 & 1) {
            return false;
        }
        *tried |= (uint8_t)(1 << height % 8);
    }
    *(State *)search->run->state = *before;
    search->run->tick = tick - 1;
    flight_tick(search->run, flap);
    search->states[tick % WINDOW] = *(State *)search->run->state;
    search->glides[tick % WINDOW] = flap ? 0 : search->glides[(tick - 1) % WINDOW] + 1;
    search->flaps[tick % WINDOW] = flap;
    return round_of(search->run)->phase == PHASE_PLAYING;
}

// Depth first: glide for as long as that is safe, and on a dead end turn the latest glide to a
// flap.
static int explore(Search *search, int goal) {
    int tick = 1;
    for (bool safe = try_tick(search, 1, true);;) {
        if (safe && search->states[tick % WINDOW].round.course.score >= goal) {
            return tick;
        }
        if (safe) {
            safe = try_tick(search, ++tick, false);
            continue;
        }
        while (tick > 0 && search->flaps[tick % WINDOW]) {
            tick--;
        }
        if (tick == 0) {
            return 0;
        }
        search->flaps[tick % WINDOW] = true;
        safe = try_tick(search, tick, true);
    }
}

bool route_find(PerchRun *run, int goal) {
    Search search = {run,
                     calloc(WINDOW, sizeof *search.states),
                     calloc(WINDOW, sizeof *search.glides),
                     calloc(WINDOW, sizeof *search.flaps),
                     calloc(WINDOW, sizeof *search.tried),
                     perch_ceil(tuning_of(run)->tick_rate / 7)};
    if (!search.states || !search.glides || !search.flaps || !search.tried) {
        abort();
    }
    search.states[0] = *(State *)run->state;
    search.glides[0] = search.rest;
    int ticks = explore(&search, goal);
    free(search.states);
    free(search.glides);
    free(search.tried);
    free(search.flaps);
    return ticks > 0;
}
