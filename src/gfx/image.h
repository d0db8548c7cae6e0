// Images from the inside.
#ifndef PERCH_GFX_IMAGE_H
#define PERCH_GFX_IMAGE_H

#include "base/bytes.h"
#include "base/error.h"
#include "gfx/pixel.h"

// What an image's alphas need of the compositor. Each kind has a kernel of its own.
typedef enum PerchCover {
    PERCH_COVER_OPAQUE,
    PERCH_COVER_KEYED, // Every alpha is 0 or 255.
    PERCH_COVER_TRANSLUCENT,
    PERCH_COVER_KINDS,
} PerchCover;

struct PerchImage {
    PerchPixel *pixels;
    int width, height;
    int frames; // Side by side.
    PerchCover cover;
    int blank_rows; // At the top, as in most layers of a backdrop. Drawing skips them.
    int frame_rows; // 0 means 1.
};

bool perch_image_size_allowed(int64_t width, int64_t height);
// Reads and checks the size that a file's header claims, before any memory is taken for it. The
// size is 0 by 0 if there is none to read.
bool perch_image_measure(const void *file, size_t size, PerchPlace place, int64_t *width,
                         int64_t *height, PerchError *error);
// Reads the bytes of a PNG, JPEG, BMP or GIF file. `name` is for the error. NULL on failure.
PerchImage *perch_image_decode(const void *bytes, size_t size, const char *name, PerchError *error);
// The same, which also tells an image that needs too much memory from one that cannot be decoded.
PerchImage *perch_image_decode_within_limits(const void *bytes, size_t size, PerchPlace place,
                                             bool *too_large, PerchError *error);
// A transparent image of one frame; NULL for a size beyond the limits.
PerchImage *perch_image_new(int width, int height);
// Sets `cover` and `blank_rows` from the pixels.
void perch_image_classify(PerchImage *image);
// A copy of `image` resampled to `frames` frames side by side in the given size, or NULL. A picture
// shaped more like one frame than like the whole strip is repeated in each.
PerchImage *perch_image_fit(const PerchImage *image, int width, int height, int frames);
// The same for a sheet with rows of frames, all of which take a picture that is shaped like one.
PerchImage *perch_image_fit_sheet(const PerchImage *image, int width, int height, int frames,
                                  int rows);
// The colour of one pixel; transparent outside the image.
PerchColor perch_image_color_at(const PerchImage *image, int x, int y);
// Appends the image as a PNG file. False when memory runs out.
bool perch_image_encode_png(const PerchImage *image, PerchBytes *out);

// Whether a size that perch_image_measure gave is why it failed.
static inline bool perch_image_is_too_large(int64_t width, int64_t height) {
    return width && height && !perch_image_size_allowed(width, height);
}

static inline PerchPixel *perch_image_at(const PerchImage *image, int x, int y) {
    return image->pixels + (ptrdiff_t)y * image->width + x;
}

#endif
