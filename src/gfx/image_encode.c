// PNG out, through stb_image_write.
#include "gfx/image.h"

#include <stdlib.h>

// A private copy, so that a game may use stb itself. The static analyser sees only its interface.
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

typedef struct Output {
    PerchBytes *bytes;
    bool failed;
} Output;

static void collect(void *user, void *data, int size) {
    Output *output = user;
    perch_bytes_append(output->bytes, data, (size_t)size);
}

bool perch_image_encode_png(const PerchImage *image, PerchBytes *out) {
    size_t count = (size_t)image->width * (size_t)image->height;
    PerchColor *colors = malloc(count * sizeof *colors);
    if (!colors) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        colors[i] = perch_pixel_color(image->pixels[i]);
    }
    Output output = {out, false};
    int written = stbi_write_png_to_func(collect, &output, image->width, image->height, 4, colors,
                                         image->width * 4);
    free(colors);
    return written && !output.failed;
}
