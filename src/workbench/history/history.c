#include "workbench/history/history.h"

#include "base/memory.h"
#include "base/nearest.h"
#include "workbench/history/tweaks.h"

#include <string.h>

void perch_history_clear(PerchHistory *history) {
    history->first = history->last = 0;
    history->borrows = false;
    history->input_count = history->tuning_count = 0;
    history->keyframe_count = history->hurt_count = 0;
}

void perch_history_free(PerchHistory *history) {
    free(history->inputs);
    free(history->tunings);
    free(history->pool);
    perch_bytes_free(&history->base_snapshot);
}

bool perch_history_add(PerchHistory *history, const PerchRun *run) {
    if (history->input_count == PERCH_MOST_INPUT_CHANGES ||
        history->tuning_count > PERCH_MOST_TUNING_CHANGES - PERCH_MAX_FIELDS) {
        return false;
    }
    PerchInput idle = history->inputs[history->input_count - 1].input;
    perch_input_go_on(&idle);
    if (!perch_input_equals(&run->input, &idle)) {
        history->inputs[history->input_count++] = (PerchInputChange){run->tick, run->input};
    }
    for (int i = 0; i < run->game->tunables.count; i++) {
        if (run->tuning.of[i] != history->tuning.of[i]) {
            history->tuning.of[i] = run->tuning.of[i];
            history->tunings[history->tuning_count++] =
                (PerchTuningChange){run->tick, i, run->tuning.of[i]};
        }
    }
    history->borrows = history->borrows || run->input.from_save;
    history->last = run->tick;
    return true;
}

// How many of a list's items lie before a tick. Each begins with its own.
static int count_before(const void *items, size_t item_size, int count, int tick) {
    int low = 0;
    while (low < count) {
        int middle = low + (count - low) / 2;
        int found;
        memcpy(&found, (const char *)items + (size_t)middle * item_size, sizeof found);
        low = found < tick ? middle + 1 : low;
        count = found < tick ? count : middle;
    }
    return low;
}

static int inputs_before(const PerchHistory *history, int tick) {
    return count_before(history->inputs, sizeof *history->inputs, history->input_count, tick);
}

static int tunings_before(const PerchHistory *history, int tick) {
    return count_before(history->tunings, sizeof *history->tunings, history->tuning_count, tick);
}

void perch_history_cut(PerchHistory *history, const PerchRun *run) {
    history->input_count = inputs_before(history, run->tick + 1);
    history->tuning_count = tunings_before(history, run->tick + 1);
    history->last = run->tick;
    history->tuning = run->tuning;
}

PerchInput perch_history_cue(const PerchHistory *history, PerchSession *session) {
    int tick = session->run->tick + 1;
    for (int i = tunings_before(history, tick);
         i < history->tuning_count && history->tunings[i].tick == tick; i++) {
        perch_session_tune(session, history->tunings[i].index, history->tunings[i].value);
    }
    PerchInputChange change = history->inputs[inputs_before(history, tick + 1) - 1];
    if (change.tick != tick) {
        perch_input_go_on(&change.input);
    }
    return change.input;
}

static PerchPlayerInput translate_player(PerchPlayerInput old, const int *actions,
                                         const int *axes) {
    PerchPlayerInput input = {.is_in = old.is_in};
    for (int i = 0; i < PERCH_MAX_ACTIONS; i++) {
        if (actions[i] >= 0) {
            input.held |= (old.held >> i & 1) << actions[i];
            input.pressed |= (old.pressed >> i & 1) << actions[i];
        }
    }
    for (int i = 0; i < PERCH_MAX_AXES; i++) {
        if (axes[i] >= 0) {
            input.axes[axes[i]] = old.axes[i];
        }
    }
    return input;
}

void perch_history_translate(PerchHistory *history, const PerchGame *from, const PerchGame *to) {
    int actions[PERCH_MAX_ACTIONS];
    int axes[PERCH_MAX_AXES];
    for (int i = 0; i < PERCH_MAX_ACTIONS; i++) {
        const char *name = i < from->actions.count ? from->actions.items[i].name : "";
        actions[i] = PERCH_FIND_IN(to->actions, perch_span_of(name), NULL);
    }
    for (int i = 0; i < PERCH_MAX_AXES; i++) {
        const char *name = i < from->axes.count ? from->axes.items[i].name : "";
        axes[i] = PERCH_FIND_IN(to->axes, perch_span_of(name), NULL);
    }
    for (int i = 0; i < history->input_count; i++) {
        PerchInput *input = &history->inputs[i].input;
        for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
            input->of[player] = player < perch_game_players(to)
                                    ? translate_player(input->of[player], actions, axes)
                                    : (PerchPlayerInput){0};
        }
        input->pointer = to->uses_pointer ? input->pointer : (PerchVec2){0};
        input->wheel = to->uses_wheel ? input->wheel : 0;
        input->from_save = NULL;
    }
    int kept = 0;
    for (int i = 0; i < history->tuning_count; i++) {
        PerchTuningChange change = history->tunings[i];
        change.index = perch_field_counterpart(&from->tunables.items[change.index], change.value,
                                               to->tunables);
        if (change.index >= 0) {
            history->tunings[kept++] = change;
        }
    }
    history->tuning_count = kept;
}
