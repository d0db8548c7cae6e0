#include "content/sound_check.h"

#include "content/assets.h"
#include "content/sound_file.h"
#include "platform/files.h"

enum { LOWEST_RATE_IN_PAGE = 3000, HIGHEST_RATE_IN_PAGE = 768000 }; // Chromium's limits.

static bool inspect(const char *path, PerchSoundFile *sound, PerchError *error) {
    PerchBytes bytes;
    if (!perch_file_read(path, SIZE_MAX / 2, &bytes, error)) {
        return false;
    }
    *sound = perch_sound_file_inspect(perch_bytes_span(bytes));
    bool is_whole = sound->whole_size == bytes.size;
    perch_bytes_free(&bytes);
    return is_whole ||
           PERCH_FAIL(error, perch_place_of(path),
                      "the sound cannot be decoded after byte %zu, where it is cut or damaged",
                      sound->whole_size);
}

bool perch_sound_plays_on_desktop(PerchAudio *audio, const char *path, bool is_music,
                                  PerchError *error) {
    PerchSoundFile sound;
    if (!inspect(path, &sound, error)) {
        return false;
    }
    // Music is streamed, so loading it reads only its start. Its WAV reader is another one, though.
    bool as_effect = !is_music || !sound.is_wav;
    return !audio || ((!is_music || perch_assets_load_sound(audio, 0, path, true, error)) &&
                      (!as_effect || perch_assets_load_sound(audio, 0, path, false, error)));
}

bool perch_sound_plays_in_page(const char *path, PerchError *error) {
    PerchPlace place = perch_place_of(path);
    PerchSoundFile sound;
    if (!inspect(path, &sound, error)) {
        return false;
    }
    if (!sound.is_common) {
        return PERCH_FAIL(error, place, "not every browser can decode its encoding");
    }
    if (sound.is_empty) {
        return PERCH_FAIL(error, place, "not every browser can decode a sound with no samples");
    }
    return !sound.rate ||
           (sound.rate >= LOWEST_RATE_IN_PAGE && sound.rate <= HIGHEST_RATE_IN_PAGE) ||
           PERCH_FAIL(error, place, "not every browser can decode %u Hz, only %d to %d",
                      (unsigned)sound.rate, LOWEST_RATE_IN_PAGE, HIGHEST_RATE_IN_PAGE);
}
