#include "bots/playtest/arc_planner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEIGHTS = PERCH_CHANCE_HEIGHTS,
    GUESSES = PERCH_CHANCE_GUESSES,
    LONGEST_GLIDE = PERCH_CHANCE_ARC * 16
};

// A gate may be in sight for so long before the player looks.
enum { LATEST_LOOK_MS = 250 };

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
    arcs->soonest = perch_int_max(perch_soonest_repeat(gap) / arcs->stride, 1);
    arcs->reaction = reaction;
    arcs->fine = bell_of(error);
    arcs->coarse = bell_of(error / (float)arcs->stride);
    arcs->blind = bell_of(error / (float)arcs->stride * (error_ticks > 0 ? 1.3f : 1));
    arcs->first_tick = arcs->rows = arcs->informed_row = 0;
    arcs->rhythm = arcs->guessed = (PerchRhythm){0};
    run->phase = PERCH_PHASE_BOT;
    for (int ticks = 0; ticks <= PERCH_CHANCE_ARC * arcs->stride; ticks++) {
        arcs->arc[ticks] = run->game->bots.arc(run, ticks);
        arcs->rise = ticks && arcs->arc[ticks] >= arcs->arc[arcs->rise] ? arcs->rise : ticks;
    }
}

// A table that is being filled in: the gates that it is for, and the rows at which a press may be
// aimed.
typedef struct Task {
    PerchChances *table;
    PerchGate gates[PERCH_MAX_GATES + 1];
    int gate_count;
    int first_aim, past_aim;
} Task;

// The heights from which a press is still clear of every gate, in cells.
typedef struct Window {
    float low, high;
    int first, past; // The same, widened to whole vectors.
} Window;

// For each number of rows after a press in `row`, the window that gets so far. Returns after how
// many rows nothing is left.
static int find_windows(const PerchArcPlanner *arcs, const Task *task, int row, Window *windows) {
    int before = arcs->first_tick + row * arcs->stride - 1;
    int most = perch_int_min(PERCH_CHANCE_ARC, arcs->rows + arcs->coarse.reach + arcs->gap - row);
    float top = arcs->top, bottom = arcs->top + (HEIGHTS - 1) * arcs->cell;
    int rows = 1;
    for (; rows <= most; rows++) {
        for (const PerchGate *gate = task->gates; gate < task->gates + task->gate_count; gate++) {
            int first = perch_int_max((rows - 1) * arcs->stride + 1, gate->first - before);
            int last = perch_int_min(rows * arcs->stride, gate->last - before);
            for (int ticks = first; ticks <= last; ticks++) {
                top = perch_max(top, gate->top - arcs->arc[ticks]);
                bottom = perch_min(bottom, gate->bottom - arcs->arc[ticks]);
            }
        }
        if (top >= bottom) {
            break;
        }
        float low = (top - arcs->top) / arcs->cell, high = (bottom - arcs->top) / arcs->cell;
        windows[rows] =
            (Window){low, high, (int)low & ~7, perch_int_min((((int)high + 1) | 7) + 1, HEIGHTS)};
    }
    return rows;
}

// Most of a playtest's time goes into these. They are spelled out for the builds in which no
// compiler would make vectors: those for debugging and with the sanitizers.
typedef float Lanes __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));

// Raises four chances to `least`.
static void raise_to(float *chances, Lanes least) {
    Lanes old = *(Lanes *)chances;
    Mask stays = old > least;
    *(Lanes *)chances = (Lanes)(((Mask)old & stays) | ((Mask)least & ~stays));
}

// Each of `out` lies `part` of the way from a cell to the next.
static void blend(float *out, const float *cells, int count, float part) {
    for (; count >= 4; count -= 4, out += 4, cells += 4) {
        Lanes from = *(const Lanes *)cells;
        *(Lanes *)out = from + (*(const Lanes *)(cells + 1) - from) * part;
    }
    for (int i = 0; i < count; i++) {
        out[i] = perch_lerp(cells[i], cells[i + 1], part);
    }
}

// The chances from each height in a window, by way of a press in the row `from`, `shift` cells
// lower.
static void take_over(const PerchArcPlanner *arcs, const Task *task, float *later, Window window,
                      int from, float shift) {
    int whole = perch_floor(shift);
    float part = shift - (float)whole;
    int first = perch_int_max(perch_ceil(window.low - 0.5f), perch_int_max(-whole, 0));
    int last =
        perch_int_min(perch_floor(window.high + 0.5f), HEIGHTS - 1 - perch_int_max(whole + 1, 0));
    for (int y = first; from >= arcs->rows && y <= last; y++) {
        later[y] = 1;
    }
    if (from < arcs->rows && first <= last) {
        blend(later + first, &task->table[from][first + whole], last - first + 1, part);
    }
    if (first <= last) { // The cells at its ends count for as much of them as lies inside.
        later[first] *= perch_clamp((float)first + 0.5f - window.low, 0, 1);
        later[last] *= perch_clamp(window.high + 0.5f - (float)last, 0, 1);
    }
}

