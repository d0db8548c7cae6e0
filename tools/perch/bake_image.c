// Pixel art seldom has over 256 colours, but is mostly saved with four bytes to the pixel. With a
// palette and a more thorough compressor it takes about three fifths of the room.
#include "bake.h"

#include "gfx/image.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COLORS = 256 };

typedef struct Indexed {
    PerchPixel colors[MOST_COLORS];
    size_t color_count;
    uint8_t *rows; // Each begins with PNG's filter, which is none.
    size_t size;
} Indexed;

static bool index_pixels(const PerchImage *image, Indexed *indexed) {
    uint8_t *next = indexed->rows;
    size_t index = 0;
    for (int y = 0; y < image->height; y++) {
        *next++ = 0;
        for (int x = 0; x < image->width; x++) {
            PerchPixel pixel = *perch_image_at(image, x, y);
            index = index < indexed->color_count && indexed->colors[index] == pixel ? index : 0;
            while (index < indexed->color_count && indexed->colors[index] != pixel) {
                index++;
            }
            // Frames must stay the same, so each colour has to survive being read again.
            if (index == MOST_COLORS || perch_pixel_of(perch_pixel_color(pixel)) != pixel) {
                return false;
            }
            indexed->colors[index] = pixel;
            indexed->color_count += index == indexed->color_count;
            *next++ = (uint8_t)index;
        }
    }
    return true;
}

static void put_big_endian(uint8_t *out, size_t number) {
    for (int i = 0; i < 4; i++) {
        out[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

static bool append_chunk(PerchBytes *png, const char *kind, const void *body, size_t size) {
    uint8_t length[4];
    uint8_t check[4];
    put_big_endian(length, size);
    put_big_endian(check, libdeflate_crc32(libdeflate_crc32(0, kind, 4), body, size));
    return perch_bytes_append(png, length, 4) && perch_bytes_append(png, kind, 4) &&
           perch_bytes_append(png, body, size) && perch_bytes_append(png, check, 4);
}

static bool encode(const PerchImage *image, const Indexed *indexed, PerchSpan packed,
                   PerchBytes *png) {
    uint8_t header[13] = {[8] = 8, [9] = 3}; // Eight bits to the pixel, with a palette.
    uint8_t palette[MOST_COLORS][3];
    uint8_t alphas[MOST_COLORS];
    put_big_endian(header, (size_t)image->width);
    put_big_endian(header + 4, (size_t)image->height);
    for (size_t i = 0; i < indexed->color_count; i++) {
        PerchColor color = perch_pixel_color(indexed->colors[i]);
        memcpy(palette[i], &color, 3);
        alphas[i] = color.alpha;
    }
    return perch_bytes_append(png, "\x89PNG\r\n\x1a\n", 8) &&
           append_chunk(png, "IHDR", header, sizeof header) &&
           append_chunk(png, "PLTE", palette, 3 * indexed->color_count) &&
           append_chunk(png, "tRNS", alphas, indexed->color_count) &&
           append_chunk(png, "IDAT", packed.start, packed.length) &&
           append_chunk(png, "IEND", "", 0);
}

void bake_shrink_png(PerchBytes *png) {
    PerchError unused; // The game says what is wrong with it, if it uses it.
    PerchImage *image = perch_image_decode(png->data, png->size, "", &unused);
    Indexed indexed = {.size = image ? (size_t)(image->width + 1) * (size_t)image->height : 0};
    indexed.rows = image ? malloc(indexed.size) : NULL;
    char *packed = image ? malloc(png->size) : NULL;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(12);
    size_t size =
        indexed.rows && packed && compressor && index_pixels(image, &indexed)
            ? libdeflate_zlib_compress(compressor, indexed.rows, indexed.size, packed, png->size)
            : 0;
    PerchBytes smaller = {0};
    if (size && encode(image, &indexed, (PerchSpan){packed, size}, &smaller) &&
        smaller.size < png->size) {
        perch_bytes_free(png);
        *png = smaller;
    } else {
        perch_bytes_free(&smaller);
    }
    libdeflate_free_compressor(compressor);
    free(packed);
    free(indexed.rows);
    perch_image_free(image);
}
