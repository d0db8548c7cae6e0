#include "codecs/decoder.h"

#include "codecs/fonts.h"

#include <stdio.h>
#include <string.h>

void perch_decoder_fail(PerchDecoder *decoder, const char *fault) {
    if (!decoder->fault[0]) {
        snprintf(decoder->fault, sizeof decoder->fault, "%s", fault);
    }
}

bool perch_decoder_take(PerchDecoder *decoder, void *out, size_t size) {
    if (decoder->at > decoder->size || size > decoder->size - decoder->at) {
        perch_decoder_fail(decoder, PERCH_ENDS_EARLY);
        return false;
    }
    memcpy(out, decoder->bytes + decoder->at, size);
    decoder->at += size;
    return true;
}

PerchImage *perch_decoder_begin(PerchDecoder *decoder, int64_t width, int64_t height) {
    PerchDecoding *result = decoder->result;
    result->width = width;
    result->height = height;
    if (width <= 0 || height <= 0) {
        perch_decoder_fail(decoder, "it has no size");
    } else if (!result->only_measures && perch_image_size_allowed(width, height)) {
        result->image = perch_image_new((int)width, (int)height);
    }
    return result->image;
}

// EXIF's orientations 2 to 4 mirror a picture, and 5 to 8 also exchange its rows and columns.
static PerchImage *turn_upright(PerchImage *stored, int orientation) {
    bool transposes = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_below = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    PerchImage *image = transposes ? perch_image_new(stored->height, stored->width)
                                   : perch_image_new(stored->width, stored->height);
    for (int y = 0; y < stored->height; y++) {
        for (int x = 0; x < stored->width; x++) {
            *perch_image_at(image, transposes ? y : x, transposes ? x : y) =
                *perch_image_at(stored, from_right ? stored->width - 1 - x : x,
                                from_below ? stored->height - 1 - y : y);
        }
    }
    perch_image_free(stored);
    return image;
}

static PerchImage *finish(PerchImage *image, int orientation) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        image->pixels[i] =
            perch_pixel_scale(image->pixels[i] | 0xff000000u, image->pixels[i] >> 24);
    }
    image = orientation > 1 ? turn_upright(image, orientation) : image;
    perch_image_classify(image);
    return image;
}

bool perch_image_read(PerchDecoding *decoding, PerchPlace place, PerchError *error) {
    PerchDecoder decoder = {(const uint8_t *)decoding->file.start, decoding->file.length,
                            .result = decoding};
    if (!perch_decoder_run(&decoder)) {
        return PERCH_FAIL(error, place, "%s", decoder.fault);
    }
    int64_t width = decoding->orientation >= 5 ? decoding->height : decoding->width;
    int64_t height = decoding->orientation >= 5 ? decoding->width : decoding->height;
    decoding->width = width;
    decoding->height = height;
    if (width > 0 && height > 0 && !perch_image_size_allowed(width, height)) {
        decoding->is_too_large = true;
        return PERCH_FAIL(
            error, place, "the image is %lldx%lld; the limit is %d pixels a side and %d in all",
            (long long)width, (long long)height, PERCH_MAX_IMAGE_SIDE, PERCH_MAX_IMAGE_PIXELS);
    }
    if (decoder.fault[0]) {
        perch_image_free(decoding->image);
        decoding->image = NULL;
        return PERCH_FAIL(error, place, "the image is damaged or cut short (%s)", decoder.fault);
    }
    decoding->image = decoding->image ? finish(decoding->image, decoding->orientation) : NULL;
    return true;
}

PerchImage *perch_image_decode(const void *bytes, size_t size, const char *name,
                               PerchError *error) {
    PerchDecoding decoding = {{bytes, size}};
    perch_image_read(&decoding, perch_place_of(name), error);
    return decoding.image;
}

enum { LARGEST_FILE = 256 << 20 };

PerchImage *perch_image_load(const PerchDisk *disk, const char *path, PerchError *error) {
    PerchBytes bytes = {0};
    PerchImage *image = disk->read(path, LARGEST_FILE, &bytes, error)
                            ? perch_image_decode(bytes.data, bytes.size, path, error)
                            : NULL;
    perch_bytes_free(&bytes);
    return image;
}

PerchFont *perch_font_load(const PerchDisk *disk, const char *path, int pixel_size,
                           PerchError *error) {
    PerchBytes bytes = {0};
    PerchFont *font = disk->read(path, LARGEST_FILE, &bytes, error)
                          ? perch_font_open(perch_bytes_span(bytes), pixel_size, disk, path, error)
                          : NULL;
    perch_bytes_free(&bytes);
    return font;
}
