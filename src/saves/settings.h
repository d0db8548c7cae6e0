// The player's settings. They reach drawing, sound, the window, the bindings and the clock, and
// never the rules.
#pragma once

#include "input/bindings.h"
#include "saves/store.h"

typedef struct PerchSettings {
    int music_volume, effects_volume; // From 0 to 10.
    bool fullscreen;
    bool fill_window;
    bool flashes;      // Off also stops shaking. Games see it as perch_is_calm.
    int speed;         // In percent.
    char tuning[64];   // The preset last chosen, or empty.
    char language[64]; // Likewise. Until one is, the system's holds.
    PerchBindings bindings;
    bool rebound[PERCH_MAX_PLAYERS * PERCH_MAX_ACTIONS]; // The bindings that the player has set
                                                         // since they were written.
} PerchSettings;

// The game's descriptor must have been checked.
void perch_settings_load(PerchStore *store, const PerchGame *game, PerchSettings *settings);
// Writes those that differ from `agreed`, and makes that the same. The other lines stay as they
// were typed, or as another copy of the game has set them. False if they could not be written.
bool perch_settings_save(PerchStore *store, const PerchGame *game, PerchSettings *settings,
                         PerchSettings *agreed);
// Puts into the file any change that a tab's write has overtaken. The two above do so too.
void perch_settings_catch_up(PerchStore *store, const PerchGame *game);
