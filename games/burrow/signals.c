// Signals in play. One is on while anything sends it, here or from another level.
#include "rules.h"

#include <string.h>

static void add_sender(PerchContext *context, const Plan *plan, int change) {
    for (int i = 0; i < plan->send_count; i++) {
        tallies_of(context)[plan->sends[i]].here += change;
    }
    state_of(context)->gems += plan->kind == KIND_GEM ? change : 0;
}

void signals_count(PerchContext *context) {
    const Level *level = level_of(context);
    State *state = state_of(context);
    Tally *tallies = tallies_of(context);
    state->gems = 0;
    for (int i = 0; i < level->signal_count; i++) {
        tallies[i] = (Tally){0};
        for (const KeptSignal *kept = state->signals; kept < state->signals + MOST_KEPT; kept++) {
            tallies[i].elsewhere +=
                kept->name[0] && strncmp(kept->name, level->signals[i].name, NAME_ROOM) == 0
                    ? kept->count
                    : 0;
        }
    }
    for (int i = 0; i < level->count; i++) {
        const Plan *plan = &level->plans[i];
        bool is_done = memories_of(context)[i].fate & FATE_DONE;
        add_sender(context, plan, is_done);
        for (int j = 0; is_done && plan->keeps && j < plan->send_count; j++) {
            tallies[plan->sends[j]].elsewhere -= tallies[plan->sends[j]].elsewhere > 0;
        }
    }
}

static Memory *memory_of(PerchContext *context, PerchEntity entity) {
    return &memories_of(context)[perch_entity_origin(perch_world(context), entity)];
}

bool signals_is_done(PerchContext *context, PerchEntity entity) {
    return memory_of(context, entity)->fate & FATE_DONE;
}

void signals_send(PerchContext *context, PerchEntity entity, bool is_done) {
    const Plan *plan = plan_of(context, entity);
    if (signals_is_done(context, entity) == is_done) {
        return;
    }
    memory_of(context, entity)->fate ^= FATE_DONE;
    add_sender(context, plan, is_done ? 1 : -1);
    if (plan->keeps) {
        progress_keep(context, plan, is_done);
    }
}

static bool holds(PerchContext *context, const Need *need) {
    if (need->test == TEST_FINISHED) {
        return progress_has_finished(state_of(context), need->level);
    }
    if (need->test == TEST_CLEARED) {
        return progress_record(state_of(context), need->level);
    }
    Tally tally = tallies_of(context)[need->signal];
    return need->test == TEST_ALL
               ? tally.here && tally.here == level_of(context)->signals[need->signal].senders
               : tally.here + tally.elsewhere >= need->least;
}

static int cycle_of(PerchContext *context, float seconds) {
    int ticks = ticks_in(context, seconds);
    return ticks < 2 ? 2 : ticks;
}

int signals_beat(PerchContext *context, const Plan *plan, float seconds) {
    int cycle = cycle_of(context, seconds);
    return (state_of(context)->clock + cycle - ticks_in(context, plan->phase) % cycle) % cycle;
}

bool signals_allow(PerchContext *context, const Plan *plan, int ticks_ahead) {
    for (int i = 0; i < plan->need_count; i++) {
        if (holds(context, &plan->needs[i]) == plan->needs[i].is_negated) {
            return false;
        }
    }
    if (!(plan->period > 0)) {
        return true;
    }
    int cycle = cycle_of(context, plan->period);
    return (signals_beat(context, plan, plan->period) + ticks_ahead) % cycle < cycle / 2;
}
