// A lossless form of pixel art for exports, which needs about a third of the room of a PNG file. It
// predicts each pixel from its neighbours above and to the left, which deflate cannot do. Like a
// baked map it is a build product, and perch_image_decode reads it.
#ifndef PERCH_GFX_SQUEEZE_H
#define PERCH_GFX_SQUEEZE_H

#include "gfx/image.h"

// Appends the image to `out`. False if it has thousands of colours, or without memory.
bool perch_image_squeeze(const PerchImage *image, PerchBytes *out);
bool perch_image_is_squeezed(PerchSpan file);
// NULL if the file is damaged, or without memory.
PerchImage *perch_image_unsqueeze(PerchSpan file);

#endif
