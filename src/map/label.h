// Lettering a text object once, so that it turns and fades as a tile does.
#pragma once

#include <perch/map.h>

// The box that a label's text takes, measured from its object's position. `font` is one of the
// label's size, or NULL for the pixel font.
PerchBox perch_label_box(const PerchLabel *label, PerchVec2 object_size, PerchFont *font);
// An image of that box. NULL if it is too large.
PerchImage *perch_label_render(const PerchLabel *label, PerchVec2 object_size, PerchFont *font);
