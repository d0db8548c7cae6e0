// A build with no libraries decodes no sound. In a page, the browser does.
#include "codecs/sound.h"

bool perch_sound_open(PerchSoundReader *reader, PerchSpan file, const char *name,
                      PerchError *error) {
    *reader = (PerchSoundReader){file};
    return PERCH_FAIL(error, perch_place_of(name), "this build cannot decode sound");
}

void perch_sound_close(PerchSoundReader *reader) {
}

int perch_sound_read(PerchSoundReader *reader, PerchStereo *frames, int count) {
    return 0;
}

bool perch_sound_seek(PerchSoundReader *reader, int64_t frame) {
    return false;
}
