// The window is the page's canvas, and the browser owns the loop.
#include "platform/window.h"

#include "base/utf8.h"
#include "input/bindings.h"
#include "platform/web/page.h"

#include <string.h>

struct PerchWindow {
    bool (*frame)(void *user);
    void *user;
    PerchLanguageCode told; // The language that the buttons were last described in.
};

static PerchWindow only_window;

bool perch_page_frame(void);

// Whatever a tap cannot work gets a button or a stick on the screen.
static void describe_touch_controls(const PerchGame *game, const PerchLanguage *language) {
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        PerchOnScreen place = perch_action_on_screen(game, i);
        if (place >= PERCH_ON_SCREEN_BUTTON) {
            page_add_button(i, action->label ? action->label : action->name,
                            perch_say(language, action->label ? action->label : action->name),
                            perch_action_letter(game, i), (int)place - PERCH_ON_SCREEN_UP);
        }
    }
    for (int i = 0; i < game->axes.count; i++) {
        page_add_axis(perch_pad_axis_find(perch_span_of(game->axes.items[i].control), NULL));
    }
}

static void describe_menu(const PerchMenu *menu) {
    const PerchScene *scene = menu ? perch_menu_scene(menu) : NULL;
    for (int i = 0; scene && i < menu->count; i++) {
        const PerchRow *row = &menu->rows[i];
        page_add_row((int)row->kind, row->label.text, row->value.text, row->level,
                     i == menu->stack[menu->depth - 1].selected);
    }
    page_show_menu(scene && menu->heading ? menu->heading : "",
                   scene && scene->height_share > 0 ? scene->height_share : 0.5f);
}

PerchWindow *perch_window_open(const char *title, const PerchImage *icon, PerchWindowLook look,
                               PerchError *error) {
    if (icon) {
        page_set_icon(icon->pixels, icon->width, icon->height);
    }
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
                    status.loading, status.typing, status.takes_wheel, status.is_replay);
    const char *code = perch_language_code(status.language);
    if (strcmp(code, window->told.text) != 0) {
        window->told = perch_language_code_of(perch_span_of(code));
        describe_touch_controls(&perch_game, status.language);
    }
    page_set_language(code);
    describe_menu(status.menu);
    page_hide_buttons(status.hidden_actions);
}

void perch_window_share(PerchWindow *window, PerchShare share) {
    page_share(share.link ? share.link : "", share.file_name, share.replay.start,
               share.replay.length);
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
        PERCH_WINDOW_TEXT,       PERCH_WINDOW_TOUCH_SIZE,
        PERCH_WINDOW_ROW};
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
