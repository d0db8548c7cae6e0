#include "content/sound_check.h"

#include "codecs/sound_file.h"
#include "platform/files.h"

enum { LOWEST_RATE_IN_PAGE = 3000 }; // Chromium's.

// Decoders stop at damage without a word.
static bool check_frames(PerchSoundReader *reader, bool is_flac, bool is_streamed, bool for_page,
                         PerchPlace place, PerchError *error) {
    enum { BLOCK = 4096 };
    PerchStereo block[BLOCK];
    int64_t length = 0;
    for (int count; (count = perch_sound_read(reader, block, BLOCK));) {
        length += count;
        if (length > PERCH_LONGEST_SOUND && !is_streamed) {
            return PERCH_FAIL(error, place, "the sound is longer than its limit of %d seconds",
                              PERCH_LONGEST_SOUND / reader->rate);
        }
    }
    if (is_flac && length < reader->length && reader->length < INT64_MAX) {
        return PERCH_FAIL(error, place,
                          "the sound cannot be decoded after %d ms, where it is cut "
                          "or damaged",
                          (int)(length * 1000 / reader->rate));
    }
    if (for_page && !length) {
        return PERCH_FAIL(error, place, "not every browser can decode a sound with no samples");
    }
    return !for_page || reader->rate >= LOWEST_RATE_IN_PAGE ||
           PERCH_FAIL(error, place, "not every browser can decode %d Hz, only %d and more",
                      reader->rate, LOWEST_RATE_IN_PAGE);
}

bool perch_sound_check(const char *path, bool is_music, bool for_page, PerchError *error) {
    PerchBytes bytes;
    PerchSoundReader reader = {0};
    if (!perch_file_read(path, SIZE_MAX / 2, &bytes, error)) {
        return false;
    }
    PerchSoundFile file = perch_sound_file_inspect(perch_bytes_span(bytes));
    bool plays =
        (file.whole_size == bytes.size ||
         PERCH_FAIL(error, perch_place_of(path),
                    "the sound cannot be decoded after byte %zu, where it is cut or damaged",
                    file.whole_size)) &&
        perch_sound_open(&reader, perch_bytes_span(bytes), path, error) &&
        check_frames(&reader, file.is_flac, is_music && !for_page, for_page, perch_place_of(path),
                     error);
    perch_sound_close(&reader);
    perch_bytes_free(&bytes);
    return plays;
}
