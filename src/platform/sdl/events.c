// SDL's keyboard, mouse, touch and window events as window events.
#include "platform/sdl/desktop.h"

#include "base/utf8.h"

static void report_control(PerchWindow *window, int control, bool down, bool repeat) {
    perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_CONTROL, control, down, repeat});
}

static void report_text(PerchWindow *window, PerchWindowEventKind kind, const char *text) {
    perch_window_report(window, (PerchWindowEvent){kind, .text = text ? text : ""});
}

static void signal_pointer(PerchWindow *window, float share_x, float share_y) {
    PerchVec2 position = perch_window_to_frame(window, share_x, share_y);
    perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_POINTER, .position = position});
}

static void signal_mouse_at(PerchWindow *window, int x, int y) {
    int width;
    int height;
    SDL_GetWindowSize(window->window, &width, &height);
    signal_pointer(window, ((float)x + 0.5f) / (float)width, ((float)y + 0.5f) / (float)height);
}

static void signal_layout(PerchWindow *window) {
    for (int key = PERCH_KEY_A; key <= PERCH_KEY_SLASH; key++) {
        SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
        bool types = code > 0 && !(code & SDLK_SCANCODE_MASK);
        uint32_t legend = types ? (uint32_t)code : PERCH_REPLACEMENT_CHARACTER;
        perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_LEGEND, key, .legend = legend});
    }
    window->layout_told = true;
}

static void handle_key(PerchWindow *window, const SDL_KeyboardEvent *event) {
    bool down = event->state == SDL_PRESSED;
    int key = (int)event->keysym.scancode; // SDL's scancodes are USB usage codes too.
    if (down && key == PERCH_KEY_ENTER && (event->keysym.mod & KMOD_ALT)) {
        if (!event->repeat) {
            perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_TOGGLE_FULLSCREEN});
        }
    } else if (down && window->is_typing && event->keysym.sym == SDLK_v &&
               event->keysym.mod & (KMOD_CTRL | KMOD_GUI) && !(event->keysym.mod & KMOD_ALT)) {
        char *pasted = SDL_GetClipboardText();
        report_text(window, PERCH_WINDOW_TEXT, pasted);
        SDL_free(pasted);
    } else if (key > 0 && key < PERCH_MOUSE_LEFT) {
        report_control(window, key, down, event->repeat);
    }
}

static void handle_button(PerchWindow *window, const SDL_MouseButtonEvent *event) {
    if (event->which != SDL_TOUCH_MOUSEID && event->button >= SDL_BUTTON_LEFT &&
        event->button <= SDL_BUTTON_RIGHT) {
        signal_mouse_at(window, event->x, event->y);
        report_control(window, PERCH_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT,
                       event->state == SDL_PRESSED, false);
    }
}

// Each new finger is a fresh press, and the touch ends when the last one lifts.
static void handle_finger(PerchWindow *window, const SDL_TouchFingerEvent *event) {
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return; // A laptop's touchpad, which acts as the mouse.
    }
    signal_pointer(window, event->x, event->y);
    if (event->type == SDL_FINGERDOWN) {
        report_control(window, PERCH_TOUCH, false, false);
        report_control(window, PERCH_TOUCH, true, false);
        window->fingers++;
    } else if (event->type == SDL_FINGERUP && (window->fingers -= window->fingers > 0) == 0) {
        report_control(window, PERCH_TOUCH, false, false);
    }
}

static void handle_window(PerchWindow *window, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        window->fingers = 0;
        perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_FOCUS_LOST});
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        perch_window_follow_typing(window); // Windows heeds that only from a window with the focus.
        perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_FOCUS_GAINED});
        break;
    case SDL_WINDOWEVENT_CLOSE:
        perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_CLOSE});
        break;
    case SDL_WINDOWEVENT_MOVED: perch_window_measure_refresh(window); break;
    default: perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_EXPOSED}); break;
    }
}

void perch_window_poll(PerchWindow *window, PerchWindowHandler *handle, void *user) {
    window->handle = handle;
    window->user = user;
    perch_window_watch_layout(window);
    if (!window->layout_told) {
        signal_layout(window);
    }
    for (SDL_Event event; SDL_PollEvent(&event);) {
        switch (event.type) {
        case SDL_QUIT: perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_CLOSE}); break;
        case SDL_WINDOWEVENT: handle_window(window, &event.window); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: handle_key(window, &event.key); break;
        case SDL_TEXTINPUT: report_text(window, PERCH_WINDOW_TEXT, event.text.text); break;
        case SDL_TEXTEDITING: report_text(window, PERCH_WINDOW_COMPOSING, event.edit.text); break;
        case SDL_KEYMAPCHANGED: signal_layout(window); break;
        case SDL_MOUSEMOTION: signal_mouse_at(window, event.motion.x, event.motion.y); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: handle_button(window, &event.button); break;
        case SDL_MOUSEWHEEL:
            perch_window_report(
                window, (PerchWindowEvent){PERCH_WINDOW_WHEEL, .value = (float)event.wheel.y});
            break;
        case SDL_FINGERDOWN:
        case SDL_FINGERUP:
        case SDL_FINGERMOTION: handle_finger(window, &event.tfinger); break;
        case SDL_RENDER_DEVICE_RESET:
        case SDL_RENDER_TARGETS_RESET:
            perch_window_drop_texture(window);
            perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_EXPOSED});
            break;
        default: perch_pads_handle(window, &event); break;
        }
    }
}
