// The window, the input devices behind it, and the frame loop.
#pragma once

#include "base/error.h"
#include "gfx/image.h"
#include "input/controls.h"
#include "ui/menu.h"

typedef struct PerchWindow PerchWindow;

typedef enum PerchWindowEventKind {
    PERCH_WINDOW_CONTROL, // A key or button.
    PERCH_WINDOW_POINTER,
    PERCH_WINDOW_AXIS,
    PERCH_WINDOW_WHEEL,
    PERCH_WINDOW_FOCUS_LOST,
    PERCH_WINDOW_FOCUS_GAINED,
    PERCH_WINDOW_PAD_LOST,
    PERCH_WINDOW_RESUME,  // From a button outside the frame.
    PERCH_WINDOW_EXPOSED, // The frame must be shown again.
    PERCH_WINDOW_TOGGLE_FULLSCREEN,
    PERCH_WINDOW_CLOSE,
    PERCH_WINDOW_BUTTON, // One on a touch screen. Its `control` is an action.
    // What is on a key or a face button. A platform says so whenever it finds out, in any order.
    PERCH_WINDOW_LEGEND,
    // Fingers work it, and `value` pixels of the frame make the least that one can hit; or 0. Such
    // a window shows the menus by itself, larger than the frame could.
    PERCH_WINDOW_TOUCH_SIZE,
    PERCH_WINDOW_ROW,  // One of those has been worked: `control` is which, and `value` the change.
    PERCH_WINDOW_TEXT, // It has been typed. It follows the press of its key, if there is one.
    PERCH_WINDOW_COMPOSING, // What an input method is working on; "" once it is done.
} PerchWindowEventKind;

// Something that happened to the window or a device.
typedef struct PerchWindowEvent {
    PerchWindowEventKind kind;
    int control; // Or the PerchPadAxis.
    bool down;
    bool repeat;
    float value;        // Of the axis; or how many notches the wheel turned, upward.
    PerchVec2 position; // Of the pointer, in frame pixels.
    uint32_t legend; // The character that a key types alone, U+FFFD for none, or a button's symbol.
    int pad;         // For a pad's button or axis, or its loss. One that comes back has its number.
    const char *text;
} PerchWindowEvent;

typedef void PerchWindowHandler(void *user, PerchWindowEvent event);

typedef struct PerchWindowLook {
    int view_width, view_height;
    bool fullscreen;
    bool fill;  // Scale by any factor, not only by whole numbers.
    bool roomy; // It opens large, and keeps its size whatever the view's.
} PerchWindowLook;

// What a window with buttons of its own, as a page has, needs to know of the game in it.
typedef struct PerchWindowStatus {
    const char *data_folder; // Where its saves and settings are.
    bool in_menu;
    bool paused;
    bool takes_tab; // That key is the game's just now, and must not move the focus.
    bool loading;   // Play waits for a level.
    bool typing;    // Text is wanted, from an input method or a keyboard on the screen too.
    bool takes_wheel;
    uint32_t hidden_actions; // They have no button on a touch screen for now.
    const PerchMenu *menu;   // For it to show, or NULL.
    const PerchLanguage *language;
    bool is_replay; // Nobody plays.
} PerchWindowStatus;

// A run for a friend: a link, or where none can hold it, a replay.
typedef struct PerchShare {
    const char *link; // Or NULL.
    const char *file_name;
    PerchSpan replay;
} PerchShare;

// Opens a window, or returns NULL, as on a machine with no display. `icon` may be NULL.
PerchWindow *perch_window_open(const char *title, const PerchImage *icon, PerchWindowLook look,
                               PerchError *error);
void perch_window_close(PerchWindow *window);
void perch_window_set_look(PerchWindow *window, PerchWindowLook look);
void perch_window_set_status(PerchWindow *window, PerchWindowStatus status);
bool perch_window_has_fullscreen(const PerchWindow *window);

// A desktop puts the link on its clipboard. A page offers whichever there is.
void perch_window_share(PerchWindow *window, PerchShare share);

// Shakes a pad, if it can be. `strength` is from 0 to 1.
void perch_window_rumble(PerchWindow *window, int pad, float strength, int duration_ms);

// Passes on all that has happened since the last call.
void perch_window_poll(PerchWindow *window, PerchWindowHandler *handle, void *user);
// Shows a frame of the view's size.
void perch_window_show(PerchWindow *window, const PerchImage *frame);
// Its size in the display's own pixels.
PerchVec2 perch_window_size(const PerchWindow *window);
// The time between two refreshes of the display.
int64_t perch_window_refresh_ns(const PerchWindow *window);
// Calls `frame` once a refresh, sleeping in between, until it returns false.
void perch_window_loop(PerchWindow *window, bool (*frame)(void *user), void *user);
