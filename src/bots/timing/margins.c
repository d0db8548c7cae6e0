// Each edge of a manoeuvre is moved, alone, until something goes wrong on either side.
#include "bots/timing/timing.h"

#include <stdlib.h>

static const float WEIGHTS[] = {[PERCH_MISHAP_NONE] = 0,
                                [PERCH_MISHAP_SLIP] = 0.2f,
                                [PERCH_MISHAP_HURT] = 0.4f,
                                [PERCH_MISHAP_DEATH] = 1};

enum { SAMPLES = 12 };

float perch_mishap_weight(PerchMishap mishap) {
    return WEIGHTS[mishap];
}

typedef struct Side {
    int room;           // How far it is known to work.
    int limit;          // How far to look.
    PerchMishap beyond; // None if it works that far.
} Side;

typedef struct Trial {
    const PerchTiming *timing;
    int node;
    PerchManoeuvre aim;
    const PerchOutcome *meant;
    int edge;
    Side sides[2]; // Early and late.
    PerchMishap samples[SAMPLES];
} Trial;

static PerchManoeuvre moved(const Trial *trial, int ticks) {
    int errors[PERCH_MOST_EDGES] = {0};
    errors[trial->edge] = ticks;
    return perch_manoeuvre_missed(&trial->aim, errors);
}

static PerchMishap mishap_in(const Trial *trial, PerchWorker *worker, PerchManoeuvre played) {
    perch_state_tree_load(trial->timing->tree, worker, trial->node);
    PerchOutcome outcome = perch_manoeuvre_play(worker, trial->timing->goals, &played, NULL);
    return perch_mishap_of(trial->timing->distances, &outcome, trial->meant);
}

// Unless it is thorough, it tries the limit, and if that fails, halves the way to it.
static void measure_side(void *user, PerchWorker *worker, int index) {
    Trial *trial = user;
    Side *side = &trial->sides[index];
    for (int bad = side->beyond ? 0 : side->limit + 1; bad - side->room > 1;) {
        int next = trial->timing->is_thorough ? side->room + 1
                   : side->beyond             ? (side->room + bad) / 2
                                              : side->limit;
        PerchMishap mishap = mishap_in(trial, worker, moved(trial, index ? next : -next));
        side->beyond = mishap > side->beyond ? mishap : side->beyond;
        *(mishap ? &bad : &side->room) = next;
    }
}

// If one side has an end, the other is looked at for as much farther as the middle could move.
static void measure(Trial *trial) {
    PerchWorkers *workers = &trial->timing->tree->workers;
    Side *sides = trial->sides;
    int reach = trial->timing->reach;
    sides[0] = sides[1] = (Side){.limit = reach};
    perch_workers_run(workers, 2, measure_side, trial);
    if (!trial->timing->enough && !sides[0].beyond != !sides[1].beyond) {
        int open = !sides[1].beyond;
        sides[open].limit = 2 * reach - sides[!open].room;
        perch_workers_run(workers, 2, measure_side, trial);
    }
}

// The share of a bell curve beyond so many deviations (Abramowitz and Stegun, 26.2.18).
static float tail(float z) {
    float sum = 1 + z * (0.196854f + z * (0.115194f + z * (0.000344f + z * 0.019527f)));
    return 0.5f / (sum * sum * sum * sum);
}

static int tick_of(const PerchManoeuvre *manoeuvre, int edge) {
    const PerchHold *hold = &manoeuvre->holds[edge / 2];
    return edge % 2 ? hold->off : hold->on;
}

static void note_margin(const Trial *trial, int window, PerchMargin *margin) {
    const Side *sides = trial->sides;
    if (window < margin->window) {
        *margin = (PerchMargin){window, __builtin_ctz(trial->aim.holds[trial->edge / 2].actions),
                                trial->edge % 2, tick_of(&trial->aim, trial->edge),
                                .mishap = sides[sides[1].beyond > sides[0].beyond].beyond};
    }
}

