// The window is the page's canvas, and the browser owns the loop.
#include "platform/window.h"

#include "base/utf8.h"
#include "input/bindings.h"
#include "platform/web/page.h"

struct PerchWindow {
    bool (*frame)(void *user);
    void *user;
};

static PerchWindow only_window;

bool perch_page_frame(void);

// Where an action belongs on the direction pad, going by its controls; or -1.
static int direction_of(const PerchBinding *binding) {
    static const int ARROWS[] = {PERCH_KEY_UP, PERCH_KEY_DOWN, PERCH_KEY_LEFT, PERCH_KEY_RIGHT};
    static const int LETTERS[] = {PERCH_KEY_W, PERCH_KEY_S, PERCH_KEY_A, PERCH_KEY_D};
    // A jump that the up arrow also works is still a button.
    if (perch_binding_has(binding, PERCH_KEY_SPACE) ||
        perch_binding_has(binding, PERCH_PAD_SOUTH)) {
        return -1;
    }
    for (int i = 0; i < 4; i++) {
        if (perch_binding_has(binding, ARROWS[i]) || perch_binding_has(binding, LETTERS[i]) ||
            perch_binding_has(binding, PERCH_PAD_UP + i) ||
            perch_binding_has(binding, PERCH_STICK_UP + i)) {
            return i;
        }
    }
    return -1;
}

// Whatever a tap cannot work gets a button or a stick on the screen. An action with no controls is
// only for menus.
static void describe_touch_controls(const PerchGame *game) {
    PerchBindings bindings;
    PerchError unused; // The shell has read them already.
    perch_bindings_default(&bindings, game, &unused);
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        const char *label = action->label ? action->label : action->name;
        if (action->dev_only) {
            continue;
        }
        if (action->on_screen >= PERCH_ON_SCREEN_BUTTON) {
            page_add_button(i, label, (int)action->on_screen - PERCH_ON_SCREEN_UP);
        } else if (!action->on_screen && bindings.of[i].count &&
                   !perch_binding_has(&bindings.of[i], PERCH_TOUCH)) {
            page_add_button(i, label, direction_of(&bindings.of[i]));
        }
    }
    for (int i = 0; i < game->axes.count; i++) {
        page_add_axis(perch_pad_axis_find(perch_span_of(game->axes.items[i].control), NULL));
    }
}

PerchWindow *perch_window_open(const char *title, const PerchImage *icon, PerchWindowLook look,
                               PerchError *error) {
    if (icon) {
        page_set_icon(icon->pixels, icon->width, icon->height);
    }
    describe_touch_controls(&perch_game);
    perch_window_set_look(&only_window, look);
    return &only_window;
}

void perch_window_close(PerchWindow *window) {
}

void perch_window_set_look(PerchWindow *window, PerchWindowLook look) {
    page_set_look(look.view_width, look.view_height, look.fullscreen, look.fill);
}

void perch_window_set_status(PerchWindow *window, PerchWindowStatus status) {
    page_set_status(status.data_folder, status.in_menu, status.paused, status.takes_tab,
                    status.loading, status.typing, status.takes_wheel);
    page_hide_buttons(status.hidden_actions);
}

void perch_window_rumble(PerchWindow *window, int pad, float strength, int duration_ms) {
    page_rumble(pad, strength, duration_ms);
}

bool perch_window_has_fullscreen(const PerchWindow *window) {
    return page_has_fullscreen();
}

_Static_assert(PERCH_MOUSE_LEFT == 256 && PERCH_TOUCH == 259 && PERCH_PAD_SOUTH == 260 &&
                   PERCH_STICK_UP == 274 && PERCH_MAX_PADS == 8,
               "web/signals.mjs has other numbers for the controls");

void perch_window_poll(PerchWindow *window, PerchWindowHandler *handle, void *user) {
    // In the order of web/signals.mjs.
    static const PerchWindowEventKind KINDS[] = {
        PERCH_WINDOW_CONTROL,    PERCH_WINDOW_BUTTON,
        PERCH_WINDOW_POINTER,    PERCH_WINDOW_AXIS,
        PERCH_WINDOW_FOCUS_LOST, PERCH_WINDOW_FOCUS_GAINED,
        PERCH_WINDOW_PAD_LOST,   PERCH_WINDOW_TOGGLE_FULLSCREEN,
        PERCH_WINDOW_WHEEL,      PERCH_WINDOW_RESUME,
        PERCH_WINDOW_EXPOSED,    PERCH_WINDOW_LEGEND,
        PERCH_WINDOW_TEXT};
    for (float words[5]; page_next_signal(words);) {
        PerchWindowEventKind kind = KINDS[(int)words[0]];
        char text[5] = "";
        if (kind == PERCH_WINDOW_TEXT) {
            perch_utf8_put((uint32_t)words[2], text);
        }
        handle(user, (PerchWindowEvent){
                         kind, (int)words[1], .down = words[2] != 0, .repeat = words[3] != 0,
                         .value = words[2], .position = {words[2], words[3]},
                         .legend = kind == PERCH_WINDOW_LEGEND ? (uint32_t)words[2] : 0,
                         .pad = (int)words[4], .text = text});
    }
}

void perch_window_show(PerchWindow *window, const PerchImage *frame) {
    page_show(frame->pixels, frame->width, frame->height);
}

int64_t perch_window_refresh_ns(const PerchWindow *window) {
    return (int64_t)(page_refresh_milliseconds() * 1e6);
}

// A page must not block, so this never returns: the script unwinds the calls that led here, but no
// epilogue runs and their variables stay on the stack. Each frame then runs on top of them.
void perch_window_loop(PerchWindow *window, bool (*frame)(void *user), void *user) {
    *window = (PerchWindow){frame, user};
    page_loop();
}

PAGE_EXPORT("frame") bool perch_page_frame(void) {
    return only_window.frame(only_window.user);
}
