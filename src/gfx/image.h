// Images from the inside.
#pragma once

#include "gfx/pixel.h"

// What an image's alphas need of the compositor. Each kind has a kernel of its own.
typedef enum PerchCover {
    PERCH_COVER_OPAQUE,
    PERCH_COVER_KEYED, // Every alpha is 0 or 255.
    PERCH_COVER_TRANSLUCENT,
    PERCH_COVER_KINDS,
} PerchCover;

enum { PERCH_IMAGE_BLOCK = 8 }; // Pixels a side.

struct PerchImage {
    PerchPixel *pixels;
    int width, height;
    int frames; // Side by side.
    PerchCover cover;
    int blank_rows;        // At the top, as in most layers of a backdrop. Drawing skips them.
    int frame_rows;        // 0 means 1.
    int solid_rows;        // At the bottom, with nothing to see through.
    uint8_t *solid_blocks; // For each block, row by row: whether it is so too. Or NULL.
};

bool perch_image_size_allowed(int64_t width, int64_t height);
// A transparent image of one frame; NULL for a size beyond the limits.
PerchImage *perch_image_new(int width, int height);
// Sets `cover`, and which parts are blank or solid, from the pixels.
void perch_image_classify(PerchImage *image);
// Whether a part of it is known to hide all that it is drawn over.
bool perch_image_is_solid(const PerchImage *image, PerchRect part);
// A copy of `image` resampled to `frames` frames side by side in the given size, or NULL. A picture
// shaped more like one frame than like the whole strip is repeated in each.
PerchImage *perch_image_fit(const PerchImage *image, int width, int height, int frames);
// The same for a sheet with rows of frames, all of which take a picture that is shaped like one.
PerchImage *perch_image_fit_sheet(const PerchImage *image, int width, int height, int frames,
                                  int rows);

static inline PerchPixel *perch_image_at(const PerchImage *image, int x, int y) {
    return image->pixels + (ptrdiff_t)y * image->width + x;
}
