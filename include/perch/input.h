// Input: actions and axes, the pointer and its wheel, several players, and typing. All that `step`
// reads here is recorded.
#ifndef PERCH_INPUT_H
#define PERCH_INPUT_H

#include <perch/math.h>

#include <stddef.h>

#define PERCH_MAX_ACTIONS 32
#define PERCH_MAX_AXES 8
#define PERCH_MAX_PLAYERS 4
#define PERCH_MAX_TYPED 64 // Bytes in one tick, with the terminator. Up to 1023 wait their turn.

typedef struct PerchContext PerchContext;

// How an action appears on a touch screen.
typedef enum PerchOnScreen {
    PERCH_ON_SCREEN_AUTO, // As its controls suggest, and not at all if `touch` is among them.
    PERCH_ON_SCREEN_NONE,
    PERCH_ON_SCREEN_BUTTON,
    PERCH_ON_SCREEN_UP, // These four are the arms of the direction pad.
    PERCH_ON_SCREEN_DOWN,
    PERCH_ON_SCREEN_LEFT,
    PERCH_ON_SCREEN_RIGHT,
} PerchOnScreen;

// Something that a player can do. Code names it by its index in the table, replays by `name`.
typedef struct PerchAction {
    const char *name;
    // Its controls, with commas between: "space, w, mouse_left, touch, pad_south". Keys are named
    // by their place on a US keyboard. docs/input.md lists them all.
    const char *controls;
    bool dev_only; // A cheat: its controls work only with --dev, and no menu or bot offers it.
    // Gives it a row of this label in the pause menu, which taps it. No bot uses such an action.
    const char *pause_label;
    const char *keys[PERCH_MAX_PLAYERS]; // Of each player who shares the keyboard: {"w", "up"}.
    PerchOnScreen on_screen;
    const char *label; // For its button there, and for the menu of controls; `name` if NULL.
} PerchAction;

// An analogue input from -1 to 1.
typedef struct PerchAxis {
    const char *name;
    // pad_left_x, pad_left_y, pad_right_x, pad_right_y, pad_left_trigger or pad_right_trigger.
    const char *control;
} PerchAxis;

// In `step` and `animate`. With several players, the first four answer for any of them.

// Whether an action is down in this tick. A tap, however short, is down for one tick.
bool perch_held(const PerchContext *context, int action);
// Whether an action went down in this tick.
bool perch_pressed(const PerchContext *context, int action);
// Whether an action came up in this tick. It can have been pressed again in the same one.
bool perch_released(const PerchContext *context, int action);
// An axis, from -1 to 1, and 0 while the stick rests.
float perch_axis(const PerchContext *context, int axis);
// Where the mouse or finger last was, in frame pixels; (0, 0) at first. Also in `draw`.
PerchVec2 perch_pointer(const PerchContext *context);
// How many notches the mouse's wheel turned in this tick, away from the player.
int perch_wheel(const PerchContext *context);

// One of the descriptor's `players`, from 0. In `step` and `animate`.

// Whether they have joined, by pressing a button. Also in `start`, `draw` and `observe`.
bool perch_player_is_in(const PerchContext *context, int player);
// As perch_held.
bool perch_player_held(const PerchContext *context, int player, int action);
// As perch_pressed.
bool perch_player_pressed(const PerchContext *context, int player, int action);
// As perch_released.
bool perch_player_released(const PerchContext *context, int player, int action);
// As perch_axis.
float perch_player_axis(const PerchContext *context, int player, int axis);
// In `start` and `step`: shakes their gamepad, with a strength from 0 to 1. A lone player is 0.
void perch_emit_rumble(PerchContext *context, int player, float strength, float duration_ms);

// Typing, in `step` and `animate`. The keyboard types while the descriptor's `is_typing` says so.

// What was typed in this tick, as UTF-8, with "\b" for Backspace and "\n" for Enter.
const char *perch_typed(const PerchContext *context);
// Edits a string of up to `size` bytes by that, in whole characters. True if Enter was pressed.
bool perch_type_into(const PerchContext *context, char *text, size_t size);

#endif
