// What menus, notices and the HUD are drawn with.
#pragma once

#include <perch/game.h>

typedef struct PerchLook {
    PerchCanvas *canvas;
    PerchTheme theme; // With no colour missing.
    float unit;       // Canvas pixels per font pixel.
    PerchFont *font;  // The game's first, or NULL.
} PerchLook;

// One line of text.
typedef struct PerchCaption {
    char text[128];
} PerchCaption;

// Line breaks become spaces, and what there is no room for becomes "…". NULL is empty.
PerchCaption perch_caption_of(const char *text);
PerchCaption perch_caption_format(const char *format, ...) PERCH_PRINTF(1, 2);
// The same, cut to fit a width. With no style, that is in font pixels.
PerchCaption perch_caption_fit(const char *text, const PerchTextStyle *style, float width);
// In font pixels.
float perch_caption_width(const char *text);

// How many times to enlarge the font in a view of this size.
int perch_look_scale(PerchVec2 view);
PerchLook perch_look_of(const PerchContext *context, PerchCanvas *canvas);
// The pixel font with its fallback, or the game's own for a text that they cannot show.
PerchTextStyle perch_look_style(PerchLook look, const char *text, PerchColor color);
// A box with one font pixel missing from each corner.
void perch_look_rounded(PerchLook look, PerchBox box, PerchColor color);
void perch_look_panel(PerchLook look, PerchBox box);
// A line of text at the middle of a box's height, cut to fit its width.
void perch_look_caption(PerchLook look, const char *text, PerchBox box, PerchAlign align,
                        PerchColor color);
// A line of news along the bottom of the view.
void perch_look_notice(PerchLook look, const char *text);

static inline PerchBox perch_box_inset(PerchBox box, float x, float y) {
    return (PerchBox){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}
