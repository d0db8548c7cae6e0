// The JSON of an `animation` property.
#include "fuzz/harness.h"

#include <string.h>

void fuzz_start(void) {
}

void fuzz_one(PerchSpan input) {
    PerchBytes text = {0};
    PerchArena arena = {0};
    PerchClips clips;
    PerchError error = {0};
    perch_bytes_append(&text, input.start, input.length);
    if (!perch_clips_read(text.data, &arena, &clips, &error)) {
        fuzz_hear(&error);
    }
    for (int i = 0; i < clips.count; i++) {
        const PerchClip *clip = &clips.items[i];
        REQUIRE(strlen(clip->name) < input.length && clip->count > 0 && clip->row >= 0);
        REQUIRE(clip->duration_ms == 0 || (clip->duration_ms >= 1 && clip->duration_ms <= 3600000));
        for (int frame = 0; frame < clip->count; frame++) {
            REQUIRE(clip->columns[frame] >= 0 && clip->columns[frame] <= PERCH_MAX_IMAGE_SIDE);
        }
    }
    perch_arena_free(&arena);
    perch_bytes_free(&text);
}
