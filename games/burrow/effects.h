// What is only for show. The rules never see it.
#ifndef BURROW_EFFECTS_H
#define BURROW_EFFECTS_H

#include "rules.h"

enum { MOST_POPUPS = 8, POPUP_MS = 700, SIGN_MS = 1500 };

// Points that rise from where they were won.
typedef struct Popup {
    PerchVec2 position;
    int points;
    int tick;
} Popup;

typedef struct Effects {
    PerchParticles particles;
    PerchShake shake;
    Popup popups[MOST_POPUPS];
    int next_popup;
    int level_ticks;  // Since the level began.
    int flash_ticks;  // Left of the flash from a hit.
    PerchEntity sign; // The last that was read.
    int sign_ticks;   // Left until its text goes.
} Effects;

void effects_animate(PerchContext *context);

#endif