// Raises the chances in a window to those of a press that is aimed so many rows later. From `end`
// rows on it is too late.
static void try_aim(const PerchArcPlanner *arcs, float *restrict best, Window window, int aim,
                    int end) {
    const PerchGaussian *bell = aim * arcs->stride <= arcs->reaction ? &arcs->blind : &arcs->coarse;
    int latest = perch_int_min(bell->reach, end - 1 - aim);
    const float *first = bell->weights;
    const float *past = first + bell->reach + latest + 1;
    // Misses up to this one all come as soon as can be. Each after it is a row later.
    const float *soonest =
        first +
        perch_int_min(perch_int_max(arcs->soonest - aim + bell->reach, 0), bell->reach + latest);
    const float *row = arcs->later[perch_int_max(aim - bell->reach, arcs->soonest)];
    for (int y = window.first; y < window.past; y += 8) {
        const Lanes *later = (const Lanes *)(row + y);
        Lanes low = {0}, high = {0};
        for (const float *weight = first; weight < past; weight++) {
            low += *weight * later[0];
            high += *weight * later[1];
            later += weight < soonest ? 0 : HEIGHTS / 4;
        }
        raise_to(best + y, low * EFFORT);
        raise_to(best + y + 4, high * EFFORT);
    }
}

// Raises the row's chances to those of the task's best aim.
static void fill_row(PerchArcPlanner *arcs, const Task *task, int row) {
    Window windows[PERCH_CHANCE_ARC + 1];
    int end = find_windows(arcs, task, row, windows);
    int first_aim =
        perch_int_max((arcs->gap + arcs->stride - 1) / arcs->stride, task->first_aim - row);
    int past_aim = perch_int_min(end, task->past_aim - row);
    if (first_aim >= past_aim) {
        return;
    }
    int reach = arcs->blind.reach;
    for (int rows = perch_int_max(first_aim - reach, arcs->soonest);
         rows < perch_int_min(end, past_aim + reach); rows++) {
        Window read =
            windows[perch_int_max(rows - reach, 1)]; // By the earliest aim that can miss so.
        memset(&arcs->later[rows][read.first], 0, (size_t)(read.past - read.first) * sizeof(float));
        take_over(arcs, task, arcs->later[rows], windows[rows], row + rows,
                  arcs->arc[rows * arcs->stride] / arcs->cell);
    }
    float *best = task->table[row];
    for (int aim = first_aim; aim < past_aim; aim++) {
        try_aim(arcs, best, windows[aim], aim, end);
    }
    for (int y = 0; y < HEIGHTS; y += 4) { // Numbers this small would make all sums slow.
        Lanes *chances = (Lanes *)(best + y);
        *chances = (Lanes)((Mask)*chances & (*chances >= 1e-12f));
    }
}

// Guesses lie evenly over the whole height, but for a gate's own height at each end.
static PerchGate guessed_gate(const PerchArcPlanner *arcs, PerchGate whole, int guess) {
    PerchRhythm like = arcs->guessed;
    float margin = perch_min(like.height, (whole.bottom - whole.top) / 2);
    float middle =
        perch_lerp(whole.top + margin, whole.bottom - margin, ((float)guess + 0.5f) / GUESSES);
    int last = arcs->newest.last + like.period;
    return (PerchGate){last - like.length, last, middle - like.height / 2,
                       middle + like.height / 2};
}

// Fills in each guess's table but for the last `kept` rows, and adds its share to the main one.
static void fill_guesses(PerchArcPlanner *arcs, const PerchProbe *probe, int kept) {
    Task task = {.gate_count = probe->gate_count + 1,
                 .first_aim = arcs->informed_row,
                 .past_aim = INT32_MAX};
    memcpy(task.gates, probe->gates, (size_t)probe->gate_count * sizeof task.gates[0]);
    for (int guess = 0; guess < GUESSES; guess++) {
        task.table = arcs->guesses[guess] + PERCH_CHANCE_ROWS - arcs->rows;
        task.gates[probe->gate_count] = guessed_gate(arcs, probe->gates[0], guess);
        for (int row = arcs->rows - 1; row >= 0; row--) {
            if (row < arcs->rows - kept) {
                memset(task.table[row], 0, sizeof task.table[row]);
                fill_row(arcs, &task, row);
            }
            for (int y = 0; y < HEIGHTS; y += 4) {
                *(Lanes *)&arcs->table[row][y] +=
                    *(const Lanes *)&task.table[row][y] * (1.0f / GUESSES);
            }
        }
    }
}

