// The steps behind perch_draw_sprite, in canvas pixels.
#pragma once

#include "gfx/canvas.h"

// What is drawn. `source` is not empty and lies inside the image.
typedef struct PerchBrush {
    const PerchImage *image;
    PerchRect source;
    bool flip_x, flip_y;
    PerchPixel tint;
    PerchBlend blend;
    // How much of the tint's fading, out of 255, an adding brush does after the sum is cut off at
    // white, as opacity does in Tiled. The rest it does before.
    uint8_t late_fade;
    PerchColor flash;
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
// A PerchBlit for a brush of any blend mode but the normal one.
void perch_blend_blit(const PerchKernels *kernels, const PerchBrush *brush, PerchPixel *target,
                      ptrdiff_t target_stride, const PerchPixel *source, ptrdiff_t source_stride,
                      int width, int height);

static inline bool perch_brush_recolors(const PerchBrush *brush) {
    return brush->tint != PERCH_PIXEL_WHITE || brush->flash.alpha;
}

// Both: out = source in the brush's colours. The two may be the same row.
void perch_brush_flash(const PerchBrush *brush, PerchPixel *out, const PerchPixel *source,
                       int count);

static inline void perch_brush_recolor(const PerchKernels *kernels, const PerchBrush *brush,
                                       PerchPixel *out, const PerchPixel *source, int count) {
    if (brush->flash.alpha) {
        perch_brush_flash(brush, out, source, count);
    } else {
        kernels->tint(out, source, count, brush->tint);
    }
}

// Lays the brush's tinted pixels, which are of the kind `least` at best, onto a part of the canvas.
static inline void perch_brush_blit(PerchCanvas *canvas, const PerchBrush *brush, PerchCover least,
                                    PerchRect part, const PerchPixel *source, ptrdiff_t stride) {
    PerchCover cover = brush->tint >> 24 == 255 ? brush->image->cover : PERCH_COVER_TRANSLUCENT;
    PerchPixel *target = perch_canvas_at(canvas, part.x, part.y);
    if (brush->blend) {
        perch_blend_blit(canvas->kernels, brush, target, canvas->image->width, source, stride,
                         part.width, part.height);
    } else {
        canvas->kernels->blit[cover > least ? cover : least](target, canvas->image->width, source,
                                                             stride, part.width, part.height);
    }
}
