// The player's settings. They reach drawing, sound, the window, the bindings and the clock, and
// never the rules.
#ifndef PERCH_APP_SETTINGS_H
#define PERCH_APP_SETTINGS_H

#include "app/store.h"
#include "run/bindings.h"

typedef struct PerchSettings {
    int music_volume, effects_volume; // From 0 to 10.
    bool fullscreen;
    bool fill_window;
    bool flashes;
    int speed;       // In percent.
    char tuning[48]; // The preset last chosen, or empty.
    PerchBindings bindings;
    // The player has changed them in this sitting. Until then the file's lines stay as they were
    // typed, even those that were not understood.
    bool rebound;
} PerchSettings;

// The game's descriptor must have been checked.
void perch_settings_load(PerchStore *store, const PerchGame *game, PerchSettings *settings);
void perch_settings_save(PerchStore *store, const PerchGame *game, const PerchSettings *settings);

#endif
