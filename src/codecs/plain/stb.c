// For a build with no libraries. stb trusts what it reads, so this is only for what Perch wrote.
#include "base/memory.h"
#include "codecs/decoder.h"
#include "codecs/fonts.h"

#include <string.h>

// Private copies, so that a game may use stb itself. The static analyser sees only the interfaces.
#ifndef __clang_analyzer__
#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#if __has_include(<stb_image.h>)
#include <stb_image.h>
#include <stb_image_write.h>
#else
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#endif

bool perch_decoder_run(PerchDecoder *decoder) {
    int width;
    int height;
    void *colors =
        stbi_load_from_memory(decoder->bytes, (int)decoder->size, &width, &height, NULL, 4);
    PerchImage *image = colors ? perch_decoder_begin(decoder, width, height) : NULL;
    if (image) {
        memcpy(image->pixels, colors, (size_t)width * (size_t)height * sizeof(PerchColor));
    } else if (!colors) {
        perch_decoder_fail(decoder, "this build reads only the PNG that `perch bake` writes");
    }
    bool is_read = colors;
    free(colors);
    return is_read;
}

static void append(void *out, void *data, int size) {
    perch_bytes_append(out, data, (size_t)size);
}

void perch_image_encode_png(const PerchImage *image, PerchBytes *out) {
    size_t count = (size_t)image->width * (size_t)image->height;
    PerchColor *colors = perch_allocate(count, sizeof *colors);
    for (size_t i = 0; i < count; i++) {
        colors[i] = perch_pixel_color(image->pixels[i]);
    }
    stbi_write_png_to_func(append, out, image->width, image->height, 4, colors, 0);
    free(colors);
}

void perch_image_pack_png(const PerchImage *image, PerchBytes *out) {
    perch_image_encode_png(image, out);
}

PerchFont *perch_truetype_open(PerchSpan file, int pixel_size, PerchPlace place,
                               PerchError *error) {
    perch_error_set(error, place, "this build reads only the fonts that `perch bake` writes");
    return NULL;
}
