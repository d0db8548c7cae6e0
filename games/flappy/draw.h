// Drawing Flappy: the world in draw_world.c, and the score and results in draw_hud.c.
#ifndef FLAPPY_DRAW_H
#define FLAPPY_DRAW_H

#include "effects.h"

// What one frame is drawn from.
typedef struct Scene {
    PerchContext *context;
    PerchCanvas *canvas;
    const Tuning *tuning;
    const State *state;
    const Effects *effects;
    float lag;      // The share of a tick by which the frame lies behind the state.
    float lag_ms;   // The same as a time.
    float phase_ms; // Since the phase began.
} Scene;

Scene scene_of(PerchContext *context);
void draw_game(PerchContext *context);
void draw_ghost(PerchContext *ghost, PerchContext *own);
void draw_hud(const Scene *scene);
void draw_logo(const Scene *scene);
void draw_title(PerchContext *context);

#endif
