// Lettering a text object once, so that it turns and fades as a tile does.
#pragma once

#include "language/language.h"

#include <perch/map.h>

// The box that a label's text takes, measured from its object's position. `font` is one of the
// label's size, or NULL for the pixel font.
PerchBox perch_label_box(const PerchLabel *label, PerchVec2 object_size, PerchFont *font);
// An image of that box. NULL if it is too large.
PerchImage *perch_label_render(const PerchLabel *label, PerchVec2 object_size, PerchFont *font);

// A label is lettered as its map is read, which knows of no language. So one that is translated, or
// that needs the fallback font, is drawn anew in each frame. This is its text then, and else NULL.
const char *perch_label_live_text(const PerchLabel *label, const PerchLanguage *language,
                                  bool has_font);
// Draws that text in its object's box: upright, and in the pixel font.
void perch_label_draw(PerchCanvas *canvas, const PerchLabel *label, const char *text, PerchBox box,
                      float opacity);
