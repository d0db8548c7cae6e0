// The scenes in which the player chooses the controls.
#include "shell/shell.h"

#include <string.h>

// "move_left" as "Move left".
static PerchCaption name_of(const PerchShell *shell, int binding) {
    const PerchGame *game = shell->plan.content.game;
    const PerchAction *action = &game->actions.items[binding % game->actions.count];
    PerchCaption name = perch_caption_of(
        perch_say(perch_shell_language(shell), action->label ? action->label : action->name));
    for (char *at = name.text; *at; at++) {
        *at = (char)(*at == '_' ? ' ' : *at);
    }
    if (name.text[0] >= 'a' && name.text[0] <= 'z') {
        name.text[0] = (char)(name.text[0] - 'a' + 'A');
    }
    return name;
}

// The controls on the gamepad if that was last used, and otherwise those on keyboard and mouse.
static PerchCaption controls_of(const PerchShell *shell, int action) {
    const PerchBinding *binding = &shell->profile.settings.bindings.of[action];
    bool pad = shell->hud.device == PERCH_DEVICE_PAD;
    PerchCaption list = {0};
    for (int i = 0; i < binding->count; i++) {
        PerchDevice device = perch_control_device(binding->controls[i]);
        if (device != PERCH_DEVICE_TOUCH && (device == PERCH_DEVICE_PAD) == pad) {
            const char *label =
                perch_hud_label(&shell->hud, perch_shell_language(shell), binding->controls[i]);
            list = perch_caption_format("%s%s%s", list.text, list.text[0] ? ", " : "", label);
        }
    }
    return list.text[0] ? list : perch_caption_of("—");
}

// Returns where the chosen set of bindings begins.
static int list_sets(PerchMenu *menu, PerchShell *shell) {
    PerchPhrase phrases[PERCH_MAX_PLAYERS];
    const char *names[PERCH_MAX_PLAYERS];
    for (int i = 0; i < PERCH_MAX_PLAYERS; i++) {
        phrases[i] = shell->hud.device == PERCH_DEVICE_PAD
                         ? perch_say_format(perch_shell_language(shell), "Player %d", i + 1)
                         : perch_say_format(perch_shell_language(shell), "Keys %d", i + 1);
        names[i] = phrases[i].text;
    }
    const PerchGame *game = shell->plan.content.game;
    shell->scenes.shown_set %= perch_game_players(game);
    if (game->players > 1) {
        perch_menu_choice(menu, "For", &shell->scenes.shown_set, names, game->players);
    }
    return shell->scenes.shown_set * game->actions.count;
}

static void list_controls(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    PerchSettings *settings = &shell->profile.settings;
    const PerchGame *game = shell->plan.content.game;
    int first = list_sets(menu, shell);
    for (int i = 0; i < game->actions.count; i++) {
        if (!game->actions.items[i].dev_only &&
            perch_menu_entry(menu, name_of(shell, i).text, controls_of(shell, first + i).text)) {
            shell->scenes.rebinding = first + i;
            perch_menu_push(menu, &PERCH_REBIND_SCENE);
        }
    }
    if (perch_menu_button(menu, "Reset")) {
        PerchError unused;
        perch_bindings_default(&settings->bindings, game, &unused);
        memset(settings->rebound, true, sizeof settings->rebound);
        perch_shell_change_settings(shell);
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

static void list_rebind(PerchMenu *menu) {
    const PerchShell *shell = menu->owner;
    PerchDevice device = shell->hud.device;
    perch_menu_text(menu, "Press a key or button for");
    perch_menu_text(menu, name_of(shell, shell->scenes.rebinding).text);
    perch_menu_text(menu, device == PERCH_DEVICE_PAD     ? PERCH_WORDS("Start cancels")
                          : device == PERCH_DEVICE_TOUCH ? PERCH_WORDS("A tap cancels")
                                                         : PERCH_WORDS("Escape cancels"));
}

const PerchScene PERCH_CONTROLS_SCENE = {PERCH_WORDS("Controls"), list_controls};
const PerchScene PERCH_REBIND_SCENE = {PERCH_WORDS("Controls"), list_rebind};

// Binds the control to the action that waits for one, or tells the player why not.
static bool bind(PerchShell *shell, int control) {
    const char *label = perch_hud_label(&shell->hud, perch_shell_language(shell), control);
    if (!label) {
        perch_notice_show(&shell->notice, "That key cannot be used");
        return false;
    }
    if (perch_bindings_reserve(shell->plan.content.game, control)) {
        perch_notice_show(&shell->notice, "%s is kept for pausing", label);
        return false;
    }
    int needy =
        perch_bindings_assign(&shell->profile.settings.bindings, shell->scenes.rebinding, control);
    if (needy >= 0) {
        perch_notice_show(&shell->notice, "%s needs %s", name_of(shell, needy).text, label);
        return false;
    }
    shell->profile.settings.rebound[shell->scenes.rebinding] = true;
    perch_shell_change_settings(shell);
    return true;
}

bool perch_shell_rebind(PerchShell *shell, int control) {
    bool cancels =
        control == PERCH_KEY_ESCAPE || control == PERCH_PAD_START || control == PERCH_TOUCH;
    bool closes = cancels || bind(shell, control);
    if (closes) {
        perch_menu_pop(&shell->menu);
    }
    return closes;
}
