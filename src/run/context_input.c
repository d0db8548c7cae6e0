// The game's side of a tick's input: perch/input.h.
#include "run/run.h"

#include <assert.h>
#include <math.h>

static const PerchInput *input_of(const PerchContext *context) {
    assert((context->phase & (PERCH_PHASE_STEP | PERCH_PHASE_ANIMATE)) &&
           "only step and animate can read input");
    return &context->input;
}

static int checked(const PerchContext *context, int player) {
    assert(player >= 0 && player < perch_game_players(context->game) &&
           "no such player: they count from 0, up to .players");
    return player;
}

static bool has_action(const PerchContext *context, uint32_t actions, int action) {
    assert(action >= 0 && action < context->game->actions.count && "no such action in .actions");
    return actions >> action & 1;
}

static uint32_t released_by(const PerchContext *context, int player) {
    const PerchPlayerInput *input = &input_of(context)->of[player];
    return context->held_before[player] & (~input->held | input->pressed);
}

// The places beyond a game's players hold zeros.
bool perch_held(const PerchContext *context, int action) {
    const PerchPlayerInput *of = input_of(context)->of;
    return has_action(context, of[0].held | of[1].held | of[2].held | of[3].held, action);
}

bool perch_pressed(const PerchContext *context, int action) {
    const PerchPlayerInput *of = input_of(context)->of;
    return has_action(context, of[0].pressed | of[1].pressed | of[2].pressed | of[3].pressed,
                      action);
}

bool perch_released(const PerchContext *context, int action) {
    uint32_t released = 0;
    for (int player = 0; player < perch_game_players(context->game); player++) {
        released |= released_by(context, player);
    }
    return has_action(context, released, action);
}

float perch_axis(const PerchContext *context, int axis) {
    float farthest = perch_player_axis(context, 0, axis);
    for (int player = 1; player < context->game->players; player++) {
        float value = perch_player_axis(context, player, axis);
        farthest = fabsf(value) > fabsf(farthest) ? value : farthest;
    }
    return farthest;
}

PerchVec2 perch_pointer(const PerchContext *context) {
    assert(context->game->uses_pointer && "perch_pointer needs .uses_pointer = true");
    return context->input.pointer;
}

int perch_wheel(const PerchContext *context) {
    assert(context->game->uses_wheel && "perch_wheel needs .uses_wheel = true");
    return input_of(context)->wheel;
}

bool perch_player_is_in(const PerchContext *context, int player) {
    return context->input.of[checked(context, player)].is_in || context->game->players < 2;
}

bool perch_player_held(const PerchContext *context, int player, int action) {
    return has_action(context, input_of(context)->of[checked(context, player)].held, action);
}

bool perch_player_pressed(const PerchContext *context, int player, int action) {
    return has_action(context, input_of(context)->of[checked(context, player)].pressed, action);
}

bool perch_player_released(const PerchContext *context, int player, int action) {
    return has_action(context, released_by(context, checked(context, player)), action);
}

float perch_player_axis(const PerchContext *context, int player, int axis) {
    assert(axis >= 0 && axis < context->game->axes.count && "no such axis in .axes");
    return input_of(context)->of[checked(context, player)].axes[axis];
}

void perch_emit_rumble(PerchContext *context, int player, float strength, float duration_ms) {
    perch_emit(context, (PerchEvent){PERCH_EVENT_RUMBLE, .amount = strength, .player = player,
                                     .duration_ms = duration_ms});
}

const char *perch_typed(const PerchContext *context) {
    return input_of(context)->typed;
}

bool perch_type_into(const PerchContext *context, char *text, size_t size) {
    assert(size && "perch_type_into needs room for a terminator");
    return perch_typed_edit(perch_typed(context), text, size);
}
