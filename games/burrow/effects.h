// What is only for show. The rules never see it. Places are in the pixels of a game of scale 1.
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
    int level_ticks; // Since the level began.
    int flash_ticks; // Left of the flash from a hit.
    int sign;        // The origin of the last that was read.
    int sign_ticks;  // Left until its text goes.
    int sign_age;    // Since that came.
    float squash;    // The share of its height that the hero has lost; below 0 it is stretched.
    float fall;      // Its speed downward, a tick ago.
} Effects;

void effects_animate(PerchContext *context);

#endif
