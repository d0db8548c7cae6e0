// The scenes in which the player chooses the controls.
#include "app/player.h"

// "move_left" as "Move left".
static PerchCaption name_of(const PerchPlayer *player, int action) {
    PerchCaption name = perch_caption_of(player->app.game->actions.items[action].name);
    for (char *at = name.text; *at; at++) {
        *at = (char)(*at == '_' ? ' ' : *at);
    }
    if (name.text[0] >= 'a' && name.text[0] <= 'z') {
        name.text[0] = (char)(name.text[0] - 'a' + 'A');
    }
    return name;
}

// The controls on the gamepad if that was last used, and otherwise those on keyboard and mouse.
static PerchCaption controls_of(const PerchPlayer *player, int action) {
    const PerchBinding *binding = &player->settings.bindings.of[action];
    bool pad = player->hud.device == PERCH_DEVICE_PAD;
    PerchCaption list = {0};
    for (int i = 0; i < binding->count; i++) {
        PerchDevice device = perch_control_device(binding->controls[i]);
        if (device != PERCH_DEVICE_TOUCH && (device == PERCH_DEVICE_PAD) == pad) {
            const char *label = perch_labels_get(&player->hud.labels, binding->controls[i]);
            PerchPath longer =
                perch_path_format("%s%s%s", list.text, list.text[0] ? ", " : "", label);
            list = perch_caption_of(longer.text);
        }
    }
    return list.text[0] ? list : perch_caption_of("—");
}

static void keep_bindings(PerchPlayer *player, uint32_t actions) {
    player->settings.rebound |= actions;
    perch_player_change_settings(player);
}

static void list_controls(PerchMenu *menu) {
    PerchPlayer *player = menu->owner;
    const PerchGame *game = player->app.game;
    for (int i = 0; i < game->actions.count; i++) {
        if (!game->actions.items[i].dev_only &&
            perch_menu_entry(menu, name_of(player, i).text, controls_of(player, i).text)) {
            player->rebinding = i;
            perch_menu_push(menu, &PERCH_REBIND_SCENE);
        }
    }
    if (perch_menu_button(menu, "Reset")) {
        PerchError unused;
        perch_bindings_default(&player->settings.bindings, game, &unused);
        keep_bindings(player, UINT32_MAX);
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

static void list_rebind(PerchMenu *menu) {
    const PerchPlayer *player = menu->owner;
    PerchDevice device = player->hud.device;
    perch_menu_text(menu, "Press a key or button for");
    perch_menu_text(menu, name_of(player, player->rebinding).text);
    perch_menu_text(menu, device == PERCH_DEVICE_PAD     ? "Start cancels"
                          : device == PERCH_DEVICE_TOUCH ? "A tap cancels"
                                                         : "Escape cancels");
}

const PerchScene PERCH_CONTROLS_SCENE = {"Controls", list_controls};
const PerchScene PERCH_REBIND_SCENE = {"Controls", list_rebind};

// Binds the control to the action that waits for one, or tells the player why not.
static bool bind(PerchPlayer *player, int control) {
    const char *label = perch_labels_get(&player->hud.labels, control);
    if (!label) {
        perch_player_notify(player, "That key cannot be used");
        return false;
    }
    if (perch_bindings_reserve(player->app.game, control)) {
        perch_player_notify(player, perch_path_format("%s is kept for pausing", label).text);
        return false;
    }
    int needy = perch_bindings_assign(&player->settings.bindings, player->rebinding, control);
    if (needy >= 0) {
        perch_player_notify(
            player, perch_path_format("%s needs %s", name_of(player, needy).text, label).text);
        return false;
    }
    keep_bindings(player, UINT32_C(1) << player->rebinding);
    return true;
}

void perch_player_rebind(PerchPlayer *player, int control) {
    bool cancels =
        control == PERCH_KEY_ESCAPE || control == PERCH_PAD_START || control == PERCH_TOUCH;
    if (cancels || bind(player, control)) {
        perch_menu_pop(&player->menu);
        perch_player_respond(player);
        perch_player_settle_menu(player);
    }
}
