// PNG, JPEG, BMP and GIF in, through stb_image.
#include "base/error.h"
#include "gfx/image.h"
#include "gfx/squeeze.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// stb lets a PNG's data unpack to any size, whatever the header says, and has no argument for a
// limit. So the buffers that it grows are held to this.
#ifdef __wasm__
static size_t most_growth;
#else
static _Thread_local size_t most_growth;
#endif
// A damaged JPEG can use tables that it never gave, and stb then reads its fresh memory or asserts.
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_ASSERT(condition) ((void)0)
#define STBI_FREE free
#define STBI_REALLOC(block, size) ((size_t)(size) > most_growth ? NULL : realloc(block, size))

// A private copy, so that a game may use stb itself. The static analyser sees only its interface.
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#ifdef __wasm__
#define STBI_NO_THREAD_LOCALS
#endif
#include <stb_image.h>

static uint32_t big_endian(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// Whether the Huffman tables of a JPEG segment fit the room that stb has for them, which older
// versions do not check. `at` is where the segment's length lies.
static bool tables_fit(const unsigned char *bytes, size_t size, size_t at) {
    size_t end = at + ((size_t)bytes[at] << 8 | bytes[at + 1]);
    for (at += 2; at < end;) {
        size_t codes = 0;
        for (size_t i = at + 1; i <= at + 16 && i < size; i++) {
            codes += bytes[i];
        }
        if (codes > 256) {
            return false;
        }
        at += 17 + codes;
    }
    return true;
}

// What is wrong with a JPEG file's segments, or NULL. Newer versions of stb paint grey what a file
// lacks of its end.
static const char *jpeg_fault(const unsigned char *bytes, size_t size) {
    enum { TABLES = 0xc4, FIRST_RESTART = 0xd0, END = 0xd9 };
    for (size_t at = 2; at + 1 < size; at++) {
        int marker = bytes[at] == 0xff ? bytes[at + 1] : 0;
        if (marker == END) {
            return NULL;
        }
        // A segment is skipped whole, since it may hold a thumbnail with an end of its own.
        bool segment = marker >= 0xc0 && marker != 0xff && (marker < FIRST_RESTART || marker > END);
        if (segment && at + 3 < size) {
            if (marker == TABLES && !tables_fit(bytes, size, at + 2)) {
                return "a table has too many codes";
            }
            at += 1 + ((size_t)bytes[at + 2] << 8 | bytes[at + 3]);
        }
    }
    return "it ends early";
}

// stb fills in zeros for what a BMP or GIF file lacks, so it would take any claim of size.
static bool old_format_is_whole(const unsigned char *bytes, size_t size, int64_t width,
                                int64_t height) {
    if (bytes[0] == 'G') {
        while (!bytes[size - 1]) {
            size--;
        }
        return bytes[size - 1] == ';';
    }
    size_t depth_at = size > 14 && bytes[14] == 12 ? 24 : 28;
    return size > depth_at && (int64_t)size >= (width * bytes[depth_at] + 31) / 32 * 4 * height +
                                                   (bytes[10] | bytes[11] << 8);
}

// stb takes all the memory that a JPEG or GIF claims before it sees that the pixels are not there.
// A JPEG needs a bit for each 8x8 pixels, and a GIF a code of 12 bits for each 4096.
static bool could_hold(size_t size, bool jpeg, int64_t pixels) {
    const int64_t blank = 1 << 20; // A GIF need not paint its whole picture.
    return pixels <= blank + (int64_t)size * (jpeg ? 8 * 64 : 4096);
}

static bool is_known(const void *bytes, size_t size) {
    return size >= 4 && (memcmp(bytes, "\x89PNG", 4) == 0 || memcmp(bytes, "\xff\xd8", 2) == 0 ||
                         memcmp(bytes, "BM", 2) == 0 || memcmp(bytes, "GIF8", 4) == 0);
}

bool perch_image_measure(const void *file, size_t size, PerchPlace place, int64_t *width,
                         int64_t *height, PerchError *error) {
    const unsigned char *bytes = file;
    *width = *height = 0;
    if (size > INT_MAX || !is_known(bytes, size)) {
        return PERCH_FAIL(error, place, "this is not a PNG, JPEG, BMP or GIF image");
    }
    if (bytes[0] == 'B' && size > 30 && bytes[14] >= 40 && (bytes[30] == 1 || bytes[30] == 2)) {
        return PERCH_FAIL(error, place,
                          "a BMP with RLE compression cannot be read; save it as PNG");
    }
    bool png = bytes[0] == 0x89;
    bool jpeg = bytes[0] == 0xff;
    const char *fault = jpeg ? jpeg_fault(bytes, size) : NULL;
    if (fault) {
        return PERCH_FAIL(error, place, "the image is damaged or cut short (%s)", fault);
    }
    *width = png && size >= 24 ? big_endian(bytes + 16) : 0;
    *height = png && size >= 24 ? big_endian(bytes + 20) : 0;
    int seen_width;
    int seen_height;
    if (stbi_info_from_memory(bytes, (int)size, &seen_width, &seen_height, NULL)) {
        *width = seen_width;
        *height = seen_height < 0 ? -(int64_t)seen_height : seen_height; // A BMP from the top.
    }
    if (!*width || !*height) {
        return PERCH_FAIL(error, place, "the image is damaged or cut short (it has no size)");
    }
    if (!perch_image_size_allowed(*width, *height)) {
        return PERCH_FAIL(
            error, place, "the image is %lldx%lld; the limit is %d pixels a side and %d in all",
            (long long)*width, (long long)*height, PERCH_MAX_IMAGE_SIDE, PERCH_MAX_IMAGE_PIXELS);
    }
    if (!png && (!could_hold(size, jpeg, *width * *height) ||
                 (!jpeg && !old_format_is_whole(bytes, size, *width, *height)))) {
        return PERCH_FAIL(error, place, "the image is damaged or cut short (it ends early)");
    }
    return true;
}

// A PNG may begin its data with empty chunks, which stb would copy to a null pointer. In a copy of
// the file, they get a name that it passes over.
static void *load_colors(const unsigned char *bytes, size_t size, int *width, int *height) {
    enum { SIGNATURE = 8, FRAME = 12 };
    unsigned char *copy = NULL;
    for (uint64_t at = SIGNATURE; bytes[0] == 0x89 && at + 8 <= size;
         at += FRAME + (uint64_t)big_endian(bytes + at)) {
        if (memcmp(bytes + at + 4, "IDAT", 4) != 0) {
            continue;
        }
        if (big_endian(bytes + at)) {
            break;
        }
        if (!copy && (copy = malloc(size))) {
            memcpy(copy, bytes, size);
        }
        if (copy) {
            copy[at + 4] = 'i';
        }
    }
    void *colors = stbi_load_from_memory(copy ? copy : bytes, (int)size, width, height, NULL, 4);
    free(copy);
    return colors;
}

PerchImage *perch_image_decode_within_limits(const void *bytes, size_t size, PerchPlace place,
                                             bool *too_large, PerchError *error) {
    *too_large = false;
    if (perch_image_is_squeezed((PerchSpan){bytes, size})) {
        PerchImage *image = perch_image_unsqueeze((PerchSpan){bytes, size});
        if (!image) {
            perch_error_set(error, place, "the image is damaged, or too large for memory");
        }
        return image;
    }
    int64_t claimed[2];
    if (!perch_image_measure(bytes, size, place, &claimed[0], &claimed[1], error)) {
        *too_large = perch_image_is_too_large(claimed[0], claimed[1]);
        return NULL;
    }
    int width;
    int height;
    // A pixel takes at most 8 bytes, an interlaced row a few more, and buffers grow by doubling.
    most_growth = 2 * (size + (size_t)((claimed[0] * 8 + 16) * claimed[1])) + (1 << 16);
    void *colors = load_colors(bytes, size, &width, &height);
    if (!colors) {
        const char *reason = stbi_failure_reason();
        *too_large = reason && strcmp(reason, "outofmem") == 0;
        if (*too_large) {
            reason = "it holds more data than its size calls for, or than memory does";
        }
        perch_error_set(error, place, "the image is damaged or cut short (%s)",
                        reason && reason[0] ? reason : "it ends early");
        return NULL;
    }
    PerchImage *image = perch_image_from_colors(colors, width, height);
    stbi_image_free(colors);
    *too_large = !image;
    if (!image) {
        perch_error_set(error, place, "not enough memory for a %dx%d image", width, height);
    }
    return image;
}

PerchImage *perch_image_decode(const void *bytes, size_t size, const char *name,
                               PerchError *error) {
    bool too_large;
    return perch_image_decode_within_limits(bytes, size, perch_place_of(name), &too_large, error);
}
