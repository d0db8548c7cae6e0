// Drawing Burrow.
#ifndef BURROW_DRAW_H
#define BURROW_DRAW_H

#include "effects.h"

#define INK PERCH_RGB(0x2b1d3a)
#define CREAM PERCH_RGB(0xfff4d6)
#define GOLD PERCH_RGB(0xffd35a)

// draw_world.c
void draw_game(PerchContext *context);

// draw_hud.c
void draw_hud(PerchContext *context);
// A line of outlined text around `x`.
void draw_caption(PerchContext *context, const char *text, PerchVec2 top, int scale,
                  PerchColor color);
// Copies text, with each {action} turned into the key that does it.
void fill_in_keys(PerchContext *context, const char *text, char *out, size_t room);

// screens.c
void draw_title(PerchContext *context);
extern const PerchScene HELP_SCENE[1], WON_SCENE;

#endif
