// Events arrive by the frame and ticks run at their own rate. The latch keeps a press until a tick
// takes it, so a frame with no tick loses none and a frame with several counts none twice.
#pragma once

#include "input/input.h"
#include "input/seats.h"

// A button is a control on one device: those of the later pads follow the first's.
enum { PERCH_LATCH_BUTTONS = PERCH_PAD_SOUTH + PERCH_MAX_PADS * PERCH_PAD_CONTROLS };

static inline int perch_button_of(int control, int pad) {
    return control < PERCH_PAD_SOUTH ? control : control + pad * PERCH_PAD_CONTROLS;
}

typedef struct PerchButtonHold {
    bool is_down;
    int player;
    uint32_t actions; // That it pressed.
} PerchButtonHold;

typedef struct PerchLatch {
    const PerchGame *game;
    uint32_t actions_of[PERCH_MAX_PLAYERS][PERCH_CONTROL_COUNT]; // In each set of bindings.
    int source_of[PERCH_MAX_AXES];
    PerchSeats seats;
    PerchButtonHold holds[PERCH_LATCH_BUTTONS];
    uint32_t pressed[PERCH_MAX_PLAYERS];
    float pad_axes[PERCH_MAX_PADS][PERCH_PAD_AXIS_COUNT];
    PerchVec2 pointer;
    int wheel;
    char typed[16 * PERCH_MAX_TYPED];
} PerchLatch;

// Binds the game's default controls. False if one has no such name.
bool perch_latch_start(PerchLatch *latch, const PerchGame *game, PerchError *error);
// Puts other bindings into force, from each control's next press.
void perch_latch_bind(PerchLatch *latch, const PerchBindings *bindings);
// Whether a control works any player's action.
bool perch_latch_binds(const PerchLatch *latch, int control);
// A button went down or up. Going down while it is down, as key repeat does, is no press.
void perch_latch_control(PerchLatch *latch, int button, bool down);
// A button went down, and until it comes up holds `actions` for whoever has the first keys.
void perch_latch_hold(PerchLatch *latch, int button, uint32_t actions);
// Presses actions for one tick, as the first player who is in.
void perch_latch_tap(PerchLatch *latch, uint32_t actions);
void perch_latch_point(PerchLatch *latch, PerchVec2 position);
void perch_latch_turn(PerchLatch *latch, int notches);
void perch_latch_type(PerchLatch *latch, const char *text);
void perch_latch_axis(PerchLatch *latch, int pad, PerchPadAxis axis, float value);
// Lets go of every control, as when the window loses focus and their releases may never come.
void perch_latch_release_all(PerchLatch *latch);
// Frees a player's place.
void perch_latch_dismiss(PerchLatch *latch, int player);
// The input for the next tick.
PerchInput perch_latch_take(PerchLatch *latch);
