#include "input/input.h"

#include "base/nearest.h"

#include <string.h>

bool perch_latch_start(PerchLatch *latch, const PerchGame *game, PerchError *error) {
    *latch = (PerchLatch){.game = game};
    PerchBindings defaults;
    if (!perch_bindings_default(&defaults, game, error)) {
        return false;
    }
    perch_latch_bind(latch, &defaults);
    for (int axis = 0; axis < game->axes.count; axis++) {
        PerchSpan name = perch_span_of(game->axes.items[axis].control);
        PerchNearest nearest;
        latch->source_of[axis] = perch_pad_axis_find(name, &nearest);
        if (latch->source_of[axis] < 0) {
            perch_name_fail(error, PERCH_NOWHERE, "axis control", &nearest);
            return false;
        }
    }
    return true;
}

void perch_latch_bind(PerchLatch *latch, const PerchBindings *bindings) {
    memset(latch->actions_of, 0, sizeof latch->actions_of);
    for (int action = 0; action < bindings->count; action++) {
        for (int i = 0; i < bindings->of[action].count; i++) {
            latch->actions_of[bindings->of[action].controls[i]] |= UINT32_C(1) << action;
        }
    }
}

void perch_latch_control(PerchLatch *latch, int control, bool down) {
    if (down) {
        perch_latch_hold(latch, control, latch->actions_of[control]);
    } else {
        latch->down[control] = false;
    }
}

void perch_latch_hold(PerchLatch *latch, int control, uint32_t actions) {
    if (!latch->down[control]) {
        latch->down[control] = true;
        latch->holding[control] = actions;
        latch->pressed |= actions;
    }
}

void perch_latch_tap(PerchLatch *latch, uint32_t actions) {
    latch->pressed |= actions;
}

void perch_latch_point(PerchLatch *latch, PerchVec2 position) {
    if (latch->game->uses_pointer) {
        latch->pointer =
            (PerchVec2){(float)perch_floor(position.x), (float)perch_floor(position.y)};
    }
}

// A worn stick rests off centre, so the first fifth of its travel counts as none. The rest goes in
// steps of a hundredth, which keeps a trembling thumb from filling the recording.
void perch_latch_axis(PerchLatch *latch, PerchPadAxis axis, float value) {
    const float dead_zone = 0.2f;
    float size = perch_clamp(((value < 0 ? -value : value) - dead_zone) / (1 - dead_zone), 0, 1);
    int hundredths = perch_round(size * 100);
    latch->pad_axes[axis] = (float)(value < 0 ? -hundredths : hundredths) / 100;
}

void perch_latch_release_all(PerchLatch *latch) {
    memset(latch->down, 0, sizeof latch->down);
    memset(latch->pad_axes, 0, sizeof latch->pad_axes);
}

PerchInput perch_latch_take(PerchLatch *latch) {
    PerchInput input = {latch->pressed, latch->pressed, latch->pointer, {0}};
    for (int control = 0; control < PERCH_CONTROL_COUNT; control++) {
        input.held |= latch->down[control] ? latch->holding[control] : 0;
    }
    for (int axis = 0; axis < latch->game->axes.count; axis++) {
        input.axes[axis] = latch->pad_axes[latch->source_of[axis]];
    }
    latch->pressed = 0;
    return input;
}
