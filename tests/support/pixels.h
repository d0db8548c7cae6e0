// Reading an image back.
#ifndef TESTS_PIXELS_H
#define TESTS_PIXELS_H

#include "gfx/image.h"

// Transparent outside the image.
static inline PerchColor perch_image_color_at(const PerchImage *image, int x, int y) {
    if (x < 0 || y < 0 || x >= image->width || y >= image->height) {
        return (PerchColor){0};
    }
    return perch_pixel_color(*perch_image_at(image, x, y));
}

#endif
