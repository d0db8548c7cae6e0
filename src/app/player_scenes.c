// The title, the pause menu, and the other scenes between which a run begins and ends.
#include "app/player.h"

#include "platform/system.h"

static void list_scenes(PerchMenu *menu, const PerchGame *game) {
    for (int i = 0; i < game->scenes.count; i++) {
        if (perch_menu_button(menu, game->scenes.items[i].title)) {
            perch_menu_push(menu, &game->scenes.items[i]);
        }
    }
    if (perch_menu_button(menu, PERCH_OPTIONS_SCENE.title)) {
        perch_menu_push(menu, &PERCH_OPTIONS_SCENE);
    }
}

static void list_quit(PerchMenu *menu) {
    const PerchPlayer *player = menu->owner;
    if ((player->watching || !PERCH_IN_PAGE) && perch_menu_button(menu, "Quit")) {
        perch_menu_quit(menu);
    }
}

static void list_presets(PerchMenu *menu, PerchPlayer *player) {
    const PerchGame *game = player->app.game;
    const PerchPreset *presets = game->presets.items;
    const char *labels[PERCH_MAX_FIELDS];
    for (int i = 0; i < game->presets.count; i++) {
        labels[i] = presets[i].label ? presets[i].label : presets[i].name;
    }
    int preset = player->preset;
    if (!perch_menu_choice(menu, "Mode", &preset, labels, game->presets.count)) {
        return;
    }
    PerchError error;
    if (!perch_player_load(player, preset, &error)) {
        perch_player_fail(player, &error);
        return;
    }
    perch_span_copy(perch_span_of(presets[preset].name), player->settings.tuning,
                    sizeof player->settings.tuning);
    perch_player_change_settings(player);
}

static void list_title(PerchMenu *menu) {
    PerchPlayer *player = menu->owner;
    bool had_progress = perch_player_has_progress(player);
    if (had_progress && perch_menu_button(menu, "Continue")) {
        perch_player_start_game(player, true, 0);
    }
    if (perch_menu_button(menu, had_progress ? "New game" : "Play")) {
        perch_menu_restart(menu);
    }
    if (player->preset >= 0 && player->app.game->presets.count > 1) {
        list_presets(menu, player);
        // Another mode can have another save, and "Continue" comes and goes above this row.
        menu->stack[0].selected +=
            perch_player_is_at_title(player) ? perch_player_has_progress(player) - had_progress : 0;
    }
    list_scenes(menu, player->app.game);
    list_quit(menu);
}

static void list_pause(PerchMenu *menu) {
    PerchPlayer *player = menu->owner;
    if (perch_menu_button(menu, "Resume")) {
        perch_menu_pop(menu);
    }
    for (int i = 0; !player->launch->has_replay && i < player->app.game->actions.count; i++) {
        const char *label = player->app.game->actions.items[i].pause_label;
        if (label && perch_menu_button(menu, label)) {
            perch_menu_press(menu, i);
        }
    }
    if (perch_player_is_contested(player) && perch_menu_button(menu, "Save this game")) {
        perch_menu_push(menu, &PERCH_OTHER_SAVE_SCENE);
    }
    list_scenes(menu, player->app.game);
    if (perch_menu_button(menu, perch_player_has_title(player) ? "Title screen" : "Start over")) {
        perch_menu_title(menu);
    }
    list_quit(menu);
}

static void list_replay_over(PerchMenu *menu) {
    if (perch_menu_button(menu, "Watch again")) {
        perch_menu_restart(menu);
    }
    list_quit(menu);
}

const PerchScene PERCH_TITLE_SCENE = {.menu = list_title, .height_share = 0.7f, .lively = true};
const PerchScene PERCH_PAUSE_SCENE = {"Paused", list_pause};
const PerchScene PERCH_REPLAY_OVER_SCENE = {"End of replay", list_replay_over,
                                            .height_share = 0.82f};
