// Making pictures to draw, and looking at what was drawn.
#ifndef TESTS_GFX_PICTURES_H
#define TESTS_GFX_PICTURES_H

#include "support/check.h"

#include "gfx/canvas.h"

#include <perch/random.h>

#define WHITE PERCH_RGB(0xffffff)

// A valid premultiplied pixel for an image of the given kind.
PerchPixel any_pixel(PerchRandom *random, PerchCover cover);
PerchImage *any_image(PerchRandom *random, int width, int height, PerchCover cover);
// An opaque image whose pixels are all different: see numbered_pixel.
PerchImage *numbered_image(int width, int height);
PerchPixel numbered_pixel(int x, int y);
// A box with its corner from `low` to `high` and sides from 1 to `longest`, in steps of `grain`.
PerchBox any_box(PerchRandom *random, int low, int high, int longest, float grain);

PerchPixel pixel_at(const PerchCanvas *canvas, int x, int y);
// Makes the whole canvas transparent, and takes off its camera and clip.
void wipe(PerchCanvas *canvas);
// How many pixels are not transparent, and the smallest rectangle that holds them.
int ink_count(const PerchCanvas *canvas);
PerchRect ink_bounds(const PerchCanvas *canvas);

void assert_same_image(const PerchImage *actual, const PerchImage *expected);
void assert_rect(PerchRect actual, int x, int y, int width, int height);
// Compares the canvas's top left corner with rows such as "#.#|.#.", where # is any ink. There
// must be no other ink.
void assert_ink(const PerchCanvas *canvas, const char *rows);

#endif
