// input/ turns keys, buttons and sticks into actions: controls.h numbers them, and bindings.h
// says which works which.
//
// What `step` sees of the player in one tick, and the latch that turns device events into that.
#pragma once

#include "input/bindings.h"

typedef struct PerchInput {
    uint32_t held;    // A bit for each action.
    uint32_t pressed; // Always among `held`; an action becomes held only by being pressed.
    PerchVec2 pointer;
    float axes[PERCH_MAX_AXES];
    // Lasting values that another copy of the game has saved, as "name=value" clauses; or NULL.
    const char *from_save;
} PerchInput;

// Events arrive by the frame and ticks run at their own rate. The latch keeps a press until a tick
// takes it, so a frame with no tick loses none and a frame with several counts none twice.
typedef struct PerchLatch {
    const PerchGame *game;
    uint32_t actions_of[PERCH_CONTROL_COUNT];
    int source_of[PERCH_MAX_AXES];
    bool down[PERCH_CONTROL_COUNT];
    uint32_t holding[PERCH_CONTROL_COUNT]; // The actions that each pressed, while it is down.
    uint32_t pressed;
    PerchVec2 pointer;
    float pad_axes[PERCH_PAD_AXIS_COUNT];
} PerchLatch;

// Binds the game's default controls. False if one has no such name.
bool perch_latch_start(PerchLatch *latch, const PerchGame *game, PerchError *error);
// Puts other bindings into force, from each control's next press.
void perch_latch_bind(PerchLatch *latch, const PerchBindings *bindings);
// A control went down or up. Going down while it is down, as key repeat does, is no press.
void perch_latch_control(PerchLatch *latch, int control, bool down);
// A control went down, and holds `actions` in place of its own until it comes up.
void perch_latch_hold(PerchLatch *latch, int control, uint32_t actions);
// Presses actions for one tick.
void perch_latch_tap(PerchLatch *latch, uint32_t actions);
void perch_latch_point(PerchLatch *latch, PerchVec2 position);
void perch_latch_axis(PerchLatch *latch, PerchPadAxis axis, float value);
// Lets go of every control, as when the window loses focus and their releases may never come.
void perch_latch_release_all(PerchLatch *latch);
// The input for the next tick.
PerchInput perch_latch_take(PerchLatch *latch);
