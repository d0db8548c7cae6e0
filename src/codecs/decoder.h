// What the decoder of a picture's format is given. It reads the header, calls perch_decoder_begin,
// and fills the image with rows of PerchColor.
#pragma once

#include "codecs/codecs.h"

#define PERCH_ENDS_EARLY "it ends early"

typedef struct PerchDecoder {
    const uint8_t *bytes;
    size_t size, at;
    PerchDecoding *result; // Its size is as stored, until the picture has been turned.
    char fault[200];
} PerchDecoder;

// False, with the whole message as the fault, for a format that this build does not read.
bool perch_decoder_run(PerchDecoder *decoder);
// Notes the size. Returns the zeroed image, or NULL if decoding is not to go on.
PerchImage *perch_decoder_begin(PerchDecoder *decoder, int64_t width, int64_t height);
// Only the first fault is kept.
void perch_decoder_fail(PerchDecoder *decoder, const char *fault);
// Copies the file's next bytes, or fails.
bool perch_decoder_take(PerchDecoder *decoder, void *out, size_t size);

void perch_decode_png(PerchDecoder *decoder);
void perch_decode_jpeg(PerchDecoder *decoder);
void perch_decode_gif(PerchDecoder *decoder);
void perch_decode_bmp(PerchDecoder *decoder);
