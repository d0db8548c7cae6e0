#include "bots/playtest/arc_planner.h"

#include <stdlib.h>
#include <string.h>

enum { HEIGHTS = PERCH_CHANCE_HEIGHTS, LONGEST_GLIDE = PERCH_CHANCE_ARC * 16 };

// Even a player with no error aims for the middle of a window, and none presses without need.
static const float LEAST_ERROR_MS = 20, EFFORT = 0.9997f;

// exp(-x) as (1 + x / 64) to the power of -64, which is the same on every machine.
static PerchGaussian bell_of(float deviation) {
    PerchGaussian bell = {.reach =
                              perch_int_min(perch_ceil(2.75f * deviation), PERCH_CHANCE_SPREAD)};
    float sum = 0;
    for (int i = -bell.reach; i <= bell.reach; i++) {
        float weight = 1 / (1 + (float)(i * i) / (2 * deviation * deviation) / 64);
        for (int square = 0; square < 6; square++) {
            weight *= weight;
        }
        sum += bell.weights[i + bell.reach] = weight;
    }
    for (int i = 0; i <= 2 * bell.reach; i++) {
        bell.weights[i] /= sum;
    }
    return bell;
}

void perch_arc_planner_begin(PerchArcPlanner *arcs, PerchRun *run, float error_ticks, int gap,
                             int reaction) {
    float error = perch_max(error_ticks, LEAST_ERROR_MS * run->rules.tick_rate / 1000);
    arcs->stride = perch_int_min(perch_int_max(perch_round(run->rules.tick_rate / 30), 1), 16);
    arcs->gap = gap;
    arcs->reaction = reaction;
    arcs->fine = bell_of(error);
    arcs->coarse = bell_of(error / (float)arcs->stride);
    arcs->blind = bell_of(error / (float)arcs->stride * (error_ticks > 0 ? 1.3f : 1));
    arcs->rows = 0;
    run->phase = PERCH_PHASE_BOT;
    for (int ticks = 0; ticks <= PERCH_CHANCE_ARC * arcs->stride; ticks++) {
        arcs->arc[ticks] = run->game->bots.arc(run, ticks);
    }
}

// The heights from which a press is still clear of every gate, in cells.
typedef struct Window {
    float low, high;
} Window;

static Window narrowed(const PerchArcPlanner *arcs, const PerchProbe *probe, Window window,
                       int tick, float grown) {
    for (int i = 0; i < probe->gate_count; i++) {
        const PerchGate *gate = &probe->gates[i];
        if (tick >= gate->first && tick <= gate->last) {
            window.low = perch_max(window.low, (gate->top - grown - arcs->top) / arcs->cell);
            window.high = perch_min(window.high, (gate->bottom - grown - arcs->top) / arcs->cell);
        }
    }
    return window;
}

// The chances from each height in a window, by way of a press in the row `from`, `shift` cells
// lower.
static void take_over(const PerchArcPlanner *arcs, float *later, Window window, int from,
                      float shift) {
    int whole = perch_floor(shift);
    float part = shift - (float)whole;
    int first = perch_int_max(perch_ceil(window.low - 0.5f), perch_int_max(-whole, 0));
    int last =
        perch_int_min(perch_floor(window.high + 0.5f), HEIGHTS - 1 - perch_int_max(whole + 1, 0));
    for (int y = first; from >= arcs->rows && y <= last; y++) {
        later[y] = 1;
    }
    for (int y = first; from < arcs->rows && y <= last; y++) {
        later[y] = perch_lerp(arcs->table[from][y + whole], arcs->table[from][y + whole + 1], part);
    }
    if (first <= last) { // The cells at its ends count for as much of them as lies inside.
        later[first] *= perch_clamp((float)first + 0.5f - window.low, 0, 1);
        later[last] *= perch_clamp(window.high + 0.5f - (float)last, 0, 1);
    }
}

// Fills in `later`, and each one's window, and returns after how many rows nothing is left.
static int glide(PerchArcPlanner *arcs, const PerchProbe *probe, int row, Window *windows) {
    int tick = arcs->first_tick + row * arcs->stride;
    Window window = {0, HEIGHTS - 1};
    int rows = 1;
    for (; rows <= PERCH_CHANCE_ARC && row + rows <= arcs->rows + arcs->coarse.reach + arcs->gap;
         rows++) {
        for (int ticks = (rows - 1) * arcs->stride + 1; ticks <= rows * arcs->stride; ticks++) {
            window = narrowed(arcs, probe, window, tick + ticks - 1, arcs->arc[ticks]);
        }
        if (window.low >= window.high) {
            break;
        }
        windows[rows] = window;
        memset(arcs->later[rows], 0, sizeof arcs->later[rows]);
        take_over(arcs, arcs->later[rows], window, row + rows,
                  arcs->arc[rows * arcs->stride] / arcs->cell);
    }
    return rows;
}

typedef float Lanes __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));

