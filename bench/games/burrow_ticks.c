// Burrow's headless tick, and the snapshots with which the bots branch.
#include "games.h"
#include "run/delta.h"
#include "run/snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS = 2000, TURNS = 40 };

typedef struct Trial {
    Game *game;
    PerchInput inputs[TICKS];
    char *start, *end, *now, *delta;
    size_t size;
    Timings ticks, snapshots;
    bool alike;
} Trial;

static void play(void *user) {
    Trial *trial = user;
    for (int tick = 0; tick < TICKS; tick++) {
        perch_run_step(trial->game->run, &trial->inputs[tick]);
    }
}

static void take_and_restore(void *user) {
    Trial *trial = user;
    for (int tick = 0; tick < TICKS; tick++) {
        perch_delta_take(trial->start, trial->game->run, trial->delta);
        perch_delta_restore(trial->start, trial->game->run, trial->delta);
    }
}

static Trial *open_trial(const char *map) {
    Trial *trial = measure_allocate(sizeof *trial);
    trial->game = game_open(&burrow_game, map, NULL);
    PerchRun *run = trial->game->run;
    const PerchLevel *level = run->level;
    Hands hands = {perch_random_start(1, 0)};
    for (int tick = 0; tick < TICKS; tick++) {
        trial->inputs[tick] = hands_next(&hands, BURROW_MOVES);
    }
    trial->size = perch_snapshot_size(run);
    trial->start = measure_allocate(3 * trial->size + perch_delta_bound(run));
    trial->end = trial->start + trial->size;
    trial->now = trial->end + trial->size;
    trial->delta = trial->now + trial->size;
    perch_snapshot_take(run, trial->start);
    play(trial);
    measure_require(run->level == level, "stay in one level");
    perch_snapshot_take(run, trial->end);
    trial->alike = memcmp(trial->start, trial->end, trial->size) != 0;
    return trial;
}

// Every turn plays the same input from a snapshot of the start, and must end in the same bytes.
static void take_turn(Trial *trial) {
    PerchRun *run = trial->game->run;
    perch_snapshot_restore(run, trial->start);
    measure_once(&trial->ticks, play, trial);
    measure_once(&trial->snapshots, take_and_restore, trial);
    perch_snapshot_take(run, trial->now);
    trial->alike &= memcmp(trial->now, trial->end, trial->size) == 0;
}

static void close_trial(Trial *trial) {
    game_close(trial->game);
    free(trial->start);
    free(trial);
}

static double each_ns(const Timings *timings) {
    return measure_median(timings) * 1e6 / TICKS;
}

typedef struct Workload {
    const char *name, *map;
    const char *against, *other_map;
    bool with_snapshots;
} Workload;

#define ALONE "The hero alone", MADE("alone")

static const Workload WORKLOADS[] = {
    {"meadow", SHIPPED("meadow"), ALONE, true},
    {"night", SHIPPED("night"), ALONE},
    {"cistern", SHIPPED("cistern"), ALONE},
    {"2,000 gems", MADE("gems"), ALONE, true},
    {"400 walkers on hills", MADE("hills"), ALONE},
    {"10 meadows", MADE("meadow10"), "One", SHIPPED("meadow"), true},
};

static bool compare(const Workload *workload, int turns) {
    Trial *own = open_trial(workload->map);
    Trial *other = open_trial(workload->other_map);
    char title[64];
    for (int turn = 0; turn < turns; turn++) {
        take_turn(own);
        take_turn(other);
    }
    snprintf(title, sizeof title, "Burrow tick, %s", workload->name);
    printf("\n%s\n", title);
    measure_result(
        (Result){title, each_ns(&own->ticks), workload->against, each_ns(&other->ticks), "ns"});
    if (workload->with_snapshots) {
        snprintf(title, sizeof title, "Snapshot and restore, %s", workload->name);
        measure_result((Result){title, each_ns(&own->snapshots), workload->against,
                                each_ns(&other->snapshots), "ns"});
    }
    bool alike = measure_check(own->alike && other->alike,
                               "%d entities in %zu bytes; each turn must end in the same bytes.",
                               own->game->run->level->def.origin_count, own->size);
    close_trial(own);
    close_trial(other);
    return alike;
}

bool burrow_ticks(bool quick) {
    bool agreed = true;
    for (size_t i = 0; i < sizeof WORKLOADS / sizeof WORKLOADS[0]; i++) {
        agreed &= compare(&WORKLOADS[i], quick ? 1 : TURNS);
    }
    return agreed;
}
