// The options scene, and putting the settings into effect.
#include "app/player.h"

#include "platform/system.h"
#include "run/recorder.h"

#include <stdlib.h>

PerchWindowLook perch_player_look(const PerchPlayer *player) {
    PerchFrameRules rules = player->launch->run->rules;
    PerchWindowLook look = {rules.view_width, rules.view_height, player->settings.fullscreen,
                            player->settings.fill_window};
    return player->hooks ? player->hooks->look(player, look) : look;
}

void perch_player_apply_settings(PerchPlayer *player) {
    perch_window_set_look(player->window, perch_player_look(player));
    perch_latch_bind(&player->latch, &player->settings.bindings);
    if (player->audio) {
        // Squared, because the ear hears equal steps of loudness as equal ratios.
        float effects = (float)player->settings.effects_volume / 10;
        float music = (float)player->settings.music_volume / 10;
        perch_audio_set_volumes(player->audio, effects * effects, music * music);
    }
    player->stale = true;
}

void perch_player_change_settings(PerchPlayer *player) {
    player->settings_unwritten = !player->watching || PERCH_IN_PAGE;
    perch_player_write_save(player);
    perch_player_apply_settings(player);
}

void perch_player_store(PerchPlayer *player) {
    if (player->last_run.open) {
        if (PERCH_IN_PAGE) { // It is downloaded while paused, and must reach up to the pause.
            perch_record_values(&player->last_run.writer, player->launch->run);
        }
        perch_writer_flush(&player->last_run.writer);
    }
    perch_player_write_save(player);
}

static bool list_switch(PerchMenu *menu, const char *label, bool *on, const char *off_name,
                        const char *on_name) {
    int index = *on;
    bool changed = perch_menu_choice(menu, label, &index, (const char *[]){off_name, on_name}, 2);
    *on = index;
    return changed;
}

static bool list_speed(PerchMenu *menu, int *percent) {
    enum { COUNT = 8 };
    static const int PERCENTS[COUNT] = {50, 60, 70, 80, 90, 100, 125, 150};
    const char *names[COUNT] = {"50%", "60%", "70%", "80%", "90%", "100%", "125%", "150%"};
    int index = 0;
    for (int i = 1; i < COUNT; i++) {
        index = abs(PERCENTS[i] - *percent) < abs(PERCENTS[index] - *percent) ? i : index;
    }
    // The file can hold a speed between two of these.
    PerchPath present = perch_path_format("%d%%", *percent);
    names[index] = present.text;
    if (!perch_menu_choice(menu, "Speed", &index, names, COUNT)) {
        return false;
    }
    *percent = PERCENTS[index];
    return true;
}

static void list_options(PerchMenu *menu) {
    PerchPlayer *player = menu->owner;
    PerchSettings *settings = &player->settings;
    bool changed = perch_menu_slider(menu, "Music", &settings->music_volume);
    changed |= perch_menu_slider(menu, "Sounds", &settings->effects_volume);
    changed |= list_switch(menu, "Flashes", &settings->flashes, "Off", "On");
    if (perch_window_has_fullscreen(player->window)) {
        changed |= list_switch(menu, "Fullscreen", &settings->fullscreen, "Off", "On");
    }
    changed |= list_switch(menu, "Scaling", &settings->fill_window, "Sharp", "Fill");
    changed |= list_speed(menu, &settings->speed);
    if (changed) {
        perch_player_change_settings(player);
    }
    if (settings->bindings.count && !player->watching &&
        perch_menu_button(menu, PERCH_CONTROLS_SCENE.title)) {
        perch_menu_push(menu, &PERCH_CONTROLS_SCENE);
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_OPTIONS_SCENE = {"Options", list_options};