// Most of a playtest's time goes here. The vectors are spelled out for the builds in which no
// compiler would make them: those for debugging and with the sanitizers.
static inline void add_weighted(float *restrict sums, const float *restrict values, float weight,
                                int first, int past) {
    for (int y = first; y < past; y += 4) {
        *(Lanes *)&sums[y] += weight * *(const Lanes *)&values[y];
    }
}

static void fill_row(PerchArcPlanner *arcs, const PerchProbe *probe, int row) {
    Window windows[PERCH_CHANCE_ARC + 1];
    int end = glide(arcs, probe, row, windows);
    int soonest = perch_int_max(perch_soonest_repeat(arcs->gap) / arcs->stride, 1);
    float *best = arcs->table[row];
    memset(best, 0, sizeof arcs->table[row]);
    for (int aim = (arcs->gap + arcs->stride - 1) / arcs->stride; aim < end; aim++) {
        const PerchGaussian *bell =
            aim * arcs->stride <= arcs->reaction ? &arcs->blind : &arcs->coarse;
        // In whole vectors. No height outside the window gets as far as the press that is aimed at.
        int first = perch_floor(windows[aim].low) & ~7;
        int past = perch_int_min((perch_ceil(windows[aim].high) | 7) + 1, HEIGHTS);
        float sums[HEIGHTS] = {0};
        for (int miss = -bell->reach;
             miss <= bell->reach && perch_int_max(aim + miss, soonest) < end; miss++) {
            add_weighted(sums, arcs->later[perch_int_max(aim + miss, soonest)],
                         bell->weights[miss + bell->reach], first, past);
        }
        for (int y = first; y < past; y++) {
            best[y] = perch_max(best[y], sums[y] * EFFORT);
        }
    }
    for (int y = 0; y < HEIGHTS; y++) { // Numbers this small would make all sums slow.
        best[y] = best[y] < 1e-12f ? 0 : best[y];
    }
}

void perch_arc_planner_look(PerchArcPlanner *arcs, PerchProbe *probe) {
    const PerchRun *run = probe->run;
    perch_probe_gates(probe);
    if (!probe->gate_count) {
        arcs->rows = 0;
        return;
    }
    PerchGate newest = probe->gates[probe->gate_count - 1];
    int known = arcs->first_tick + arcs->rows * arcs->stride;
    int horizon = perch_int_max(probe->gate_count > 1 ? newest.last + 1 : 0,
                                run->tick + perch_ticks_in(run, 1000));
    if (arcs->rows && newest.top == arcs->newest.top &&
        (probe->gate_count == 1 || abs(newest.first - arcs->newest.first) <= 1) &&
        known > run->tick + perch_ticks_in(run, 500)) {
        return;
    }
    arcs->newest = newest;
    arcs->first_tick = run->tick + 1;
    arcs->rows = perch_int_min((horizon - run->tick) / arcs->stride + 1, PERCH_CHANCE_ROWS);
    arcs->top = probe->gates[0].top;
    arcs->cell = perch_max(probe->gates[0].bottom - arcs->top, 1e-6f) / (HEIGHTS - 2);
    for (int row = arcs->rows - 1; row >= 0; row--) {
        fill_row(arcs, probe, row);
    }
}

// Of a press in a tick, from the height before it.
static float chance_at(const PerchArcPlanner *arcs, int tick, float height) {
    float y = perch_clamp((height - arcs->top) / arcs->cell, 0, HEIGHTS - 1.001f);
    int cell = perch_floor(y);
    int row = (tick - arcs->first_tick) / arcs->stride;
    float ends[2];
    for (int i = 0; i < 2; i++) {
        const float *line = arcs->table[perch_int_min(row + i, PERCH_CHANCE_ROWS - 1)];
        ends[i] =
            row + i >= arcs->rows ? 1 : perch_lerp(line[cell], line[cell + 1], y - (float)cell);
    }
    return perch_lerp(ends[0], ends[1],
                      (float)((tick - arcs->first_tick) % arcs->stride) / (float)arcs->stride);
}

int perch_arc_planner_best_press(const PerchArcPlanner *arcs, PerchRun *run, int earliest) {
    // This first glide is the real one, so it is exact whatever came before.
    const PerchGaussian *bell = &arcs->fine;
    float values[LONGEST_GLIDE];
    int first = run->tick + 1;
    int count = 0;
    int end = arcs->first_tick + arcs->rows * arcs->stride + 2 * bell->reach;
    for (bool lost = false; !lost && count < LONGEST_GLIDE && first + count <= end; count++) {
        values[count] = first + count + bell->reach < earliest
                            ? 0
                            : chance_at(arcs, first + count, perch_probe_sight(run).position.y);
        lost = perch_probe_step(run, 0, 0) & PERCH_SAW_LOST;
    }
    int best = 0;
    float most = -1;
    for (int aim = perch_int_max(earliest - first, 0); aim < count; aim++) {
        float sum = 0;
        for (int miss = -bell->reach; miss <= bell->reach && aim + miss < count; miss++) {
            sum += bell->weights[miss + bell->reach] * values[perch_int_max(aim + miss, 0)];
        }
        best = sum >= most ? first + aim : best;
        most = perch_max(most, sum);
    }
    return best;
}