// Moves the edge to the middle of its window, and returns its risk there.
static float centre(Trial *trial, PerchMargin *margin, bool *has_moved) {
    const Side *sides = trial->sides;
    measure(trial);
    // A press before a landing may be kept for it, but then it is the landing that has to be timed.
    int landed = tick_of(&trial->aim, trial->edge) - (trial->aim.lead_in.ticks - 1);
    if (trial->aim.lead_in.is_airborne && trial->edge % 2 == 0 && sides[1].beyond &&
        sides[0].room > landed) {
        trial->sides[0] = (Side){perch_int_max(landed, 0), .beyond = sides[1].beyond};
    }
    if (!sides[0].beyond && !sides[1].beyond) {
        return 0;
    }
    // An edge cannot come before the start, nor a release before its press.
    int tick = tick_of(&trial->aim, trial->edge);
    PerchManoeuvre soonest = moved(trial, -sides[0].room);
    int earliest = tick - tick_of(&soonest, trial->edge);
    int window = sides[0].room + sides[1].room + 1;
    bool is_too_short =
        trial->edge % 2 && earliest < sides[0].room && trial->aim.holds[trial->edge / 2].on;
    int shift = perch_int_max((sides[1].room - sides[0].room) / 2, -earliest);
    window = is_too_short && sides[1].beyond ? earliest + sides[1].room + 1 : window;
    if (shift && !mishap_in(trial, trial->timing->tree->workers.items, moved(trial, shift))) {
        trial->aim = moved(trial, shift);
        *has_moved |= abs(shift) > 1;
    } else {
        shift = 0;
    }
    if ((sides[0].beyond || is_too_short) && sides[1].beyond) {
        note_margin(trial, window, margin);
    }
    float error = trial->timing->error;
    return WEIGHTS[sides[0].beyond] * tail(((float)(sides[0].room + shift) + 0.5f) / error) +
           WEIGHTS[sides[1].beyond] * tail(((float)(sides[1].room - shift) + 0.5f) / error);
}

PerchManoeuvre perch_manoeuvre_sampled(const PerchTiming *timing, const PerchManoeuvre *manoeuvre,
                                       int index, int count) {
    static const int STRIDES[PERCH_MOST_EDGES] = {1, 5, 7, 11, 5, 1, 11, 7};
    int errors[PERCH_MOST_EDGES];
    for (int edge = 0; edge < PERCH_MOST_EDGES; edge++) {
        float share = (float)((index * STRIDES[edge] + edge * edge) % count) / (float)(count - 1);
        errors[edge] = perch_round(timing->error * 1.9f * (2 * share - 1));
    }
    return perch_manoeuvre_missed(manoeuvre, errors);
}

// For edges that miss together.
static void try_sample(void *user, PerchWorker *worker, int index) {
    Trial *trial = user;
    trial->samples[index] = mishap_in(
        trial, worker, perch_manoeuvre_sampled(trial->timing, &trial->aim, index, SAMPLES));
}

// The halving can step over a hole in a window, as where an enemy is passed in two ways.
static float risk_of_holes(Trial *trial) {
    PerchTiming thorough = *trial->timing;
    Trial close = *trial;
    float risk = 0;
    thorough.is_thorough = true;
    close.timing = &thorough;
    for (close.edge = 0; close.edge < PERCH_MOST_EDGES; close.edge++) {
        if (perch_manoeuvre_times(&close.aim, close.edge)) {
            close.sides[0] = close.sides[1] = (Side){.limit = perch_round(2 * thorough.error)};
            perch_workers_run(&thorough.tree->workers, 2, measure_side, &close);
            for (int i = 0; i < 2; i++) {
                risk += WEIGHTS[close.sides[i].beyond] *
                        tail(((float)close.sides[i].room + 0.5f) / thorough.error);
            }
        }
    }
    return risk;
}

PerchRisk perch_risk_of(const PerchTiming *timing, int node, const PerchManoeuvre *manoeuvre,
                        const PerchOutcome *meant) {
    Trial trial = {timing, node, *manoeuvre, meant};
    PerchRisk risk = {0};
    int edges = 0;
    bool has_moved = true;
    // One edge's window depends on where the others are, so a poor result gets a second pass.
    for (int pass = 0; pass < 2 && has_moved && edges != 1; pass++) {
        risk = (PerchRisk){.margin.window = PERCH_HELD_ON};
        has_moved = false;
        edges = 0;
        for (trial.edge = PERCH_MOST_EDGES; trial.edge--;) {
            if (perch_manoeuvre_times(&trial.aim, trial.edge)) {
                risk.risk += centre(&trial, &risk.margin, &has_moved);
                edges++;
            }
        }
        has_moved &= timing->enough ? risk.margin.window < timing->enough : risk.risk > 0.002f;
    }
    if (edges && !timing->enough && risk.risk < 0.02f) {
        perch_workers_run(&timing->tree->workers, SAMPLES, try_sample, &trial);
        for (int i = 0; i < SAMPLES; i++) {
            risk.risk += 0.5f * WEIGHTS[trial.samples[i]] / SAMPLES;
        }
    }
    if (!timing->enough && !timing->is_thorough && risk.risk < 0.02f) {
        risk.risk += risk_of_holes(&trial);
    }
    risk.aim = trial.aim;
    return risk;
}
