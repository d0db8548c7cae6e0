// A picture, which must turn out to have the size that was measured.
#include "codecs/codecs.h"
#include "fuzz/harness.h"

void fuzz_start(void) {
}

void fuzz_one(PerchSpan input) {
    enum { MOST_PIXELS = 1 << 16 }; // Larger ones are no different, and much slower.
    PerchError error = {0};
    PerchDecoding header = {input, .only_measures = true};
    if (!perch_image_read(&header, PERCH_NOWHERE, &error)) {
        fuzz_hear(&error);
    } else if (header.width * header.height <= MOST_PIXELS) {
        PerchImage *image = perch_image_decode(input.start, input.length, FUZZ_INPUT, &error);
        REQUIRE(image ? image->width == header.width && image->height == header.height
                      : error.cause[0]);
        perch_image_free(image);
    }
}
