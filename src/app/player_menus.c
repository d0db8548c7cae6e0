#include "app/player.h"

typedef enum Item {
    PLAY,
    RESUME,
    RESTART,
    TUNING,
    OPTIONS,
    TITLE,
    QUIT,
    MUSIC,
    EFFECTS,
    FULLSCREEN,
    SCALING,
    FLASHES,
    BACK,
} Item;

static void add_button(PerchMenu *menu, Item item, const char *label) {
    perch_menu_add(menu, (PerchMenuItem){(int)item, label});
}

static void add_choice(PerchMenu *menu, Item item, const char *label, const char *value) {
    perch_menu_add(menu, (PerchMenuItem){(int)item, label, PERCH_ITEM_CHOICE, value});
}

static void add_slider(PerchMenu *menu, Item item, const char *label, int level) {
    perch_menu_add(menu, (PerchMenuItem){(int)item, label, PERCH_ITEM_SLIDER, .level = level});
}

static void fill_title(const PerchPlayer *player, PerchMenu *menu) {
    const PerchGame *game = player->app.game;
    menu->height_share = 0.7f;
    add_button(menu, PLAY, "Play");
    if (player->preset >= 0 && game->presets.count > 1) {
        const PerchPreset *preset = &game->presets.items[player->preset];
        add_choice(menu, TUNING, "Mode", preset->label ? preset->label : preset->name);
    }
    add_button(menu, OPTIONS, "Options");
    add_button(menu, QUIT, "Quit");
}

static void fill_pause(const PerchPlayer *player, PerchMenu *menu) {
    menu->heading = "Paused";
    add_button(menu, RESUME, "Resume");
    add_button(menu, OPTIONS, "Options");
    if (player->app.game->draw_title && !player->watching) {
        add_button(menu, TITLE, "Title screen");
    } else {
        add_button(menu, RESTART, "Start over");
    }
    add_button(menu, QUIT, "Quit");
}

static void fill_options(const PerchSettings *settings, PerchMenu *menu) {
    menu->heading = "Options";
    add_slider(menu, MUSIC, "Music", settings->music_volume);
    add_slider(menu, EFFECTS, "Sounds", settings->effects_volume);
    add_choice(menu, FLASHES, "Flashes", settings->flashes ? "On" : "Off");
    add_choice(menu, FULLSCREEN, "Fullscreen", settings->fullscreen ? "On" : "Off");
    add_choice(menu, SCALING, "Scaling", settings->fill_window ? "Fill" : "Sharp");
    add_button(menu, BACK, "Back");
}

PerchMenu perch_player_menu(const PerchPlayer *player) {
    PerchMenu menu = {
        .selected = player->selected[player->screen],
        .view = perch_view_size(player->launch->run),
        .height_share = 0.5f,
    };
    if (player->screen == PERCH_SCREEN_TITLE) {
        fill_title(player, &menu);
    } else if (player->screen == PERCH_SCREEN_OPTIONS) {
        fill_options(&player->settings, &menu);
    } else if (player->screen == PERCH_SCREEN_REPLAY_OVER) {
        menu.heading = "End of replay";
        menu.height_share = 0.82f;
        add_button(&menu, RESTART, "Watch again");
        add_button(&menu, QUIT, "Quit");
    } else {
        fill_pause(player, &menu);
    }
    return menu;
}

PerchWindowLook perch_player_look(const PerchPlayer *player) {
    PerchFrameRules rules = player->launch->run->rules;
    return (PerchWindowLook){rules.view_width, rules.view_height, player->settings.fullscreen,
                             player->settings.fill_window};
}

void perch_player_apply_settings(PerchPlayer *player) {
    perch_window_set_look(player->window, perch_player_look(player));
    if (player->audio) {
        // Squared, because the ear hears equal steps of loudness as equal ratios.
        float effects = (float)player->settings.effects_volume / 10;
        float music = (float)player->settings.music_volume / 10;
        perch_audio_set_volumes(player->audio, effects * effects, music * music);
    }
    player->stale = true;
}

