// The options scene.
#include "shell/shell.h"

#include <stdlib.h>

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
    PerchCaption present = perch_caption_format("%d%%", *percent);
    names[index] = present.text;
    if (!perch_menu_choice(menu, "Speed", &index, names, COUNT)) {
        return false;
    }
    *percent = PERCENTS[index];
    return true;
}

static void list_options(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    PerchSettings *settings = &shell->profile.settings;
    bool changed = perch_menu_slider(menu, "Music", &settings->music_volume);
    changed |= perch_menu_slider(menu, "Sounds", &settings->effects_volume);
    changed |= list_switch(menu, "Flashes", &settings->flashes, "Off", "On");
    if (perch_window_has_fullscreen(shell->window)) {
        changed |= list_switch(menu, "Fullscreen", &settings->fullscreen, "Off", "On");
    }
    changed |= list_switch(menu, "Scaling", &settings->fill_window, "Sharp", "Fill");
    changed |= list_speed(menu, &settings->speed);
    if (changed) {
        perch_shell_change_settings(shell);
    }
    if (settings->bindings.count && !shell->plan.replay &&
        perch_menu_button(menu, PERCH_CONTROLS_SCENE.title)) {
        perch_menu_push(menu, &PERCH_CONTROLS_SCENE);
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_OPTIONS_SCENE = {"Options", list_options};
