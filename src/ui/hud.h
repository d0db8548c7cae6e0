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
    PerchDevice device;      // The one last pressed.
    bool has_action_buttons; // A touch screen shows a button for each action, with its name.
    bool offers_pause;
    bool covered;
    bool is_replay;
    int values[PERCH_MENU_VALUES];
    char strings[PERCH_MENU_STRINGS][PERCH_MAX_TYPED];
    PerchHudButton buttons[PERCH_MAX_HUD_BUTTONS]; // Those of the last frame.
    int button_count;
    uint32_t hidden_actions; // Those that the last frame wanted no button on a touch screen for.
} PerchHud;

// The uppermost button at a point, or NULL.
const PerchHudButton *perch_hud_button_at(const PerchHud *hud, PerchVec2 point);
