// Keys, buttons and sticks, numbered the same way on every platform.
#pragma once

#include "base/nearest.h"

// Below 256 a control is a key's USB usage code, which names its place and not its label.
enum {
    PERCH_KEY_A = 4,
    PERCH_KEY_B = 5,
    PERCH_KEY_D = 7,
    PERCH_KEY_J = 13,
    PERCH_KEY_P = 19,
    PERCH_KEY_R = 21,
    PERCH_KEY_S = 22,
    PERCH_KEY_W = 26,
    PERCH_KEY_1 = 30,
    PERCH_KEY_ENTER = 40,
    PERCH_KEY_ESCAPE = 41,
    PERCH_KEY_BACKSPACE = 42,
    PERCH_KEY_TAB = 43,
    PERCH_KEY_SPACE = 44,
    PERCH_KEY_LEFT_BRACKET = 47,
    PERCH_KEY_RIGHT_BRACKET = 48,
    PERCH_KEY_COMMA = 54,
    PERCH_KEY_PERIOD = 55,
    PERCH_KEY_SLASH = 56,
    PERCH_KEY_F1 = 58,
    PERCH_KEY_F2 = 59,
    PERCH_KEY_F3 = 60,
    PERCH_KEY_F9 = 66,
    PERCH_KEY_F11 = 68,
    PERCH_KEY_F12 = 69,
    PERCH_KEY_HOME = 74,
    PERCH_KEY_PAGE_UP = 75,
    PERCH_KEY_DELETE = 76,
    PERCH_KEY_END = 77,
    PERCH_KEY_PAGE_DOWN = 78,
    PERCH_KEY_RIGHT = 79,
    PERCH_KEY_LEFT = 80,
    PERCH_KEY_DOWN = 81,
    PERCH_KEY_UP = 82,
    PERCH_KEY_KEYPAD_ENTER = 88,
    PERCH_KEY_LEFT_CTRL = 224, // Then Shift, Alt and Command, and the same on the right.

    PERCH_MOUSE_LEFT = 256,
    PERCH_MOUSE_MIDDLE,
    PERCH_MOUSE_RIGHT,
    PERCH_TOUCH,

    PERCH_PAD_SOUTH,
    PERCH_PAD_EAST,
    PERCH_PAD_WEST,
    PERCH_PAD_NORTH,
    PERCH_PAD_BACK,
    PERCH_PAD_START,
    PERCH_PAD_LEFT_SHOULDER,
    PERCH_PAD_RIGHT_SHOULDER,
    PERCH_PAD_LEFT_TRIGGER,
    PERCH_PAD_RIGHT_TRIGGER,
    PERCH_PAD_UP,
    PERCH_PAD_DOWN,
    PERCH_PAD_LEFT,
    PERCH_PAD_RIGHT,
    PERCH_STICK_UP, // The left stick, pushed more than half way.
    PERCH_STICK_DOWN,
    PERCH_STICK_LEFT,
    PERCH_STICK_RIGHT,

    PERCH_CONTROL_COUNT,
};

enum { PERCH_MAX_PADS = 8, PERCH_PAD_CONTROLS = PERCH_CONTROL_COUNT - PERCH_PAD_SOUTH };

// The characters that stand for the symbols on a PlayStation pad.
enum {
    PERCH_LEGEND_CROSS = 0x2715,
    PERCH_LEGEND_CIRCLE = 0x25cb,
    PERCH_LEGEND_SQUARE = 0x25a1,
    PERCH_LEGEND_TRIANGLE = 0x25b3,
};

typedef enum PerchPadAxis {
    PERCH_PAD_AXIS_LEFT_X,
    PERCH_PAD_AXIS_LEFT_Y,
    PERCH_PAD_AXIS_RIGHT_X,
    PERCH_PAD_AXIS_RIGHT_Y,
    PERCH_PAD_AXIS_LEFT_TRIGGER,
    PERCH_PAD_AXIS_RIGHT_TRIGGER,
    PERCH_PAD_AXIS_COUNT,
} PerchPadAxis;

typedef enum PerchDevice {
    PERCH_DEVICE_KEYBOARD,
    PERCH_DEVICE_MOUSE,
    PERCH_DEVICE_TOUCH,
    PERCH_DEVICE_PAD,
} PerchDevice;

PerchDevice perch_control_device(int control);
// Whether a key types or edits text, and so is no button while a player types.
bool perch_control_types(int control);
// What files call a control, and its label on a US keyboard or an Xbox pad. Both are NULL for a key
// with no name.
const char *perch_control_name(int control);
const char *perch_control_label(int control);

// The control or axis of that name, or -1 with `*nearest` set to the closest name.
int perch_control_find(PerchSpan name, PerchNearest *nearest);
int perch_pad_axis_find(PerchSpan name, PerchNearest *nearest);
