// Where each event goes: to the engine's own keys, a menu, a HUD button or the game.
#include "shell/shell.h"

#include "platform/timer.h"

// How long the HUD's pause button stays after a mouse or finger was used.
static const int64_t POINTER_LINGERS_NS = 3000000000;
// Two clicks make a double one within this time, and this many of the menus' font pixels.
static const int64_t DOUBLE_CLICK_NS = 400000000;
enum { DOUBLE_CLICK_REACH = 12 };

void perch_shell_screenshot(PerchShell *shell, const PerchImage *picture) {
    PerchPath path = perch_shell_picture_path(shell, ".png");
    PerchError error;
    if (perch_folder_make(perch_path_folder(path.text).text, &error) &&
        perch_output_png(picture, path.text, NULL, &error)) {
        perch_write_format(shell->plan.out, "Screenshot: %s\n", path.text);
        perch_notice_show(&shell->notice, "Saved %s", perch_path_name(path.text));
    } else {
        perch_shell_warn(shell, &error);
    }
    shell->last_frame_ns = perch_timer_now(); // The game must not lurch on for the time it took.
}

static void toggle_fullscreen(PerchShell *shell) {
    shell->profile.settings.fullscreen = !shell->profile.settings.fullscreen;
    perch_shell_change_settings(shell);
}

// Deals with a press of one of the engine's own keys. A game that binds one takes it over.
static bool handle_hotkey(PerchShell *shell, int control, int pad) {
    const PerchScene *scene = perch_menu_scene(&shell->menu);
    bool pauses =
        control == PERCH_KEY_ESCAPE || control == PERCH_KEY_P || control == PERCH_PAD_START;
    bool joins = control == PERCH_PAD_START && !scene && !shell->session->playback &&
                 perch_seats_is_newcomer(&shell->latch.seats, PERCH_FIRST_PAD_SEAT + pad);
    if (joins || perch_latch_binds(&shell->latch, control)) {
        return false;
    }
    if (control == PERCH_KEY_F11) {
        toggle_fullscreen(shell);
    } else if (control == PERCH_KEY_F12) {
        perch_shell_screenshot(shell, perch_canvas_image(shell->canvas));
    } else if (control == PERCH_KEY_F9) {
        perch_shell_start_clip(shell);
    } else if (pauses && !scene) {
        perch_shell_pause(shell);
    } else if (pauses && scene == &PERCH_PAUSE_SCENE) {
        perch_shell_menu_press(shell, PERCH_MENU_BACK);
    } else {
        return false;
    }
    return true;
}

static void press_in_game(PerchShell *shell, int control, int pad) {
    const PerchHudButton *button = perch_menu_key(control) == PERCH_MENU_CLICK
                                       ? perch_hud_button_at(&shell->hud, shell->pointer.position)
                                       : NULL;
    if (!button) {
        perch_latch_control(&shell->latch, perch_button_of(control, pad), true);
    } else if (button->action == PERCH_HUD_PAUSE) {
        perch_shell_pause(shell);
    } else {
        perch_latch_hold(&shell->latch, control, UINT32_C(1) << button->action);
    }
}

// The second half of a double click must not work the row that the first has brought under it.
static bool doubles_a_click(const PerchShell *shell) {
    float unit = (float)perch_look_scale(perch_view_size(shell->session->run));
    float width = 2 * DOUBLE_CLICK_REACH * unit;
    return shell->menu.depth && perch_timer_now() < shell->pointer.doubles_until_ns &&
           perch_box_contains(perch_box_around(shell->pointer.clicked_at, width, width),
                              shell->pointer.position);
}

static void press(PerchShell *shell, int control, int pad) {
    const PerchScene *before = perch_menu_scene(&shell->menu);
    bool clicks = perch_menu_key(control) == PERCH_MENU_CLICK;
    if (clicks && doubles_a_click(shell)) {
        return;
    }
    PerchDevice device = perch_control_device(control);
    shell->stale = shell->stale || device != shell->hud.device; // Labels follow the device.
    shell->hud.device = device;
    if (device == PERCH_DEVICE_MOUSE || device == PERCH_DEVICE_TOUCH) {
        shell->pointer.in_use_until_ns = perch_timer_now() + POINTER_LINGERS_NS;
    }
    if (before == &PERCH_REBIND_SCENE) {
        if (perch_shell_rebind(shell, control)) {
            perch_shell_respond(shell);
        }
    } else if (handle_hotkey(shell, control, pad)) {
        return;
    } else if (shell->menu.depth) {
        perch_shell_menu_press(shell, clicks && shell->hud.touch_size > 0
                                          ? PERCH_MENU_NOTHING
                                          : perch_menu_key(control));
    } else {
        press_in_game(shell, control, pad);
    }
    bool changed = perch_menu_scene(&shell->menu) != before;
    shell->pointer.clicked_at = shell->pointer.position;
    shell->pointer.doubles_until_ns = clicks && changed ? perch_timer_now() + DOUBLE_CLICK_NS : 0;
}

