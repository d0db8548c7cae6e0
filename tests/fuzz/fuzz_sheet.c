// The JSON of an Aseprite sheet.
#include "codecs/aseprite.h"
#include "fuzz/harness.h"

static PerchImage *packed;

void fuzz_start(void) {
    packed = perch_image_new(64, 16);
}

static void check_clip(const PerchClip *clip, const PerchImage *image) {
    REQUIRE(clip->name && clip->count > 0);
    for (int i = 0; i < clip->count; i++) {
        PerchRect frame = perch_image_frame(image, clip->columns[i]);
        REQUIRE(clip->columns[i] >= 0 && clip->durations_ms[i] > 0);
        REQUIRE(frame.width > 0 && frame.x + frame.width <= image->width);
        REQUIRE(frame.height > 0 && frame.y + frame.height <= image->height);
    }
}

void fuzz_one(PerchSpan input) {
    PerchSheet sheet = {0};
    PerchError error = {0};
    PerchImage *image = perch_aseprite_read(input, "sheet.json", packed, &sheet, &error);
    perch_aseprite_picture(input);
    if (!image) {
        fuzz_hear(&error);
    }
    for (int i = 0; image && i < sheet.clip_count; i++) {
        check_clip(&sheet.clips[i], image);
    }
    perch_image_free(image);
    perch_arena_free(&sheet.arena);
}
