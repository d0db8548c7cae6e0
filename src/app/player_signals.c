// Where each signal goes: to the engine's own keys, a menu, a HUD button or the game.
#include "app/player.h"

#include "platform/timer.h"

// How long the HUD's pause button stays after a mouse or finger was used.
static const int64_t POINTER_LINGERS_NS = 3000000000;
// Two clicks make a double one within this time, and this many of the menus' font pixels.
static const int64_t DOUBLE_CLICK_NS = 400000000;
enum { DOUBLE_CLICK_REACH = 12 };

void perch_player_screenshot(PerchPlayer *player, const PerchImage *picture) {
    PerchPath folder = player->store.folder.text[0]
                           ? perch_path_format("%s/screenshots", player->store.folder.text)
                           : perch_path_format(".");
    PerchPath path;
    int number = 1;
    do {
        path = perch_path_format("%s/%s-%04d.png", folder.text, player->app.game->name, number++);
    } while (perch_path_kind(path.text) != PERCH_PATH_MISSING);
    PerchError error;
    if (perch_folder_make(folder.text, &error) &&
        perch_output_png(picture, path.text, NULL, &error)) {
        perch_write_format(player->app.out, "Screenshot: %s\n", path.text);
        perch_player_notify(player, perch_path_format("Saved %s", perch_path_name(path.text)).text);
    } else {
        player->tell.warn(player->tell.user, &error);
    }
    player->last_frame_ns = perch_timer_now(); // The game must not lurch on for the time it took.
}

static void toggle_fullscreen(PerchPlayer *player) {
    player->settings.fullscreen = !player->settings.fullscreen;
    perch_player_change_settings(player);
}

// Deals with a press of one of the engine's own keys. A game that binds one takes it over.
static bool handle_hotkey(PerchPlayer *player, int control) {
    const PerchScene *scene = perch_menu_scene(&player->menu);
    bool pauses =
        control == PERCH_KEY_ESCAPE || control == PERCH_KEY_P || control == PERCH_PAD_START;
    if (player->latch.actions_of[control]) {
        return false;
    }
    if (control == PERCH_KEY_F11) {
        toggle_fullscreen(player);
    } else if (control == PERCH_KEY_F12) {
        perch_player_screenshot(player, perch_canvas_image(player->canvas));
    } else if (pauses && !scene) {
        perch_player_pause(player);
    } else if (pauses && scene == &PERCH_PAUSE_SCENE) {
        perch_player_menu_press(player, PERCH_MENU_BACK);
    } else {
        return false;
    }
    return true;
}

static void press_in_game(PerchPlayer *player, int control) {
    const PerchHudButton *button = perch_menu_key(control) == PERCH_MENU_CLICK
                                       ? perch_hud_button_at(&player->hud, player->pointer)
                                       : NULL;
    if (!button) {
        perch_latch_control(&player->latch, control, true);
    } else if (button->action == PERCH_HUD_PAUSE) {
        perch_player_pause(player);
    } else {
        perch_latch_hold(&player->latch, control, UINT32_C(1) << button->action);
    }
}

// The second half of a double click must not work the row that the first has brought under it.
static bool doubles_a_click(const PerchPlayer *player) {
    float unit = (float)perch_look_scale(perch_view_size(player->launch->run));
    float width = 2 * DOUBLE_CLICK_REACH * unit;
    return player->menu.depth && perch_timer_now() < player->doubles_until_ns &&
           perch_box_contains(perch_box_around(player->clicked_at, width, width), player->pointer);
}

static void press(PerchPlayer *player, int control) {
    const PerchScene *before = perch_menu_scene(&player->menu);
    bool clicks = perch_menu_key(control) == PERCH_MENU_CLICK;
    if (clicks && doubles_a_click(player)) {
        return;
    }
    PerchDevice device = perch_control_device(control);
    player->stale = player->stale || device != player->hud.device; // Labels follow the device.
    player->hud.device = device;
    if (device == PERCH_DEVICE_MOUSE || device == PERCH_DEVICE_TOUCH) {
        player->pointer_until_ns = perch_timer_now() + POINTER_LINGERS_NS;
    }
    if (before == &PERCH_REBIND_SCENE) {
        perch_player_rebind(player, control);
    } else if (handle_hotkey(player, control)) {
        return;
    } else if (player->menu.depth) {
        perch_player_menu_press(player, perch_menu_key(control));
    } else {
        press_in_game(player, control);
    }
    bool changed = perch_menu_scene(&player->menu) != before;
    player->clicked_at = player->pointer;
    player->doubles_until_ns = clicks && changed ? perch_timer_now() + DOUBLE_CLICK_NS : 0;
}