static void handle_control(PerchShell *shell, PerchWindowEvent event) {
    PerchMenuKey key = perch_menu_key(event.control);
    int button = perch_button_of(event.control, event.pad);
    if (!event.down) {
        perch_latch_control(&shell->latch, button, false);
    } else if (!event.repeat) {
        press(shell, event.control, event.pad);
    } else if (key >= PERCH_MENU_UP && key <= PERCH_MENU_RIGHT &&
               !shell->latch.holds[button].is_down) { // Not a key still held from play.
        perch_shell_menu_press(shell, key);
    }
}

// It works its action whatever that is bound to, and in a menu it is the action's first control.
static void handle_button(PerchShell *shell, PerchWindowEvent event) {
    enum { FIRST_SPARE_KEY = 176 }; // No keyboard has these.
    int key = FIRST_SPARE_KEY + event.control;
    const PerchBinding *binding = &shell->profile.settings.bindings.of[event.control];
    shell->hud.device = PERCH_DEVICE_TOUCH;
    if (!event.down) {
        perch_latch_control(&shell->latch, key, false);
    } else if (!shell->menu.depth) {
        perch_latch_hold(&shell->latch, key, UINT32_C(1) << event.control);
    } else if (binding->count && perch_menu_key(binding->controls[0]) != PERCH_MENU_CLICK) {
        perch_shell_menu_press(shell, perch_menu_key(binding->controls[0]));
    }
}

void perch_shell_handle(void *user, PerchWindowEvent event) {
    PerchShell *shell = user;
    if (perch_shell_type(shell, event)) {
        return;
    }
    switch (event.kind) {
    case PERCH_WINDOW_CONTROL: handle_control(shell, event); break;
    case PERCH_WINDOW_BUTTON: handle_button(shell, event); break;
    case PERCH_WINDOW_POINTER:
        shell->pointer.position = event.position;
        shell->pointer.in_use_until_ns = perch_timer_now() + POINTER_LINGERS_NS;
        perch_latch_point(&shell->latch, event.position);
        perch_shell_menu_point(shell);
        break;
    case PERCH_WINDOW_AXIS:
        perch_latch_axis(&shell->latch, event.pad, (PerchPadAxis)event.control, event.value);
        break;
    case PERCH_WINDOW_WHEEL:
        if (!shell->menu.depth) {
            perch_latch_turn(&shell->latch, perch_round(event.value));
        } else if (event.value != 0 && !perch_menu_is_editing(&shell->menu)) {
            perch_shell_menu_press(shell, event.value > 0 ? PERCH_MENU_UP : PERCH_MENU_DOWN);
        }
        break;
    case PERCH_WINDOW_FOCUS_LOST:
        shell->unfocused = true;
        perch_latch_release_all(&shell->latch);
        perch_shell_pause(shell);
        perch_shell_store(shell); // A page may get no other chance.
        break;
    case PERCH_WINDOW_FOCUS_GAINED: shell->unfocused = false; break;
    case PERCH_WINDOW_PAD_LOST:
        if (perch_seats_unplug(&shell->latch.seats, event.pad)) {
            perch_shell_pause(shell);
        }
        break;
    case PERCH_WINDOW_LEGEND:
        perch_labels_set(&shell->hud.labels, event.control, event.legend);
        shell->stale = true;
        break;
    case PERCH_WINDOW_RESUME:
        if (perch_menu_has(&shell->menu, &PERCH_PAUSE_SCENE)) {
            perch_shell_go_to(shell, NULL);
        }
        break;
    case PERCH_WINDOW_TOUCH_SIZE:
        shell->hud.touch_size = event.value;
        shell->hud.device = event.value > 0 ? PERCH_DEVICE_TOUCH : shell->hud.device;
        shell->stale = true;
        break;
    case PERCH_WINDOW_ROW:
        perch_shell_menu_work_row(shell, event.control, perch_round(event.value));
        break;
    case PERCH_WINDOW_EXPOSED: shell->stale = true; break;
    case PERCH_WINDOW_TOGGLE_FULLSCREEN: toggle_fullscreen(shell); break;
    case PERCH_WINDOW_CLOSE: shell->quitting = true; break;
    case PERCH_WINDOW_TEXT:
    case PERCH_WINDOW_COMPOSING: break;
    }
}
