// The player's settings. They reach drawing, sound and the window, and never the rules.
#ifndef PERCH_APP_SETTINGS_H
#define PERCH_APP_SETTINGS_H

#include "app/store.h"

typedef struct PerchSettings {
    int music_volume, effects_volume; // From 0 to 10.
    bool fullscreen;
    bool fill_window;
    bool flashes;
    char tuning[48]; // The preset last chosen, or empty.
} PerchSettings;

PerchSettings perch_settings_load(PerchStore *store);
void perch_settings_save(PerchStore *store, const PerchSettings *settings);

#endif
