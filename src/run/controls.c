#include "run/controls.h"

#include "base/nearest.h"

// clang-format off
static const char *const NAMES[PERCH_CONTROL_COUNT] = {
    [PERCH_KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    [PERCH_KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [PERCH_KEY_ENTER] = "enter", "escape", "backspace", "tab", "space", "minus", "equals",
    "left_bracket", "right_bracket", "backslash",
    [51] = "semicolon", "apostrophe", "grave", "comma", "period", "slash",
    [PERCH_KEY_F1] = "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    [73] = "insert", "home", "page_up", "delete", "end", "page_down",
    [PERCH_KEY_RIGHT] = "right", "left", "down", "up",
    [PERCH_KEY_KEYPAD_ENTER] = "keypad_enter", "keypad_1", "keypad_2", "keypad_3", "keypad_4",
    "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0",
    [224] = "left_ctrl", "left_shift", "left_alt",
    [228] = "right_ctrl", "right_shift", "right_alt",
    [PERCH_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "touch",
    [PERCH_PAD_SOUTH] = "pad_south", "pad_east", "pad_west", "pad_north", "pad_back", "pad_start",
    "pad_left_shoulder", "pad_right_shoulder", "pad_left_trigger", "pad_right_trigger",
    "pad_up", "pad_down", "pad_left", "pad_right",
    [PERCH_STICK_UP] = "stick_up", "stick_down", "stick_left", "stick_right",
};
// clang-format on

int perch_control_find(PerchSpan name, const char **nearest) {
    return perch_name_find(name, NAMES, sizeof NAMES[0], PERCH_CONTROL_COUNT, nearest);
}

int perch_pad_axis_find(PerchSpan name, const char **nearest) {
    static const char *const AXES[PERCH_PAD_AXIS_COUNT] = {
        "pad_left_x",  "pad_left_y",       "pad_right_x",
        "pad_right_y", "pad_left_trigger", "pad_right_trigger",
    };
    return perch_name_find(name, AXES, sizeof AXES[0], PERCH_PAD_AXIS_COUNT, nearest);
}
