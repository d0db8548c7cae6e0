// The SDL platform: a desktop window, its events and gamepads, and sound. This is what they share.
#pragma once

#include "platform/window.h"

#include <SDL.h>

typedef struct PerchPad {
    SDL_GameController *controller; // NULL for a free place.
    SDL_JoystickID id;
    uint32_t identity; // A hash of its model and serial number. A free place keeps its last.
    const uint32_t *legends;
    bool down[PERCH_PAD_CONTROLS];
} PerchPad;

struct PerchWindow {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    PerchWindowLook look;
    SDL_Rect windowed; // Where it was before it was moved by hand to fill the screen.
    int64_t refresh_ns;
    bool vsync;
    bool shown; // In this turn of the loop.
    bool layout_told;
    bool is_typing;
    void *xlib; // NULL but on X11.
    int layout_group, polls;
    int fingers;
    PerchPad pads[PERCH_MAX_PADS];
    const uint32_t *pad_legends; // Of the gamepad last pressed.
    PerchWindowHandler *handle;  // While polling.
    void *user;
};

// Looks up the refresh rate of the display that the window is on.
void perch_window_measure_refresh(PerchWindow *window);
// Brings about SDL_KEYMAPCHANGED where SDL itself would miss a change of layout.
void perch_window_watch_layout(PerchWindow *window);
// Turns text input, and with it the input method, on or off as `is_typing` says.
void perch_window_follow_typing(PerchWindow *window);
// The next frame that is shown makes a new one.
void perch_window_drop_texture(PerchWindow *window);
// A point given in shares of the window's size, in frame pixels.
PerchVec2 perch_window_to_frame(const PerchWindow *window, float share_x, float share_y);

// Deals with an event if it is a gamepad's.
void perch_pads_handle(PerchWindow *window, const SDL_Event *event);
void perch_pads_close(PerchWindow *window);

static inline void perch_window_report(PerchWindow *window, PerchWindowEvent signal) {
    window->handle(window->user, signal);
}
