// Times the bodies workload and checks that both engines did like work. See docs/benchmarks.md.
#include "engine.h"
#include "measure.h"
#include "platforms.h"

#include <math.h>

enum { ENGINES = 2 };

// How far the peer's totals may lie from Perch's, as a share.
static const double MOST_DIFFERENCE = 0.15;

// Engines take turns, so that a busy spell on the machine falls on both.
typedef struct Workload {
    const char *title;
    int columns, rows, count;
    int untimed_ticks; // For the walkers to land.
    int turns, ticks_per_turn;
    double target_ratio;
    bool varied; // See scene_make.
    bool quick;
} Workload;

static const Workload WORKLOADS[] = {
    {"10,000 bodies", 1024, 256, 10000, 60, 20, 10, 25},
    {"100,000 bodies", 4096, 640, 100000, 40, 6, 10},
    {"10,000 bodies among slopes", 1024, 256, 10000, 60, 20, 10, 15, true},
    {"2,000 bodies", 256, 192, 2000, 60, 6, 10, .quick = true},
    {"2,000 bodies among slopes", 256, 192, 2000, 60, 6, 10, .varied = true, .quick = true},
};

typedef struct Contender {
    const Engine *engine;
    void *self;
    Tally tally;
} Contender;

static void play_tick(void *user) {
    Contender *contender = user;
    contender->engine->tick(contender->self, &contender->tally);
}

static bool report_agreement(const char *what, long own, long peer, int ticks) {
    bool agrees = own > 0 && fabs((double)(peer - own)) <= MOST_DIFFERENCE * (double)own;
    return measure_check(agrees, "%s per tick: %.1f, and the peer's %.1f.", what,
                         (double)own / ticks, (double)peer / ticks);
}

// False if the peer's totals were not like Perch's.
static bool run(const Workload *workload) {
    Scene scene = scene_make(workload->columns, workload->rows, workload->count, workload->varied);
    Contender contenders[ENGINES] = {{&PERCH_ENGINE}, {&CHIPMUNK_ENGINE}};
    Timings timings[ENGINES] = {{PERCH_ENGINE.name}, {CHIPMUNK_ENGINE.name}};
    for (Contender *contender = contenders; contender < contenders + ENGINES; contender++) {
        contender->self = contender->engine->open(&scene);
        for (int tick = 0; tick < workload->untimed_ticks; tick++) {
            play_tick(contender);
        }
        contender->tally = (Tally){0};
    }
    for (int turn = 0; turn < workload->turns * ENGINES; turn++) {
        for (int tick = 0; tick < workload->ticks_per_turn; tick++) {
            measure_once(&timings[turn % ENGINES], play_tick, &contenders[turn % ENGINES]);
        }
    }
    measure_report(workload->title, timings, ENGINES, workload->target_ratio);
    Tally own = contenders[0].tally;
    Tally peer = contenders[1].tally;
    bool agreed = report_agreement("Overlaps", own.overlaps, peer.overlaps, timings[0].count);
    agreed &= report_agreement("Turns", own.turns, peer.turns, timings[0].count);
    agreed &= report_agreement("Hops", own.hops, peer.hops, timings[0].count);
    agreed &=
        !workload->varied || report_agreement("Hurts", own.hurts, peer.hurts, timings[0].count);
    for (int i = 0; i < ENGINES; i++) {
        contenders[i].engine->close(contenders[i].self);
    }
    scene_free(&scene);
    return agreed;
}

int main(int argc, char **argv) {
    bool quick = measure_is_quick(argc, argv);
    bool agreed = true;
    for (size_t i = 0; i < sizeof WORKLOADS / sizeof WORKLOADS[0]; i++) {
        const Workload *workload = &WORKLOADS[i];
        if (workload->quick == quick && measure_wants(workload->title)) {
            agreed &= run(workload);
        }
    }
    agreed &= !measure_wants("Moving platforms") || platforms_compare(quick);
    return agreed ? 0 : 1;
}
