// PNG and JPEG in, through stb_image.
#include "base/error.h"
#include "gfx/image.h"

#include <limits.h>
#include <string.h>

// A private copy, so that a game may use stb itself. The static analyser sees only its interface.
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#ifdef __wasm__
#define STBI_NO_THREAD_LOCALS
#endif
#include <stb_image.h>

static uint32_t big_endian(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// Whether a JPEG file reaches its end marker. Newer versions of stb paint what is missing grey.
static bool jpeg_is_whole(const unsigned char *bytes, size_t size) {
    enum { FIRST_RESTART = 0xd0, END = 0xd9 };
    for (size_t at = 2; at + 1 < size; at++) {
        int marker = bytes[at] == 0xff ? bytes[at + 1] : 0;
        if (marker == END) {
            return true;
        }
        // A segment is skipped whole, since it may hold a thumbnail with an end of its own.
        bool segment = marker >= 0xc0 && marker != 0xff && (marker < FIRST_RESTART || marker > END);
        if (segment && at + 3 < size) {
            at += 1 + ((size_t)bytes[at + 2] << 8 | bytes[at + 3]);
        }
    }
    return false;
}

// Checks the size that the header claims, before any memory is taken for it.
static bool check_header(const unsigned char *bytes, size_t size, PerchPlace place,
                         PerchError *error) {
    bool png = size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
    bool jpeg = size >= 4 && memcmp(bytes, "\xff\xd8", 2) == 0;
    if (size > INT_MAX || (!png && !jpeg)) {
        return PERCH_FAIL(error, place, "this is not a PNG or JPEG image");
    }
    bool has_size = png && size >= 24;
    int64_t width = has_size ? big_endian(bytes + 16) : 0;
    int64_t height = has_size ? big_endian(bytes + 20) : 0;
    int seen_width;
    int seen_height;
    if (stbi_info_from_memory(bytes, (int)size, &seen_width, &seen_height, NULL)) {
        width = seen_width;
        height = seen_height;
    }
    if (width && height && !perch_image_size_allowed(width, height)) {
        return PERCH_FAIL(
            error, place, "the image is %lldx%lld; the limit is %d pixels a side and %d in all",
            (long long)width, (long long)height, PERCH_MAX_IMAGE_SIDE, PERCH_MAX_IMAGE_PIXELS);
    }
    if (jpeg && !jpeg_is_whole(bytes, size)) {
        return PERCH_FAIL(error, place, "the image is damaged or cut short (it has no end marker)");
    }
    return true;
}

PerchImage *perch_image_decode(const void *bytes, size_t size, const char *name,
                               PerchError *error) {
    PerchPlace place = perch_place_of(name);
    if (!check_header(bytes, size, place, error)) {
        return NULL;
    }
    int width;
    int height;
    void *colors = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
    if (!colors) {
        const char *reason = stbi_failure_reason();
        perch_error_set(error, place, "the image is damaged or cut short (%s)",
                        reason && reason[0] ? reason : "it ends early");
        return NULL;
    }
    PerchImage *image = perch_image_from_colors(colors, width, height);
    stbi_image_free(colors);
    if (!image) {
        perch_error_set(error, place, "not enough memory for a %dx%d image", width, height);
    }
    return image;
}