// Lays the rows out to the end of a guessed gate and fills in the guesses, if the next gate will
// be seen too late to choose how to take the newest. False if there is no need, or no room.
static bool guess_next_gate(PerchArcPlanner *arcs, const PerchProbe *probe) {
    PerchRhythm now = arcs->rhythm, before = arcs->guessed;
    int tick = probe->run->tick;
    int informed = now.first_tick + now.period - now.notice + arcs->reaction;
    bool alike = before.height > 0 && abs(now.period - before.period) <= 1 &&
                 abs(now.length - before.length) <= 1 &&
                 fabsf(now.height - before.height) < arcs->cell / 8;
    int rows_to_end = (arcs->newest.last - tick + arcs->stride - 1) / arcs->stride;
    int rows_after = (alike ? before : now).period / arcs->stride + 1;
    if (probe->gate_count == 1 || informed <= now.first_tick - arcs->rise ||
        now.period <= now.length || rows_to_end <= 0 ||
        rows_to_end + rows_after > PERCH_CHANCE_ROWS) {
        return false;
    }
    informed += perch_ticks_in(probe->run, LATEST_LOOK_MS);
    arcs->guessed = alike ? before : now;
    arcs->first_tick = arcs->newest.last + 1 - rows_to_end * arcs->stride;
    arcs->rows = rows_to_end + rows_after;
    // At the latest from the gate's end, so that the rows after it do not depend on this.
    arcs->informed_row =
        perch_int_min(perch_int_max((informed - arcs->first_tick) / arcs->stride, 0), rows_to_end);
    fill_guesses(arcs, probe, alike ? rows_after : 0);
    return true;
}

// A first gate is expected to be followed as it arrives, which is when one at a time is in sight.
static void learn_rhythm(PerchArcPlanner *arcs, const PerchProbe *probe) {
    PerchGate gate = probe->gates[probe->gate_count - 1];
    int before = probe->gate_count > 2     ? probe->gates[probe->gate_count - 2].first
                 : arcs->rhythm.height > 0 ? arcs->rhythm.first_tick
                                           : probe->run->tick;
    // It may have been in sight before this look. If the last was seen for longer, it probably was.
    int left = gate.first - probe->run->tick;
    int notice = perch_int_min(perch_int_max(left, arcs->rhythm.notice - 1),
                               left + perch_ticks_in(probe->run, LATEST_LOOK_MS));
    arcs->rhythm = (PerchRhythm){gate.first, gate.last - gate.first, notice, gate.first - before,
                                 gate.bottom - gate.top};
}

void perch_arc_planner_look(PerchArcPlanner *arcs, PerchProbe *probe) {
    const PerchRun *run = probe->run;
    perch_probe_gates(probe);
    if (!probe->gate_count) {
        arcs->rows = arcs->informed_row = 0;
        return;
    }
    PerchGate newest = probe->gates[probe->gate_count - 1];
    bool same = arcs->rows && newest.top == arcs->newest.top &&
                (probe->gate_count == 1 || abs(newest.first - arcs->newest.first) <= 1);
    if (same &&
        arcs->first_tick + arcs->rows * arcs->stride > run->tick + perch_ticks_in(run, 500)) {
        return;
    }
    if (!same && probe->gate_count > 1) {
        learn_rhythm(arcs, probe);
    }
    arcs->newest = newest;
    arcs->top = probe->gates[0].top;
    arcs->cell = perch_max(probe->gates[0].bottom - arcs->top, 1e-6f) / (HEIGHTS - 2);
    memset(arcs->table, 0, sizeof arcs->table);
    Task task = {arcs->table, .gate_count = probe->gate_count, .past_aim = INT32_MAX};
    memcpy(task.gates, probe->gates, (size_t)probe->gate_count * sizeof task.gates[0]);
    if (guess_next_gate(arcs, probe)) {
        task.past_aim = arcs->informed_row;
    } else {
        int horizon = perch_int_max(probe->gate_count > 1 ? newest.last + 1 : 0,
                                    run->tick + perch_ticks_in(run, 1000));
        arcs->first_tick = run->tick + 1;
        arcs->rows = perch_int_min((horizon - run->tick) / arcs->stride + 1, PERCH_CHANCE_ROWS);
        arcs->informed_row = arcs->rows;
    }
    for (int row = arcs->informed_row - 1; row >= 0; row--) {
        fill_row(arcs, &task, row);
    }
}

