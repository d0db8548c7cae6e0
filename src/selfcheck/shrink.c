// Each way of simplifying is tried on the whole script, then on halves, quarters and so on.
#include "selfcheck/tester.h"

#include "base/integers.h"
#include "base/memory.h"

#include <string.h>

// The ways. Those from 0 up each release one action of one player.
enum { CUT_TICKS = -2, REST_ALL_BUT_ACTIONS = -1 };

typedef struct Shrinker {
    PerchScript *best;
    PerchScript trial;
    PerchScriptJudge *fails;
    void *user;
    bool has_given_up;
    uint32_t used[PERCH_MAX_PLAYERS]; // The actions that were ever held.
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
        PerchInput simpler = inputs[i];
        if (way == REST_ALL_BUT_ACTIONS) {
            simpler = first ? inputs[first - 1] : (PerchInput){0};
            perch_input_go_on(&simpler);
        }
        for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
            PerchPlayerInput *own = &simpler.of[player];
            bool is_theirs = way >= 0 && way % PERCH_MAX_PLAYERS == player;
            own->held =
                inputs[i].of[player].held & ~(is_theirs ? PERCH_BIT(way / PERCH_MAX_PLAYERS) : 0);
            own->pressed = inputs[i].of[player].pressed;
            own->is_in = inputs[i].of[player].is_in;
        }
        changed |= !perch_input_equals(&simpler, &inputs[i]);
        inputs[i] = simpler;
    }
    return changed;
}

static bool try_simpler(Shrinker *shrinker, int way, int first, int end) {
    PerchScript *best = shrinker->best;
    PerchScript *trial = &shrinker->trial;
    if (way >= 0 && !(shrinker->used[way % PERCH_MAX_PLAYERS] >> way / PERCH_MAX_PLAYERS & 1)) {
        return false;
    }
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
    for (int i = 0; i < script->count * PERCH_MAX_PLAYERS; i++) {
        shrinker.used[i % PERCH_MAX_PLAYERS] |=
            script->inputs[i / PERCH_MAX_PLAYERS].of[i % PERCH_MAX_PLAYERS].held;
    }
    for (bool any = true; any;) {
        any = false;
        for (int length = script->count; length > 0; length = length > 1 ? (length + 1) / 2 : 0) {
            for (int way = PERCH_MAX_ACTIONS * PERCH_MAX_PLAYERS - 1; way >= CUT_TICKS; way--) {
                any |= sweep(&shrinker, way, length);
            }
        }
    }
    free(shrinker.trial.inputs);
}
