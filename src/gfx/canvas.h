// gfx/ draws on the processor: images, sprites, shapes and text, through the kernels.
//
// Canvases from the inside, and the rounding that every drawing call shares.
#pragma once

#include "base/integers.h"
#include "gfx/kernels.h"

#include <perch/draw.h>

// A rectangle by its edges: from left and top up to, but not including, right and bottom.
typedef struct PerchEdges {
    int left, top, right, bottom;
} PerchEdges;

struct PerchCanvas {
    PerchImage *image;
    const PerchKernels *kernels;
    const struct PerchLanguage *language; // For its fallback font, and for maps' texts; or NULL.
    PerchEdges clip;
    // An opaque colour that all of it is yet to be cleared to, or 0. Most frames cover it at once.
    PerchPixel owed;
    bool draws_hidden; // A world is drawn with all that is then covered, for comparison.
    PerchCamera camera;
    float zoom;             // The camera's, never 0.
    int origin_x, origin_y; // The camera's position in canvas pixels, rounded.
    // For overlays: the camera that a world was drawn through, else the last that moved or zoomed.
    // Whoever reads these zeroes them before the frame.
    PerchCamera scene_camera;
    bool has_drawn_world;
    PerchBox scene_part; // Where that is, if it came in a layer; else it has no width.
    // A frame's canvas owns its game's layers, as a list. One that is in use knows the canvas
    // before.
    struct PerchCanvas *next_layer, *before;
};

// Puts the camera and the clip back to how a new canvas has them.
void perch_canvas_reset(PerchCanvas *canvas);
// Clears it, if that is owed.
void perch_canvas_pay(PerchCanvas *canvas);

// A pixel that is about to be drawn on.
static inline PerchPixel *perch_canvas_at(PerchCanvas *canvas, int x, int y) {
    if (canvas->owed) {
        perch_canvas_pay(canvas);
    }
    return perch_image_at(canvas->image, x, y);
}

// Lays `color` over the part of `edges` that lies inside the clip.
void perch_canvas_paint(PerchCanvas *canvas, PerchEdges edges, PerchPixel color);

static inline PerchEdges perch_edges_meet(PerchEdges a, PerchEdges b) {
    return (PerchEdges){perch_int_max(a.left, b.left), perch_int_max(a.top, b.top),
                        perch_int_min(a.right, b.right), perch_int_min(a.bottom, b.bottom)};
}

static inline bool perch_edges_empty(PerchEdges edges) {
    return edges.left >= edges.right || edges.top >= edges.bottom;
}

static inline bool perch_canvas_is_unclipped(const PerchCanvas *canvas) {
    PerchEdges clip = canvas->clip;
    return clip.right - clip.left == canvas->image->width &&
           clip.bottom - clip.top == canvas->image->height;
}

// A point of the world in canvas pixels, unrounded.
static inline PerchVec2 perch_canvas_point(const PerchCanvas *canvas, PerchVec2 point) {
    return (PerchVec2){point.x * canvas->zoom - (float)canvas->origin_x,
                       point.y * canvas->zoom - (float)canvas->origin_y};
}

// The pixels that a box of the world covers.
PerchEdges perch_canvas_edges(const PerchCanvas *canvas, PerchBox box);
