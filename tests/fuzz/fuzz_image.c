// A picture. stb decodes it, behind Perch's checks.
#include "fuzz/harness.h"
#include "gfx/image.h"

void fuzz_start(void) {
}

void fuzz_one(PerchSpan input) {
    enum { MOST_PIXELS = 1 << 16 }; // Larger ones are no different, and much slower.
    PerchError error = {0};
    int64_t width;
    int64_t height;
    if (!perch_image_measure(input.start, input.length, PERCH_NOWHERE, &width, &height, &error)) {
        fuzz_hear(&error);
    } else if (width * height <= MOST_PIXELS) {
        PerchImage *image = perch_image_decode(input.start, input.length, FUZZ_INPUT, &error);
        REQUIRE(image ? image->width == width && image->height == height : error.cause[0]);
        perch_image_free(image);
    }
}