// Of a press in a tick, from the height before it.
static float chance_at(const PerchArcPlanner *arcs, const PerchChances *table, int tick,
                       float height) {
    float y = perch_clamp((height - arcs->top) / arcs->cell, 0, HEIGHTS - 1.001f);
    int cell = perch_floor(y);
    int row = (tick - arcs->first_tick) / arcs->stride;
    float ends[2];
    for (int i = 0; i < 2; i++) {
        const float *line = table[perch_int_max(perch_int_min(row + i, arcs->rows - 1), 0)];
        ends[i] =
            row + i >= arcs->rows ? 1 : perch_lerp(line[cell], line[cell + 1], y - (float)cell);
    }
    return perch_lerp(ends[0], ends[1],
                      (float)((tick - arcs->first_tick) % arcs->stride) / (float)arcs->stride);
}

// The heights before each of the next ticks, for as long as they can be flown with no press.
typedef struct Glide {
    float heights[LONGEST_GLIDE];
    int first_tick, count;
} Glide;

// Goes on along the arc, from the place in it that has the same speed, as far as the floor.
static void extend_glide(const PerchArcPlanner *arcs, Glide *glide, int count) {
    const float *arc = arcs->arc;
    int longest = PERCH_CHANCE_ARC * arcs->stride;
    float height = glide->heights[glide->count - 1];
    float speed = height - glide->heights[glide->count - 2];
    int at = 1;
    for (int i = 2; i <= longest; i++) {
        at = fabsf(arc[i] - arc[i - 1] - speed) < fabsf(arc[at] - arc[at - 1] - speed) ? i : at;
    }
    while (glide->count < count) {
        at = perch_int_min(at + 1, longest);
        height += arc[at] - arc[at - 1];
        if (height > arcs->top + (HEIGHTS - 2) * arcs->cell) {
            return;
        }
        glide->heights[glide->count++] = height;
    }
}

// It is the real one up to the end of the gates in sight, so it is exact whatever came before.
// Farther on, the run would give away those that are not.
static void find_glide(const PerchArcPlanner *arcs, PerchRun *run, Glide *glide) {
    int end = arcs->first_tick + arcs->rows * arcs->stride + 2 * arcs->fine.reach;
    int count = perch_int_min(end - run->tick, LONGEST_GLIDE);
    int seen = arcs->rhythm.first_tick + arcs->rhythm.length;
    glide->first_tick = run->tick + 1;
    glide->count = 0;
    while (glide->count < count) {
        glide->heights[glide->count++] = perch_probe_sight(run).position.y;
        if (glide->count >= 2 && run->tick > seen) {
            extend_glide(arcs, glide, count);
            return;
        }
        if (perch_probe_step(run, 0, 0) & PERCH_SAW_LOST) {
            return;
        }
    }
}

typedef struct Aim {
    int tick;
    float chance;
} Aim;

static Aim best_aim(const PerchArcPlanner *arcs, const PerchChances *table, const Glide *glide,
                    int earliest, int past) {
    const PerchGaussian *bell = &arcs->fine;
    float values[LONGEST_GLIDE];
    int first = perch_int_max(earliest - glide->first_tick, 0);
    for (int i = 0; i < glide->count; i++) {
        values[i] = i + bell->reach < first
                        ? 0
                        : chance_at(arcs, table, glide->first_tick + i, glide->heights[i]);
    }
    Aim best = {0, -1};
    for (int aim = first; aim < glide->count && glide->first_tick + aim < past; aim++) {
        float sum = 0;
        for (int miss = -bell->reach; miss <= bell->reach && aim + miss < glide->count; miss++) {
            sum += bell->weights[miss + bell->reach] * values[perch_int_max(aim + miss, 0)];
        }
        best = sum >= best.chance ? (Aim){glide->first_tick + aim, sum} : best;
    }
    return best;
}

int perch_arc_planner_best_press(const PerchArcPlanner *arcs, PerchRun *run, int earliest) {
    Glide glide;
    find_glide(arcs, run, &glide);
    if (arcs->informed_row >= arcs->rows) {
        return best_aim(arcs, arcs->table, &glide, earliest, INT32_MAX).tick;
    }
    // A press after the next gate is seen will be the best for whichever guess comes true.
    int informed = perch_int_max(arcs->first_tick + arcs->informed_row * arcs->stride, earliest);
    Aim soon = best_aim(arcs, arcs->table, &glide, earliest, informed);
    float waiting = 0;
    for (int guess = 0; guess < GUESSES; guess++) {
        const PerchChances *table = arcs->guesses[guess] + PERCH_CHANCE_ROWS - arcs->rows;
        waiting += best_aim(arcs, table, &glide, informed, INT32_MAX).chance / GUESSES;
    }
    return soon.chance > waiting ? soon.tick
                                 : best_aim(arcs, arcs->table, &glide, informed, INT32_MAX).tick;
}
