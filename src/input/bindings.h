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

typedef struct PerchBindings {
    PerchBinding of[PERCH_MAX_ACTIONS];
    int count;
} PerchBindings;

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
// Makes `control` the action's only one on its device. Other actions lose it, unless they shared it
// with this one already, and one that is left with none there gets one that this action gave up. If
// there is none to give, nothing changes, and the result is the action in need. Otherwise it is -1.
int perch_bindings_assign(PerchBindings *bindings, int action, int control);
