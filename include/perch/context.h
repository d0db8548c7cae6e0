// What a game's callbacks can ask of the engine. Each group says where it may be called; a call
// from elsewhere stops the program with a message, because it would break replays.
#ifndef PERCH_CONTEXT_H
#define PERCH_CONTEXT_H

#include <perch/draw.h>
#include <perch/input.h>
#include <perch/text.h>

#include <stdint.h>

// Anywhere.

// The game's state. Only `start` and `step` may change it. `check_tuning` has none.
void *perch_state(PerchContext *context);
// The game's tuning struct. Read it afresh each tick: it can change between two.
const void *perch_tuning(const PerchContext *context);
// The run's seed, for perch_random_start.
uint64_t perch_seed(const PerchContext *context);
// The number of the tick being stepped, or last stepped: 0 in `start`, then 1, 2 and so on.
int perch_tick(const PerchContext *context);
// Ticks per second.
float perch_tick_rate(const PerchContext *context);
// A duration as the nearest whole number of ticks.
int perch_ticks_in(const PerchContext *context, float duration_ms);
// The size of the frame in pixels.
PerchVec2 perch_view_size(const PerchContext *context);

// In `animate`, `draw` and `draw_title`.

// The game's cosmetics, zeroed at the start. Only `animate` may change them.
void *perch_cosmetics(PerchContext *context);
// The state as it was one tick earlier: the game's struct, without the world.
const void *perch_previous_state(const PerchContext *context);
// The cosmetics as they were one tick earlier.
const void *perch_previous_cosmetics(const PerchContext *context);

// In `draw` and `draw_title`.

// The frame to draw on, or the layer that has been begun.
PerchCanvas *perch_canvas(const PerchContext *context);
// How far the frame lies from the previous state (0) to the present one (1).
float perch_blend(const PerchContext *context);
// An image among the game's assets. Also in `make_map`.
const PerchImage *perch_image(const PerchContext *context, int asset);
// A font among the game's assets.
PerchFont *perch_font(const PerchContext *context, int asset);
// Whether the player has turned off flashes and shaking.
bool perch_is_calm(const PerchContext *context);
// Whether this frame is the backdrop of the title screen, which wants no score or prompts.
bool perch_is_backdrop(const PerchContext *context);
// Draws the ghost here, if one is racing. Else it comes just behind the hero in perch_draw_world,
// or over the whole frame.
void perch_draw_ghost(PerchContext *context);

// In `observe`, and in the hooks of workbench.h that report. Names are string constants of letters,
// digits and _, other than "tick".

// Reports a number.
void perch_observe_number(PerchContext *context, const char *name, float number);
// Reports a word without line breaks. It must outlive the call, as a string constant does.
void perch_observe_word(PerchContext *context, const char *name, const char *word);

// In `check_tuning`.

// Tells the user what is unwise about the tuning.
void perch_warn(PerchContext *context, const char *format, ...) PERCH_PRINTF(2, 3);

#endif
