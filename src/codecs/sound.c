#include "codecs/sound.h"

bool perch_sound_decode(PerchSoundReader *reader, PerchSpan file, const char *name,
                        PerchBytes *frames, PerchError *error) {
    enum { BLOCK = 4096 };
    PerchStereo block[BLOCK];
    bool ok = perch_sound_open(reader, file, name, error);
    for (int count; ok && (count = perch_sound_read(reader, block, BLOCK));) {
        perch_bytes_append(frames, block, (size_t)count * sizeof *block);
        ok = frames->size <= PERCH_LONGEST_SOUND * sizeof *block ||
             PERCH_FAIL(error, perch_place_of(name),
                        "a sound can be %d seconds long at this rate, unless it is music",
                        PERCH_LONGEST_SOUND / reader->rate);
    }
    perch_sound_close(reader);
    return ok;
}
