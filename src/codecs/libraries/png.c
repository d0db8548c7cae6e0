// PNG in and out, through libpng. Colours are taken as they are stored, with no gamma or profile.
#include "base/memory.h"
#include "codecs/decoder.h"

#include <png.h>
#include <string.h>

typedef struct Reading {
    PerchDecoder *decoder;
    int64_t data_left; // libpng would unpack any amount of surplus data, only to drop it.
} Reading;

static void stop(png_structp png, const char *fault) {
    perch_decoder_fail(png_get_error_ptr(png), fault);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, const char *warning) {
}

static void take(png_structp png, png_bytep out, size_t size) {
    Reading *reading = png_get_io_ptr(png);
    if (png_get_io_chunk_type(png) == png_get_uint_32((png_const_bytep) "IDAT") &&
        png_get_io_state(png) & PNG_IO_CHUNK_DATA && (reading->data_left -= (int64_t)size) < 0) {
        reading->decoder->result->is_too_large = true;
        png_error(png, "it holds more data than its size calls for");
    }
    if (!perch_decoder_take(reading->decoder, out, size)) {
        png_longjmp(png, 1);
    }
}

static void read_rows(png_structp png, png_infop info, PerchImage *image) {
    if (setjmp(png_jmpbuf(png))) {
        return;
    }
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // All but the pixels'.
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int row = 0; row < passes * image->height; row++) {
        png_read_row(png, (png_bytep)perch_image_at(image, 0, row % image->height), NULL);
    }
    png_read_end(png, NULL);
}

void perch_decode_png(PerchDecoder *decoder) {
    const uint8_t *bytes = decoder->bytes;
    bool has_header = decoder->size >= 24 && memcmp(bytes + 12, "IHDR", 4) == 0;
    PerchImage *image = perch_decoder_begin(decoder, has_header ? png_get_uint_32(bytes + 16) : 0,
                                            has_header ? png_get_uint_32(bytes + 20) : 0);
    if (image) {
        // A pixel takes at most 8 bytes, and an interlaced row a few more.
        Reading reading = {decoder, 2 * (image->width * 8LL + 16) * image->height + (1 << 12)};
        png_structp png =
            perch_allocated(png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder, stop, ignore));
        png_infop info = perch_allocated(png_create_info_struct(png));
        png_set_read_fn(png, &reading, take);
        read_rows(png, info, image);
        png_destroy_read_struct(&png, &info, NULL);
    }
}

typedef struct Palette {
    int count; // 0 for none.
    PerchPixel pixels[PNG_MAX_PALETTE_LENGTH];
} Palette;

static int index_in(const Palette *palette, PerchPixel pixel) {
    int index = 0;
    while (index < palette->count && palette->pixels[index] != pixel) {
        index++;
    }
    return index;
}

static Palette palette_of(const PerchImage *image) {
    Palette palette = {0};
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        int index = index_in(&palette, image->pixels[i]);
        if (index == PNG_MAX_PALETTE_LENGTH) {
            return (Palette){0};
        }
        palette.pixels[index] = image->pixels[i];
        palette.count += index == palette.count;
    }
    return palette;
}

static void set_palette(png_structp png, png_infop info, const Palette *palette) {
    png_color colors[PNG_MAX_PALETTE_LENGTH];
    png_byte alphas[PNG_MAX_PALETTE_LENGTH];
    for (int i = 0; i < palette->count; i++) {
        PerchColor color = perch_pixel_color(palette->pixels[i]);
        colors[i] = (png_color){color.red, color.green, color.blue};
        alphas[i] = color.alpha;
    }
    png_set_PLTE(png, info, colors, palette->count);
    png_set_tRNS(png, info, alphas, palette->count, NULL);
    png_set_compression_level(png, 9);
}

static void append(png_structp png, png_bytep data, size_t size) {
    perch_bytes_append(png_get_io_ptr(png), data, size);
}

// Only a lack of memory can stop it, and libpng then ends the program.
static void write_png(const PerchImage *image, const Palette *palette, PerchBytes *out) {
    png_structp png =
        perch_allocated(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL));
    png_infop info = perch_allocated(png_create_info_struct(png));
    PerchColor *row = perch_allocate((size_t)image->width, sizeof *row);
    png_set_write_fn(png, out, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 palette->count ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (palette->count) {
        set_palette(png, info, palette);
    }
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (palette->count) {
                ((png_bytep)row)[x] = (png_byte)index_in(palette, *perch_image_at(image, x, y));
            } else {
                row[x] = perch_pixel_color(*perch_image_at(image, x, y));
            }
        }
        png_write_row(png, (png_bytep)row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
}

void perch_image_encode_png(const PerchImage *image, PerchBytes *out) {
    write_png(image, &(Palette){0}, out);
}

void perch_image_pack_png(const PerchImage *image, PerchBytes *out) {
    Palette palette = palette_of(image);
    write_png(image, &palette, out);
}
