// Layers: further canvases, which the descriptor declares. Draw into one, and then draw it as a
// whole: multiplied for darkness and lights, side by side for a split screen, or fading for a
// transition.
#ifndef PERCH_LAYERS_H
#define PERCH_LAYERS_H

#include <perch/context.h>

#define PERCH_MAX_LAYERS 16

typedef struct PerchLayerPlan {
    int width, height; // At most 4096; 0 means the view's.
} PerchLayerPlan;

// In `draw`. A layer keeps nothing from one frame to the next.

// Fills a layer with `color`, gives it the present camera, and makes it what perch_canvas returns.
PerchCanvas *perch_layer_begin(PerchContext *context, int layer, PerchColor color);
// Goes back to the canvas from before. The layer's image can then be drawn like any other.
const PerchImage *perch_layer_end(PerchContext *context);
// Draws a layer with its top left corner at a pixel, whatever the camera. `style` may be NULL.
void perch_layer_show(PerchContext *context, int layer, PerchVec2 position,
                      const PerchStyle *style);

#endif
