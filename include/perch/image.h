// Colours and images. A game usually gets its images through its assets (see game.h).
#ifndef PERCH_IMAGE_H
#define PERCH_IMAGE_H

#include <perch/error.h>
#include <perch/math.h>

#include <stddef.h>
#include <stdint.h>

// Not premultiplied. An alpha of 255 is opaque.
typedef struct PerchColor {
    uint8_t red, green, blue, alpha;
} PerchColor;

// An opaque colour, as an initialiser: `static const PerchColor sky = PERCH_HEX(0x70c5ce);`
#define PERCH_HEX(rgb) \
    { (uint8_t)((rgb) >> 16), (uint8_t)((rgb) >> 8), (uint8_t)(rgb), 0xff }

// The same colour in an expression: `perch_draw_clear(canvas, PERCH_RGB(0x70c5ce));`
#define PERCH_RGB(rgb) ((PerchColor)PERCH_HEX(rgb))

// The most pixels on a side of an image, and in all of it.
#define PERCH_MAX_IMAGE_SIDE 32767
#define PERCH_MAX_IMAGE_PIXELS (8192 * 8192)

typedef struct PerchImage PerchImage;

// Makes an image from rows of colours, top first. NULL if it is too large.
PerchImage *perch_image_from_colors(const PerchColor *colors, int width, int height);
// Frees an image from perch_image_from_colors. NULL is fine.
void perch_image_free(PerchImage *image);

// The whole of an image, as a rectangle at (0, 0).
PerchRect perch_image_rect(const PerchImage *image);
// One of an asset's frames, counted along its rows. The index wraps round.
PerchRect perch_image_frame(const PerchImage *image, int index);

// The colour `share` of the way from `from` to `to`.
PerchColor perch_color_lerp(PerchColor from, PerchColor to, float share);
// `color` with its alpha multiplied by `opacity`, from 0 to 1.
PerchColor perch_color_fade(PerchColor color, float opacity);

#endif
