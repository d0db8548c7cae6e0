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
    PerchBlend blend;
} PerchBrush;

// Where the source's top left corner goes, and the vectors along its top and its left edge.
typedef struct PerchQuad {
    PerchVec2 corner, across, down;
} PerchQuad;

// Draws the source at its own size, with its top left corner at a pixel.
void perch_sprite_place(PerchCanvas *canvas, const PerchBrush *brush, int x, int y);
// Stretches the source over `edges`.
void perch_sprite_stretch(PerchCanvas *canvas, const PerchBrush *brush, PerchEdges edges);
// Maps the source onto any parallelogram. Flips are the quad's business here.
void perch_sprite_map(PerchCanvas *canvas, const PerchBrush *brush, PerchQuad quad);
// The kernel of any blend mode but the normal one.
PerchBlit *perch_blend_kernel(PerchBlend blend);

// The kernel that lays down the brush's tinted pixels, which are of the kind `least` at best.
static inline PerchBlit *perch_brush_kernel(const PerchCanvas *canvas, const PerchBrush *brush,
                                            PerchCover least) {
    PerchCover cover = brush->tint >> 24 == 255 ? brush->image->cover : PERCH_COVER_TRANSLUCENT;
    return brush->blend ? perch_blend_kernel(brush->blend)
                        : canvas->kernels->blit[cover > least ? cover : least];
}

#endif