static void handle_control(PerchPlayer *player, PerchSignal signal) {
    PerchMenuKey key = perch_menu_key(signal.control);
    if (!signal.down) {
        perch_latch_control(&player->latch, signal.control, false);
    } else if (!signal.repeat) {
        press(player, signal.control);
    } else if (key >= PERCH_MENU_UP && key <= PERCH_MENU_RIGHT &&
               !player->latch.down[signal.control]) { // Not a key still held from play.
        perch_player_menu_press(player, key);
    }
}

// It works its action whatever that is bound to, and in a menu it is the action's first control.
static void handle_button(PerchPlayer *player, PerchSignal signal) {
    enum { FIRST_SPARE_KEY = 176 }; // No keyboard has these.
    int key = FIRST_SPARE_KEY + signal.control;
    const PerchBinding *binding = &player->settings.bindings.of[signal.control];
    player->hud.device = PERCH_DEVICE_TOUCH;
    if (!signal.down) {
        perch_latch_control(&player->latch, key, false);
    } else if (!player->menu.depth) {
        perch_latch_hold(&player->latch, key, UINT32_C(1) << signal.control);
    } else if (binding->count && perch_menu_key(binding->controls[0]) != PERCH_MENU_CLICK) {
        perch_player_menu_press(player, perch_menu_key(binding->controls[0]));
    }
}

void perch_player_handle(void *user, PerchSignal signal) {
    PerchPlayer *player = user;
    switch (signal.kind) {
    case PERCH_SIGNAL_CONTROL: handle_control(player, signal); break;
    case PERCH_SIGNAL_BUTTON: handle_button(player, signal); break;
    case PERCH_SIGNAL_POINTER:
        player->pointer = signal.position;
        player->pointer_until_ns = perch_timer_now() + POINTER_LINGERS_NS;
        perch_latch_point(&player->latch, signal.position);
        perch_player_menu_point(player);
        break;
    case PERCH_SIGNAL_AXIS:
        perch_latch_axis(&player->latch, (PerchPadAxis)signal.control, signal.value);
        break;
    case PERCH_SIGNAL_WHEEL:
        if (signal.value != 0) {
            perch_player_menu_press(player, signal.value > 0 ? PERCH_MENU_UP : PERCH_MENU_DOWN);
        }
        break;
    case PERCH_SIGNAL_FOCUS_LOST:
        player->unfocused = true;
        perch_latch_release_all(&player->latch);
        perch_player_pause(player);
        perch_player_store(player); // A page may get no other chance.
        break;
    case PERCH_SIGNAL_FOCUS_GAINED: player->unfocused = false; break;
    case PERCH_SIGNAL_PAD_LOST: perch_player_pause(player); break;
    case PERCH_SIGNAL_LEGEND:
        perch_labels_set(&player->hud.labels, signal.control, signal.legend);
        player->stale = true;
        break;
    case PERCH_SIGNAL_RESUME:
        if (perch_menu_has(&player->menu, &PERCH_PAUSE_SCENE)) {
            perch_player_go_to(player, NULL);
        }
        break;
    case PERCH_SIGNAL_EXPOSED: player->stale = true; break;
    case PERCH_SIGNAL_TOGGLE_FULLSCREEN: toggle_fullscreen(player); break;
    case PERCH_SIGNAL_CLOSE: player->quitting = true; break;
    }
}

PerchInput perch_player_take_input(PerchPlayer *player) {
    const PerchInput *last = &player->launch->run->input;
    PerchInput input = perch_latch_take(&player->latch);
    if (player->menu.depth) {
        return (PerchInput){.pointer = last->pointer};
    }
    // A key can stay down through a lively scene or into a new run. To the game it is a new press.
    input.pressed |= input.held & ~last->held;
    return input;
}
