// Telling the formats apart. WebP, which libwebp reads in two calls, is here too.
#include "codecs/decoder.h"

#include <string.h>
#include <webp/decode.h>

static void decode_webp(PerchDecoder *decoder) {
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(decoder->bytes, decoder->size, &features) != VP8_STATUS_OK) {
        perch_decoder_fail(decoder, "it has no size");
        return;
    }
    PerchImage *image = perch_decoder_begin(decoder, features.width, features.height);
    int stride = features.width * (int)sizeof(PerchColor);
    if (image && !WebPDecodeRGBAInto(decoder->bytes, decoder->size, (uint8_t *)image->pixels,
                                     (size_t)stride * (size_t)image->height, stride)) {
        perch_decoder_fail(decoder, features.has_animation ? "an animated WebP cannot be read"
                                                           : "its pixels cannot be decoded");
    }
}

static bool has_mark(const PerchDecoder *decoder, size_t at, const char *mark) {
    return decoder->size >= at + strlen(mark) &&
           memcmp(decoder->bytes + at, mark, strlen(mark)) == 0;
}

bool perch_decoder_run(PerchDecoder *decoder) {
    if (has_mark(decoder, 0, "\x89PNG")) {
        perch_decode_png(decoder);
    } else if (has_mark(decoder, 0, "\xff\xd8")) {
        perch_decode_jpeg(decoder);
    } else if (has_mark(decoder, 0, "RIFF") && has_mark(decoder, 8, "WEBP")) {
        decode_webp(decoder);
    } else if (has_mark(decoder, 0, "GIF8")) {
        perch_decode_gif(decoder);
    } else if (has_mark(decoder, 0, "BM")) {
        perch_decode_bmp(decoder);
    } else {
        perch_decoder_fail(decoder, "this is not a PNG, JPEG, WebP, BMP or GIF image");
        return false;
    }
    return true;
}
