// Drawing Burrow.
#ifndef BURROW_DRAW_H
#define BURROW_DRAW_H

#include "effects.h"

#define INK PERCH_RGB(0x2b1d3a)
#define BROWN PERCH_RGB(0x4a2c34)
#define RED PERCH_RGB(0xc2452d)
#define CREAM PERCH_RGB(0xfff4d6)
#define GOLD PERCH_RGB(0xffd35a)

// draw_world.c
void draw_game(PerchContext *context);

// draw_things.c
void draw_thing(PerchContext *context, PerchEntity entity);
// Its hit box in this frame.
PerchBox shown_box(PerchContext *context, PerchEntity entity);

// draw_text.c. Screens are laid out in the pixels of a game of scale 1, however large the frame.

// Sets the canvas's camera for that, and returns the size of the view.
PerchVec2 screen_begin(PerchContext *context);
// A box of the screen in the frame's pixels, as the engine's panels and buttons want it.
PerchBox screen_box(PerchContext *context, PerchBox box);
// A line of outlined text in the pixel font, around `top.x`.
void draw_caption(PerchContext *context, const char *text, PerchVec2 top, int scale,
                  PerchColor color);
// The same for a designer's words, in the level's font. They are translated, wrapped, and shrunk
// to fit `room`. Returns their height.
float draw_heading(PerchContext *context, const char *text, PerchVec2 top, PerchVec2 room,
                   PerchColor color, float transparency);
// How many pages a designer's text takes within a size.
int pages_in(PerchContext *context, const char *text, PerchVec2 room);
// Draws one of them on a panel that is no larger than it needs. `anchor` is the share of the unused
// height that lies above it. Returns the panel's lower edge.
float draw_page(PerchContext *context, const char *text, int page, PerchBox room, float anchor);
// Translates text, with each {action} turned into the key that does it.
void fill_in_keys(PerchContext *context, const char *text, char *out, size_t room);
// "1:02.5   2 deaths   gems 12/40"
PerchPhrase result_line(PerchContext *context, const Result *result);

// draw_hud.c
void draw_hud(PerchContext *context);

// draw_results.c: the words for a level's start, and for winning and losing.
void draw_arrival(PerchContext *context, PerchVec2 view, float taken); // By a sign, at the top.
void draw_ending(PerchContext *context, PerchVec2 view);

// screens.c
void draw_title(PerchContext *context);
extern const PerchScene HELP_SCENE[1], WON_SCENE;

#endif
