#include "input/controls.h"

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

static const char *const LABELS[PERCH_CONTROL_COUNT] = {
    [PERCH_KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    [PERCH_KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [PERCH_KEY_ENTER] = "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equals",
    "[", "]", "Backslash",
    [51] = "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash",
    [PERCH_KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [73] = "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
    [PERCH_KEY_RIGHT] = "Right", "Left", "Down", "Up",
    [PERCH_KEY_KEYPAD_ENTER] = "Num Enter", "Num 1", "Num 2", "Num 3", "Num 4",
    "Num 5", "Num 6", "Num 7", "Num 8", "Num 9", "Num 0",
    [224] = "Left Ctrl", "Left Shift", "Left Alt",
    [228] = "Right Ctrl", "Right Shift", "Right Alt",
    [PERCH_MOUSE_LEFT] = "Click", "Middle click", "Right click", "Tap",
    [PERCH_PAD_SOUTH] = "Pad A", "Pad B", "Pad X", "Pad Y", "Back", "Start",
    "LB", "RB", "LT", "RT",
    "Pad up", "Pad down", "Pad left", "Pad right",
    [PERCH_STICK_UP] = "Stick up", "Stick down", "Stick left", "Stick right",
};
// clang-format on

PerchDevice perch_control_device(int control) {
    return control < PERCH_MOUSE_LEFT ? PERCH_DEVICE_KEYBOARD
           : control < PERCH_TOUCH    ? PERCH_DEVICE_MOUSE
           : control == PERCH_TOUCH   ? PERCH_DEVICE_TOUCH
                                      : PERCH_DEVICE_PAD;
}

bool perch_control_types(int control) {
    enum { KEYPAD_FIRST = 84, KEYPAD_LAST = 100 };
    return (control <= PERCH_KEY_SLASH && control != PERCH_KEY_ESCAPE &&
            control != PERCH_KEY_TAB) ||
           (control >= KEYPAD_FIRST && control <= KEYPAD_LAST) ||
           (control >= PERCH_KEY_LEFT_CTRL && control < PERCH_MOUSE_LEFT);
}

const char *perch_control_name(int control) {
    return NAMES[control];
}

const char *perch_control_label(int control) {
    return LABELS[control];
}

int perch_control_find(PerchSpan name, PerchNearest *nearest) {
    return perch_name_find(name, NAMES, sizeof NAMES[0], PERCH_CONTROL_COUNT, nearest);
}

int perch_pad_axis_find(PerchSpan name, PerchNearest *nearest) {
    static const char *const AXES[PERCH_PAD_AXIS_COUNT] = {
        "pad_left_x",  "pad_left_y",       "pad_right_x",
        "pad_right_y", "pad_left_trigger", "pad_right_trigger",
    };
    return perch_name_find(name, AXES, sizeof AXES[0], PERCH_PAD_AXIS_COUNT, nearest);
}
