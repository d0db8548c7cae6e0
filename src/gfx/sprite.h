// The steps behind perch_draw_sprite, in canvas pixels.
#ifndef PERCH_GFX_SPRITE_H
#define PERCH_GFX_SPRITE_H

#include "gfx/canvas.h"

// What is drawn. `source` is not empty and lies inside the image.
typedef struct PerchBrush {
    const PerchImage *image;
    PerchRect source;
    bool flip_x, flip_y;
    PerchPixel tint;
} PerchBrush;

// Where the source's top left corner goes, and the vectors along its top and its left edge.
typedef struct PerchQuad {
    PerchVec2 corner, across, down;
} PerchQuad;

// Stretches the source over `edges`.
void perch_sprite_stretch(PerchCanvas *canvas, const PerchBrush *brush, PerchEdges edges);
// Maps the source onto any parallelogram. Flips are the quad's business here.
void perch_sprite_map(PerchCanvas *canvas, const PerchBrush *brush, PerchQuad quad);

// What the brush's pixels are like once they are tinted.
static inline PerchCover perch_brush_cover(const PerchBrush *brush) {
    return brush->tint >> 24 == 255 ? brush->image->cover : PERCH_COVER_TRANSLUCENT;
}

#endif
