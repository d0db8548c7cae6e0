// Times the sprite workloads and checks that everyone drew the same. See docs/benchmarks.md.
#include "lights.h"
#include "measure.h"
#include "painter.h"

#include <math.h>
#include <stdlib.h>

// Painters take turns, so that a busy spell on the machine falls on all of them.
enum { MOST_PAINTERS = 5, TURNS = 30 };

typedef struct Workload {
    const char *title;
    Look look;
    int frames_per_turn;
    double target_ratio;                        // See measure_report.
    double most_difference;                     // See `difference`.
    const Painter *painters[MOST_PAINTERS + 1]; // Perch first, and NULL last.
} Workload;

static const Workload WORKLOADS[] = {
    {"Keyed sprites",
     LOOK_KEYED,
     8,
     2.5,
     0,
     {&PERCH_PAINTER, &SDL_COPY_PAINTER, &PIXMAN_PAINTER, &PYGAME_PAINTER,
      &SDL_RUN_LENGTH_PAINTER}},
    {"Translucent sprites", LOOK_TRANSLUCENT, 8, 1.5, 0, {&PERCH_PAINTER, &PIXMAN_PAINTER}},
    {"Rotated and scaled sprites", LOOK_TURNED, 1, 6.5, 12, {&PERCH_PAINTER, &SDL_COPY_PAINTER}},
    {"Keyed sprites as WebAssembly", LOOK_KEYED, 8, -2.5, 0, {&WEB_PAINTER, &PERCH_PAINTER}},
    {"Translucent sprites as WebAssembly",
     LOOK_TRANSLUCENT,
     4,
     -2.5,
     0,
     {&WEB_PAINTER, &PERCH_PAINTER}},
    {"Rotated sprites as WebAssembly", LOOK_TURNED, 1, -2.5, 0, {&WEB_PAINTER, &PERCH_PAINTER}},
};

typedef struct Contender {
    const Painter *painter;
    void *self;
    Scene scene;
} Contender;

static void play_frame(void *user) {
    Contender *contender = user;
    scene_move(&contender->scene);
    contender->painter->draw(contender->self, &contender->scene);
}

// The mean difference between two frames' colour channels, from 0 for equal frames to 255.
static double difference(const Contender *a, const Contender *b) {
    int sum = 0;
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
        uint32_t first = a->painter->rgb_at(a->self, i);
        uint32_t second = b->painter->rgb_at(b->self, i);
        for (int shift = 0; shift < 24; shift += 8) {
            sum += abs((int)(first >> shift & 0xff) - (int)(second >> shift & 0xff));
        }
    }
    return sum / (3.0 * FRAME_WIDTH * FRAME_HEIGHT);
}

static bool report_agreement(const Workload *workload, const char *peer, double worst) {
    bool agrees = worst <= workload->most_difference;
    return worst == 0 ? measure_check(agrees, "%s: equal frames.", peer)
                      : measure_check(agrees, "%s: frames differ by %.3g of 255; the bound is %g.",
                                      peer, worst, workload->most_difference);
}

static void time_frame(Timings *timings, Contender *contender) {
    measure_once(timings, play_frame, contender);
    if (contender->painter->last_ms) {
        timings->samples_ms[timings->count - 1] = contender->painter->last_ms(contender->self);
    }
}

// False if some peer's frames were not Perch's.
static bool run(const Workload *workload, int turns, int frames_per_turn) {
    Contender *contenders = measure_allocate(MOST_PAINTERS * sizeof *contenders);
    Timings timings[MOST_PAINTERS] = {0};
    double worst[MOST_PAINTERS] = {0};
    int count = 0;
    for (const Painter *painter; (painter = workload->painters[count]); count++) {
        scene_start(&contenders[count].scene, workload->look);
        contenders[count].painter = painter;
        contenders[count].self = painter->open(&contenders[count].scene);
        timings[count].name = painter->name;
        play_frame(&contenders[count]); // Work that is done once, on first use, is not timed.
    }
    for (int turn = 0; turn < turns; turn++) {
        for (int i = 0; i < count; i++) {
            for (int frame = 0; frame < frames_per_turn; frame++) {
                time_frame(&timings[i], &contenders[i]);
            }
            worst[i] = fmax(worst[i], difference(&contenders[0], &contenders[i]));
        }
    }
    measure_report(workload->title, timings, count, workload->target_ratio);
    bool agreed = true;
    for (int i = 0; i < count; i++) {
        agreed &= i == 0 || report_agreement(workload, timings[i].name, worst[i]);
        contenders[i].painter->close(contenders[i].self);
    }
    free(contenders);
    return agreed;
}

int main(int argc, char **argv) {
    bool quick = measure_is_quick(argc, argv);
    bool agreed = true;
    for (size_t i = 0; i < sizeof WORKLOADS / sizeof WORKLOADS[0]; i++) {
        const Workload *workload = &WORKLOADS[i];
        if (measure_wants(workload->title)) {
            agreed &= run(workload, quick ? 1 : TURNS, quick ? 3 : workload->frames_per_turn);
        }
    }
    agreed &= !measure_wants("Lights") || lights_compare(quick);
    return agreed ? 0 : 1;
}
