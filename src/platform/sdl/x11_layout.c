// X11 keeps several layouts as groups of one keyboard map, and switching among them sends none of
// the events on which SDL 2.26 reads the map again. So the group is watched here, and SDL is handed
// one.
#include "platform/sdl/desktop.h"

#if defined(SDL_VIDEO_DRIVER_X11) && __has_include(<X11/XKBlib.h>)

#include <SDL_syswm.h>
#include <X11/XKBlib.h>

enum { POLLS_BETWEEN_LOOKS = 15 }; // A look waits for the server's answer.

void perch_window_watch_layout(PerchWindow *window) {
    SDL_SysWMinfo info = {{SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    window->polls = (window->polls + 1) % POLLS_BETWEEN_LOOKS;
    if (window->polls || !window->xlib || !SDL_GetWindowWMInfo(window->window, &info)) {
        return;
    }
    union {
        void *found;
        Status (*call)(Display *, unsigned, XkbStatePtr);
    } get_state = {SDL_LoadFunction(window->xlib, "XkbGetState")};
    union {
        void *found;
        int (*call)(Display *, XEvent *);
    } put_back = {SDL_LoadFunction(window->xlib, "XPutBackEvent")};
    Display *display = info.info.x11.display;
    XkbStateRec state;
    if (get_state.found && put_back.found &&
        get_state.call(display, XkbUseCoreKbd, &state) == Success &&
        state.group != window->layout_group) {
        window->layout_group = state.group;
        XEvent event = {.xmapping = {MappingNotify, .display = display, .request = MappingPointer}};
        put_back.call(display, &event);
    }
}

#else

void perch_window_watch_layout(PerchWindow *window) {
}

#endif
