// Which controls work which actions, and the rules for changing that.
#pragma once

#include "base/error.h"
#include "input/controls.h"

#include <perch/game.h>

// One action's controls, each once, in the order in which they were given.
typedef struct PerchBinding {
    uint16_t controls[PERCH_CONTROL_COUNT];
    int count;
} PerchBinding;

// A set for each player, one after the other. Set N has the Nth keys of a shared keyboard, and the
// buttons of whichever pad player N has.
typedef struct PerchBindings {
    PerchBinding of[PERCH_MAX_PLAYERS * PERCH_MAX_ACTIONS];
    int count, per_set;
} PerchBindings;

static inline int perch_game_players(const PerchGame *game) {
    return game->players > 1 ? game->players : 1;
}

// Reads control names with commas between. False if one is unknown.
bool perch_binding_read(PerchBinding *binding, PerchSpan names, PerchPlace place,
                        PerchError *error);
// Writes what perch_binding_read reads. False if it does not fit.
bool perch_binding_write(const PerchBinding *binding, char *out, size_t capacity);
bool perch_binding_has(const PerchBinding *binding, int control);
// Its first control on a device, or -1.
int perch_binding_first_on(const PerchBinding *binding, PerchDevice device);
bool perch_binding_equals(const PerchBinding *a, const PerchBinding *b);

// The game's own. False if a control has no such name.
bool perch_bindings_default(PerchBindings *bindings, const PerchGame *game, PerchError *error);
// Whether the player must leave a control for pausing: Escape and Start unless the game uses them,
// and P if the game uses Escape and not P.
bool perch_bindings_reserve(const PerchGame *game, int control);
// Makes `control` the only one on its device of an action, given by its place in `of`. Other
// actions lose it, unless they shared it with this one already, and one that is left with none
// there gets one that this action gave up. If there is none to give, nothing changes, and the
// result is the action in need. Otherwise it is -1.
int perch_bindings_assign(PerchBindings *bindings, int action, int control);

// What a touch screen shows for an action: never PERCH_ON_SCREEN_AUTO. It goes by the default
// controls, and a second action for one arm of the direction pad gets a button.
PerchOnScreen perch_action_on_screen(const PerchGame *game, int action);
// The letter on an action's button: A for the first that has one, and so on.
char perch_action_letter(const PerchGame *game, int action);