void perch_player_store(PerchPlayer *player) {
    if (!player->watching) {
        perch_save_flush(&player->save, &player->store);
        if (player->settings_changed) {
            perch_settings_save(&player->store, &player->settings);
        }
    }
    player->settings_changed = false;
}

void perch_player_go_to(PerchPlayer *player, PerchScreen screen) {
    if (screen == PERCH_SCREEN_OPTIONS) {
        player->behind_options = player->screen;
    }
    if (player->screen != PERCH_SCREEN_OPTIONS) {
        player->selected[screen] = 0;
    }
    player->screen = screen;
    player->stale = true;
    perch_player_store(player);
}

static void choose_preset(PerchPlayer *player, int change) {
    const PerchGame *game = player->app.game;
    int preset = (player->preset + change + game->presets.count) % game->presets.count;
    PerchError error;
    if (!perch_player_load(player, preset, &error)) {
        perch_player_fail(player, &error);
        return;
    }
    perch_span_copy(perch_span_of(game->presets.items[preset].name), player->settings.tuning,
                    sizeof player->settings.tuning);
}

static int nudge(int volume, int change) {
    return perch_round(perch_clamp((float)(volume + change), 0, 10));
}

static void change_setting(PerchPlayer *player, Item item, int change) {
    PerchSettings *settings = &player->settings;
    switch (item) {
    case TUNING: choose_preset(player, change); break;
    case MUSIC: settings->music_volume = nudge(settings->music_volume, change); break;
    case EFFECTS: settings->effects_volume = nudge(settings->effects_volume, change); break;
    case FULLSCREEN: settings->fullscreen = !settings->fullscreen; break;
    case SCALING: settings->fill_window = !settings->fill_window; break;
    default: settings->flashes = !settings->flashes; break;
    }
    player->settings_changed = true;
    perch_player_apply_settings(player);
}

static void act(PerchPlayer *player, Item item, int change) {
    if (item == RESTART || item == TITLE) {
        perch_player_restart(player);
    }
    switch (item) {
    case PLAY:
    case RESUME:
    case RESTART: perch_player_go_to(player, PERCH_SCREEN_GAME); break;
    case TITLE: perch_player_go_to(player, PERCH_SCREEN_TITLE); break;
    case OPTIONS: perch_player_go_to(player, PERCH_SCREEN_OPTIONS); break;
    case BACK: perch_player_go_to(player, player->behind_options); break;
    case QUIT: player->quitting = true; break;
    default: change_setting(player, item, change); break;
    }
}

static void respond(PerchPlayer *player) {
    int sound = perch_assets_with_role(player->app.game, PERCH_ROLE_MENU_SOUND);
    if (player->audio && sound >= 0) {
        perch_audio_play(player->audio, sound);
    }
    player->stale = true;
}

void perch_player_menu_point(PerchPlayer *player) {
    PerchMenu menu = perch_player_menu(player);
    perch_menu_point(&menu, player->pointer);
    player->stale = player->stale || menu.selected != player->selected[player->screen];
    player->selected[player->screen] = menu.selected;
}

void perch_player_menu_press(PerchPlayer *player, PerchMenuKey key) {
    PerchScreen screen = player->screen;
    PerchMenu menu = perch_player_menu(player);
    if (key == PERCH_MENU_BACK &&
        (screen == PERCH_SCREEN_OPTIONS || screen == PERCH_SCREEN_PAUSE)) {
        act(player, screen == PERCH_SCREEN_OPTIONS ? BACK : RESUME, 0);
        respond(player);
        return;
    }
    PerchMenuDeed deed = perch_menu_press(&menu, key, player->pointer);
    if (key == PERCH_MENU_BACK) {
        menu.selected = menu.count - 1; // Nothing lies behind these screens but Quit.
    }
    bool moved = menu.selected != player->selected[screen];
    player->selected[screen] = menu.selected;
    if (deed.done) {
        act(player, (Item)menu.items[menu.selected].id, deed.change);
    }
    if (deed.done || moved) {
        respond(player);
    }
}
