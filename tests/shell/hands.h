// A player for the fake platform's stories, who works menus by their labels on any device. Each
// call runs the frames that it needs.
#ifndef TESTS_HANDS_H
#define TESTS_HANDS_H

#include "shell/fake_platform.h"
#include "shell/garden.h"

// Plays a story with one device, recording it, and checks that each of its recordings verifies.
void hands_play(const PerchGame *game, PerchDevice device, void (*story)(void));
// The same with each device in turn, and each time with no settings.
void hands_play_each(const PerchGame *game, void (*story)(void));
PerchDevice hands_device(void);

void hands_tap(int control);
void hands_point(PerchBox box, float share);
// Brings the row of that label into sight and selects it. Returns its index.
int hands_reach(const char *label);
void hands_choose(const char *label);
// Moves a choice or slider by so many steps.
void hands_turn(const char *label, int steps);
// Pauses the garden.
void hands_pause(void);

// The top scene's labels, with | between.
const char *hands_rows(void);
// What a row shows on its right.
const char *hands_value(const char *label);
// Whether fake_scene gives that.
bool hands_see(const char *scene);
// As last drawn.
const Garden *hands_garden(void);
int hands_tick(void);

#endif
