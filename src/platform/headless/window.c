// The platform of a build that has no window and no sound.
//
// The platform with no window: for servers, tests and WebAssembly under Node. Opening one fails, so
// the other functions are never reached.
#include "platform/window.h"

#include <stdlib.h>

PerchWindow *perch_window_open(const char *title, const PerchImage *icon, PerchWindowLook look,
                               PerchError *error) {
    perch_error_set(error, PERCH_NOWHERE, "no display: this is a headless build");
    return NULL;
}

void perch_window_close(PerchWindow *window) {
}

void perch_window_set_look(PerchWindow *window, PerchWindowLook look) {
    abort();
}

void perch_window_set_status(PerchWindow *window, PerchWindowStatus status) {
    abort();
}

bool perch_window_has_fullscreen(const PerchWindow *window) {
    abort();
}

void perch_window_poll(PerchWindow *window, PerchWindowHandler *handle, void *user) {
    abort();
}

void perch_window_show(PerchWindow *window, const PerchImage *frame) {
    abort();
}

PerchVec2 perch_window_size(const PerchWindow *window) {
    abort();
}

int64_t perch_window_refresh_ns(const PerchWindow *window) {
    abort();
}

void perch_window_loop(PerchWindow *window, bool (*frame)(void *user), void *user) {
    abort();
}

void perch_window_rumble(PerchWindow *window, int pad, float strength, int duration_ms) {
    abort();
}

void perch_window_share(PerchWindow *window, PerchShare share) {
    abort();
}
