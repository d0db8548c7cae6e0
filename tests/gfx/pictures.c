#include "pictures.h"

PerchPixel any_pixel(PerchRandom *random, PerchCover cover) {
    int kind = perch_random_int(random, 0, 3);
    int alpha = cover == PERCH_COVER_OPAQUE || kind == 0 ? 255
                : kind == 1                              ? 0
                : cover == PERCH_COVER_KEYED             ? 255
                                                         : perch_random_int(random, 1, 254);
    PerchPixel pixel = (PerchPixel)alpha;
    for (int channel = 0; channel < 3; channel++) {
        pixel = pixel << 8 | (PerchPixel)perch_random_int(random, 0, alpha);
    }
    return pixel;
}

PerchImage *any_image(PerchRandom *random, int width, int height, PerchCover cover) {
    PerchImage *image = perch_image_new(width, height);
    for (int i = 0; i < width * height; i++) {
        image->pixels[i] = any_pixel(random, cover);
    }
    perch_image_classify(image);
    return image;
}

PerchPixel numbered_pixel(int x, int y) {
    return 0xff000000u | (PerchPixel)y << 15 | (PerchPixel)x;
}

PerchImage *numbered_image(int width, int height) {
    PerchImage *image = perch_image_new(width, height);
    for (int i = 0; i < width * height; i++) {
        image->pixels[i] = numbered_pixel(i % width, i / width);
    }
    perch_image_classify(image);
    return image;
}

static float any_multiple(PerchRandom *random, int low, int high, float grain) {
    int steps = perch_random_int(random, 0, (int)((float)(high - low) / grain));
    return (float)low + (float)steps * grain;
}

PerchBox any_box(PerchRandom *random, int low, int high, int longest, float grain) {
    PerchBox box;
    box.x = any_multiple(random, low, high, grain);
    box.y = any_multiple(random, low, high, grain);
    box.width = any_multiple(random, 1, longest, grain);
    box.height = any_multiple(random, 1, longest, grain);
    return box;
}

PerchPixel pixel_at(const PerchCanvas *canvas, int x, int y) {
    return *perch_image_at(canvas->image, x, y);
}

void wipe(PerchCanvas *canvas) {
    perch_canvas_reset(canvas);
    perch_draw_clear(canvas, (PerchColor){0});
}

int ink_count(const PerchCanvas *canvas) {
    int count = 0;
    for (int i = 0; i < canvas->image->width * canvas->image->height; i++) {
        count += canvas->image->pixels[i] != 0;
    }
    return count;
}

PerchRect ink_bounds(const PerchCanvas *canvas) {
    PerchEdges ink = {canvas->image->width, canvas->image->height, 0, 0};
    for (int y = 0; y < canvas->image->height; y++) {
        for (int x = 0; x < canvas->image->width; x++) {
            if (pixel_at(canvas, x, y)) {
                ink = (PerchEdges){perch_int_min(ink.left, x), perch_int_min(ink.top, y),
                                   perch_int_max(ink.right, x + 1), y + 1};
            }
        }
    }
    return ink.right ? (PerchRect){ink.left, ink.top, ink.right - ink.left, ink.bottom - ink.top}
                     : (PerchRect){0};
}

void assert_same_image(const PerchImage *actual, const PerchImage *expected) {
    assert_rect(perch_image_rect(actual), 0, 0, expected->width, expected->height);
    for (int i = 0; i < actual->width * actual->height; i++) {
        if (actual->pixels[i] != expected->pixels[i]) {
            fail_msg("pixel (%d, %d) is %08x, not %08x", i % actual->width, i / actual->width,
                     actual->pixels[i], expected->pixels[i]);
        }
    }
}

void assert_rect(PerchRect actual, int x, int y, int width, int height) {
    if (actual.x != x || actual.y != y || actual.width != width || actual.height != height) {
        fail_msg("%dx%d at (%d, %d), not %dx%d at (%d, %d)", actual.width, actual.height, actual.x,
                 actual.y, width, height, x, y);
    }
}

void assert_ink(const PerchCanvas *canvas, const char *rows) {
    char seen[512] = "";
    assert_true(strlen(rows) < sizeof seen);
    int expected_count = 0;
    for (int i = 0, x = 0, y = 0; rows[i]; i++) {
        if (rows[i] == '|') {
            seen[i] = '|';
            x = 0;
            y++;
        } else {
            seen[i] = pixel_at(canvas, x++, y) ? '#' : '.';
            expected_count += rows[i] == '#';
        }
    }
    assert_string_equal(seen, rows);
    assert_int_equal(ink_count(canvas), expected_count);
}
