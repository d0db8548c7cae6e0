// Laying a tile on the canvas with the rounding and tinting of Tiled's own painter.
#pragma once

#include "gfx/sprite.h"
#include "map/grid.h"

// Draws a brush on a quad of the canvas. `near` is the quad's corner, more exactly than a float
// holds it, and `far` the opposite one. With `tinted`, the brush's tint holds a layer's colour.
void perch_stamp(PerchCanvas *canvas, PerchBrush brush, PerchQuad quad, PerchPoint near,
                 PerchPoint far, bool tinted);
