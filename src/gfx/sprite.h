// The steps behind perch_draw_sprite, in canvas pixels.
#ifndef PERCH_GFX_SPRITE_H
#define PERCH_GFX_SPRITE_H

#include "gfx/canvas.h"

// Rows pass through a buffer of this many pixels when they are scaled, turned or tinted.
enum { PERCH_ROW_PIECE = 512 };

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

// The blit that the brush's pixels need once they are tinted.
static inline PerchBlit *perch_brush_blit(const PerchCanvas *canvas, const PerchBrush *brush) {
    bool solid = brush->tint >> 24 == 255;
    return canvas->kernels->blit[solid ? brush->image->cover : PERCH_COVER_TRANSLUCENT];
}

#endif
