// The options scene.
#include "shell/shell.h"

#include "content/languages.h"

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

static bool list_languages(PerchMenu *menu, PerchShell *shell) {
    PerchLanguage *language = shell->plan.content.language;
    PerchLanguageList list = language ? perch_languages_legible(language) : (PerchLanguageList){0};
    const char *names[PERCH_MOST_LANGUAGES];
    int index = perch_language_match(&list, perch_language_code(language));
    for (int i = 0; i < list.count; i++) {
        names[i] = perch_language_name(language, list.items[i].text);
    }
    if (list.count < 2 ||
        !perch_menu_choice_as_named(menu, "Language", &index, names, list.count)) {
        return false;
    }
    shell->plan.keeps_language = false;
    perch_span_copy(perch_span_of(list.items[index].text), shell->profile.settings.language,
                    sizeof shell->profile.settings.language);
    return true;
}

static void list_options(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    PerchSettings *settings = &shell->profile.settings;
    bool changed = perch_menu_slider(menu, "Music", &settings->music_volume);
    changed |= perch_menu_slider(menu, "Sounds", &settings->effects_volume);
    changed |= list_switch(menu, PERCH_WORDS("Flashes"), &settings->flashes, PERCH_WORDS("Off"),
                           PERCH_WORDS("On"));
    if (perch_window_has_fullscreen(shell->window)) {
        changed |= list_switch(menu, PERCH_WORDS("Fullscreen"), &settings->fullscreen,
                               PERCH_WORDS("Off"), PERCH_WORDS("On"));
    }
    changed |= list_switch(menu, PERCH_WORDS("Scaling"), &settings->fill_window,
                           PERCH_WORDS("Sharp"), PERCH_WORDS("Fill"));
    changed |= list_speed(menu, &settings->speed);
    changed |= list_languages(menu, shell);
    if (changed) {
        perch_shell_change_settings(shell);
    }
    if (settings->bindings.count && !shell->plan.replay && shell->hud.touch_size == 0 &&
        perch_menu_button(menu, PERCH_CONTROLS_SCENE.title)) {
        perch_menu_push(menu, &PERCH_CONTROLS_SCENE);
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_OPTIONS_SCENE = {PERCH_WORDS("Options"), list_options};
