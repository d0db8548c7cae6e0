// input/ turns keys, buttons and sticks into actions: controls.h numbers them, bindings.h says
// which works which, seats.h whose they are, and latch.h keeps them until a tick comes.
//
// All that `step` sees of the players in one tick.
#pragma once

#include "input/bindings.h"

enum { PERCH_MOST_NOTCHES = 1000 }; // Of the wheel, in one tick.

typedef struct PerchPlayerInput {
    uint32_t held;    // A bit for each action.
    uint32_t pressed; // Always among `held`; an action becomes held only by being pressed.
    float axes[PERCH_MAX_AXES];
    uint32_t is_in; // No bool, so that there is no padding. It is 0 in a game for one.
} PerchPlayerInput;

typedef struct PerchInput {
    PerchPlayerInput of[PERCH_MAX_PLAYERS];
    PerchVec2 pointer;
    int wheel;
    char typed[PERCH_MAX_TYPED];
    // Lasting values that another copy of the game has saved, as "name=value" clauses; or NULL.
    const char *from_save;
} PerchInput;

// Makes it that of the tick after, if nobody does anything: what was held is held on.
void perch_input_go_on(PerchInput *input);
bool perch_input_equals(const PerchInput *a, const PerchInput *b);

// Adds what fits of some text to what has been typed, in whole characters, and leaves out those
// that no key types. Returns the rest.
PerchSpan perch_typed_add(char *typed, size_t size, PerchSpan text);
// As perch_type_into.
bool perch_typed_edit(const char *typed, char *text, size_t size);
