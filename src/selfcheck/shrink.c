// Each way of simplifying is tried on the whole script, then on halves, quarters and so on.
#include "selfcheck/tester.h"

#include "base/integers.h"
#include "base/memory.h"

#include <string.h>

// The ways. Those from 0 up each release one action.
enum { CUT_TICKS = -2, REST_POINTER_AND_AXES = -1 };

typedef struct Shrinker {
    PerchScript *best;
    PerchScript trial;
    PerchScriptJudge *fails;
    void *user;
    bool has_given_up;
} Shrinker;

// Returns whether that has changed anything.
static bool simplify(PerchScript *script, int way, int first, int end) {
    PerchInput *inputs = script->inputs;
    bool changed = false;
    if (way == CUT_TICKS) {
        memmove(inputs + first, inputs + end, (size_t)(script->count - end) * sizeof *inputs);
        script->count -= end - first;
        return true;
    }
    for (int i = first; i < end; i++) {
        PerchInput simpler = first ? inputs[first - 1] : (PerchInput){0};
        simpler = way == REST_POINTER_AND_AXES ? simpler : inputs[i];
        simpler.held = inputs[i].held & ~(way < 0 ? 0 : PERCH_BIT(way));
        changed |= simpler.held != inputs[i].held || simpler.pointer.x != inputs[i].pointer.x ||
                   simpler.pointer.y != inputs[i].pointer.y;
        for (int axis = 0; axis < PERCH_MAX_AXES; axis++) {
            changed |= simpler.axes[axis] != inputs[i].axes[axis];
        }
        inputs[i] = simpler;
    }
    return changed;
}

static bool try_simpler(Shrinker *shrinker, int way, int first, int end) {
    PerchScript *best = shrinker->best;
    PerchScript *trial = &shrinker->trial;
    trial->count = best->count;
    memcpy(trial->inputs, best->inputs, (size_t)best->count * sizeof *best->inputs);
    int tick = simplify(trial, way, first, end) ? shrinker->fails(shrinker->user, trial) : -1;
    shrinker->has_given_up = tick < -1;
    if (tick >= 0) {
        best->count = perch_int_min(tick, trial->count);
        memcpy(best->inputs, trial->inputs, (size_t)best->count * sizeof *best->inputs);
    }
    return tick >= 0;
}

static bool sweep(Shrinker *shrinker, int way, int length) {
    bool any = false;
    for (int first = 0; first < shrinker->best->count && !shrinker->has_given_up;) {
        bool is_simpler =
            try_simpler(shrinker, way, first, perch_int_min(first + length, shrinker->best->count));
        first += is_simpler && way == CUT_TICKS ? 0 : length;
        any |= is_simpler;
    }
    return any;
}

void perch_script_shrink(PerchScript *script, PerchScriptJudge *fails, void *user) {
    Shrinker shrinker = {
        script, {perch_allocate((size_t)script->count, sizeof *script->inputs)}, fails, user};
    for (bool any = true; any;) {
        any = false;
        for (int length = script->count; length > 0; length = length > 1 ? (length + 1) / 2 : 0) {
            for (int way = PERCH_MAX_ACTIONS - 1; way >= CUT_TICKS; way--) {
                any |= sweep(&shrinker, way, length);
            }
        }
    }
    free(shrinker.trial.inputs);
}
