#include "input/latch.h"

#include "base/integers.h"
#include "base/nearest.h"

#include <math.h>
#include <string.h>

bool perch_latch_start(PerchLatch *latch, const PerchGame *game, PerchError *error) {
    *latch = (PerchLatch){.game = game, .seats = perch_seats_empty(perch_game_players(game))};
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
    for (int at = 0; at < bindings->count; at++) {
        for (int i = 0; i < bindings->of[at].count; i++) {
            latch->actions_of[at / bindings->per_set][bindings->of[at].controls[i]] |=
                PERCH_BIT(at % bindings->per_set);
        }
    }
}

// The first set of bindings that has a control, or -1.
static int set_with(const PerchLatch *latch, int control) {
    for (int set = 0; set < latch->seats.count; set++) {
        if (latch->actions_of[set][control]) {
            return set;
        }
    }
    return -1;
}

bool perch_latch_binds(const PerchLatch *latch, int control) {
    return set_with(latch, control) >= 0;
}

static void hold(PerchLatch *latch, int button, int player, uint32_t actions) {
    if (!latch->holds[button].is_down) {
        latch->holds[button] =
            (PerchButtonHold){true, perch_int_max(player, 0), player < 0 ? 0 : actions};
        latch->pressed[latch->holds[button].player] |= latch->holds[button].actions;
    }
}

// A worn stick may lean by itself, so nobody joins with one.
static void press_on_pad(PerchLatch *latch, int button) {
    int seat = PERCH_FIRST_PAD_SEAT + (button - PERCH_PAD_SOUTH) / PERCH_PAD_CONTROLS;
    int control = PERCH_PAD_SOUTH + (button - PERCH_PAD_SOUTH) % PERCH_PAD_CONTROLS;
    bool counts = control < PERCH_STICK_UP || perch_seats_find(&latch->seats, seat) >= 0;
    int player = counts ? perch_seats_take(&latch->seats, seat) : -1;
    hold(latch, button, player, player < 0 ? 0 : latch->actions_of[player][control]);
}

void perch_latch_control(PerchLatch *latch, int button, bool down) {
    if (!down) {
        latch->holds[button] = (PerchButtonHold){0};
    } else if (button >= PERCH_PAD_SOUTH) {
        press_on_pad(latch, button);
    } else {
        int set = set_with(latch, button);
        hold(latch, button, set < 0 ? -1 : perch_seats_take(&latch->seats, set),
             set < 0 ? 0 : latch->actions_of[set][button]);
    }
}

void perch_latch_hold(PerchLatch *latch, int button, uint32_t actions) {
    hold(latch, button, perch_seats_take(&latch->seats, 0), actions);
}

void perch_latch_tap(PerchLatch *latch, uint32_t actions) {
    int player = 0;
    while (player < latch->seats.count && latch->seats.of[player] == PERCH_NO_SEAT) {
        player++;
    }
    latch->pressed[player % latch->seats.count] |= actions;
}

void perch_latch_point(PerchLatch *latch, PerchVec2 position) {
    if (latch->game->uses_pointer) {
        latch->pointer =
            (PerchVec2){(float)perch_floor(position.x), (float)perch_floor(position.y)};
    }
}

void perch_latch_turn(PerchLatch *latch, int notches) {
    if (latch->game->uses_wheel) {
        latch->wheel = perch_round(perch_clamp((float)latch->wheel + (float)notches,
                                               -PERCH_MOST_NOTCHES, PERCH_MOST_NOTCHES));
    }
}

void perch_latch_type(PerchLatch *latch, const char *text) {
    perch_typed_add(latch->typed, sizeof latch->typed, perch_span_of(text));
}

// A worn stick rests off centre, so the first fifth of its travel counts as none. The rest goes in
// steps of a hundredth, which keeps a trembling thumb from filling the recording.
void perch_latch_axis(PerchLatch *latch, int pad, PerchPadAxis axis, float value) {
    const float dead_zone = 0.2f;
    int hundredths =
        perch_round(perch_clamp((fabsf(value) - dead_zone) / (1 - dead_zone), 0, 1) * 100);
    latch->pad_axes[pad][axis] = (float)(value < 0 ? -hundredths : hundredths) / 100;
}

void perch_latch_release_all(PerchLatch *latch) {
    memset(latch->holds, 0, sizeof latch->holds);
    memset(latch->pad_axes, 0, sizeof latch->pad_axes);
}

void perch_latch_dismiss(PerchLatch *latch, int player) {
    latch->seats.of[player] = PERCH_NO_SEAT;
    latch->seats.is_unplugged[player] = false;
    latch->pressed[player] = 0;
    for (int button = 0; button < PERCH_LATCH_BUTTONS; button++) {
        latch->holds[button].actions *= latch->holds[button].player != player;
    }
}

// Of a lone player's pads, the one that leans farthest counts. The sticks on a touch screen are the
// last pad's, and go with its buttons.
static void add_axes(const PerchLatch *latch, int pad, PerchInput *input) {
    int player = perch_seats_find(&latch->seats, PERCH_FIRST_PAD_SEAT + pad);
    player = player < 0 && pad == PERCH_MAX_PADS - 1 ? perch_seats_find(&latch->seats, 0) : player;
    for (int axis = 0; player >= 0 && axis < latch->game->axes.count; axis++) {
        float value = latch->pad_axes[pad][latch->source_of[axis]];
        float *kept = &input->of[player].axes[axis];
        *kept = fabsf(value) > fabsf(*kept) ? value : *kept;
    }
}

// A line is the most that a tick gets, so that none is lost on a game that stops at Enter.
static void take_typed(PerchLatch *latch, PerchInput *input) {
    const char *enter = strchr(latch->typed, '\n');
    PerchSpan line = {latch->typed,
                      enter ? (size_t)(enter + 1 - latch->typed) : strlen(latch->typed)};
    const char *rest = perch_typed_add(input->typed, sizeof input->typed, line).start;
    memmove(latch->typed, rest, strlen(rest) + 1);
}

PerchInput perch_latch_take(PerchLatch *latch) {
    PerchInput input = {.pointer = latch->pointer, .wheel = latch->wheel};
    for (int player = 0; player < latch->seats.count; player++) {
        input.of[player].held = input.of[player].pressed = latch->pressed[player];
        input.of[player].is_in = latch->seats.count > 1 && latch->seats.of[player] != PERCH_NO_SEAT;
        latch->pressed[player] = 0;
    }
    for (int button = 0; button < PERCH_LATCH_BUTTONS; button++) {
        input.of[latch->holds[button].player].held |= latch->holds[button].actions;
    }
    for (int pad = 0; pad < PERCH_MAX_PADS; pad++) {
        add_axes(latch, pad, &input);
    }
    take_typed(latch, &input);
    latch->wheel = 0;
    return input;
}
