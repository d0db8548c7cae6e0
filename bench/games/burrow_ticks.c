// Burrow's headless tick, and the snapshots with which the bots branch.
#include "games.h"
#include "run/snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TICKS = 3000, TURNS = 60 };

typedef struct Trial {
    PerchRun *run;
    PerchInput inputs[TICKS];
    char *snapshot;
} Trial;

static void play(void *user) {
    Trial *trial = user;
    for (int tick = 0; tick < TICKS; tick++) {
        perch_run_step(trial->run, &trial->inputs[tick]);
    }
}

static void take_and_restore(void *user) {
    Trial *trial = user;
    for (int tick = 0; tick < TICKS; tick++) {
        perch_snapshot_take(trial->run, trial->snapshot);
        perch_snapshot_restore(trial->run, trial->snapshot);
    }
}

// Every turn plays the same input from a snapshot of the start, and must end in the same bytes.
static bool compare(const char *name, const char *map, int turns, double flappy_tick_ns,
                    bool has_targets) {
    Game *game = game_open(&burrow_game, map, NULL);
    const PerchLevel *level = game->run->level;
    size_t size = perch_snapshot_size(game->run);
    char *start = measure_allocate(3 * size);
    char *end = start + size;
    Trial *trial = measure_allocate(sizeof *trial);
    Hands hands = {perch_random_start(1, 0)};
    trial->run = game->run;
    trial->snapshot = end + size;
    for (int tick = 0; tick < TICKS; tick++) {
        trial->inputs[tick] = hands_next(&hands, &burrow_game);
    }
    perch_snapshot_take(game->run, start);
    play(trial);
    measure_require(game->run->level == level, "stay in one level");
    perch_snapshot_take(game->run, end);
    Timings timings[2] = {0};
    bool alike = memcmp(start, end, size) != 0;
    for (int turn = 0; turn < turns; turn++) {
        perch_snapshot_restore(game->run, start);
        measure_once(&timings[0], play, trial);
        measure_once(&timings[1], take_and_restore, trial);
        alike &= memcmp(trial->snapshot, end, size) == 0;
    }
    double tick_ns = measure_median(&timings[0]) * 1e6 / TICKS;
    char title[64];
    snprintf(title, sizeof title, "Burrow tick, %s", name);
    printf("\n%s\n", title);
    measure_result((Result){title, tick_ns, "Flappy's, fair pipes", flappy_tick_ns, "ns",
                            .within = 60 * has_targets});
    snprintf(title, sizeof title, "Snapshot and restore, %s", name);
    measure_result((Result){title, measure_median(&timings[1]) * 1e6 / TICKS, "One tick", tick_ns,
                            "ns", .within = has_targets});
    measure_check(alike, "%d entities in %zu bytes; each turn must end in the same bytes.",
                  level->def.origin_count, size);
    free(trial);
    free(start);
    game_close(game);
    return alike;
}

bool burrow_ticks(bool quick, double flappy_tick_ns) {
    const char *public_map = SOURCE_FOLDER "/../shared/tiled/sunnyland/assets/maps/level1.tmj";
    int turns = quick ? 1 : TURNS;
    bool agreed = compare("meadow", NULL, turns, flappy_tick_ns, false);
    if (access(public_map, R_OK) != 0) {
        printf("\nSkipped Burrow on SunnyLand's level1, which is not at %s\n", public_map);
        return agreed;
    }
    return compare("SunnyLand level1", public_map, turns, flappy_tick_ns, true) && agreed;
}
