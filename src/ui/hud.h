// What a game's drawing learns of the player at the window, and the buttons that it leaves behind.
#pragma once

#include "input/seats.h"
#include "run/run.h"
#include "ui/labels.h"

typedef struct PerchHudButton {
    PerchBox box;
    int action; // Or PERCH_HUD_PAUSE.
} PerchHudButton;

typedef struct PerchHud {
    const PerchBindings *bindings;
    const PerchSeats *seats; // Or NULL.
    PerchLabels labels;
    PerchDevice device; // The one last pressed.
    // What a touch screen's button for each action is called; empty where it has none.
    char touch_labels[PERCH_MAX_ACTIONS][32];
    float touch_size; // See PERCH_WINDOW_TOUCH_SIZE.
    bool offers_pause;
    bool covered;
    bool is_replay;
    int values[PERCH_MENU_VALUES];
    char strings[PERCH_MENU_STRINGS][PERCH_MAX_TYPED];
    PerchHudButton buttons[PERCH_MAX_HUD_BUTTONS]; // Those of the last frame.
    int button_count;
    uint32_t hidden_actions; // Those that the last frame wanted no button on a touch screen for.
} PerchHud;

// Fills in `touch_labels`, for a window that has such buttons.
void perch_hud_name_buttons(PerchHud *hud, const PerchGame *game, const PerchLanguage *language);
// What to call a control in a language.
const char *perch_hud_label(const PerchHud *hud, const PerchLanguage *language, int control);
// The uppermost button at a point, or NULL. A finger also hits one that is too small for it.
const PerchHudButton *perch_hud_button_at(const PerchHud *hud, PerchVec2 point);
