#include "app/sound_check.h"

#include "app/assets.h"
#include "platform/files.h"

#include <string.h>

bool perch_sound_plays_on_desktop(PerchAudio *audio, const char *path, bool is_music,
                                  PerchError *error) {
    char start[4] = {0};
    size_t size = sizeof start;
    if (!perch_file_read_start(path, start, &size, error)) {
        return false;
    }
    // Music is streamed, so loading it reads only its start. Its WAV reader is another one, though.
    bool as_effect = !is_music || memcmp(start, "RIFF", 4) != 0;
    return !audio || ((!is_music || perch_assets_load_sound(audio, 0, path, true, error)) &&
                      (!as_effect || perch_assets_load_sound(audio, 0, path, false, error)));
}

static uint32_t number_at(PerchSpan file, size_t at, size_t size) {
    uint32_t number = 0;
    while (size--) {
        number = number << 8 | (at + size < file.length ? (uint8_t)file.start[at + size] : 0u);
    }
    return number;
}

static bool has_at(PerchSpan file, size_t at, const char *mark) {
    return at + strlen(mark) <= file.length && memcmp(file.start + at, mark, strlen(mark)) == 0;
}

static bool is_plain_wav(PerchSpan file) {
    enum { PCM = 1, FLOAT = 3, EXTENSIBLE = 0xfffe };
    uint64_t at = 12;
    while (at < file.length && !has_at(file, (size_t)at, "fmt ")) {
        uint64_t size = number_at(file, (size_t)at + 4, 4);
        at += 8 + size + size % 2;
    }
    size_t format = at < file.length ? (size_t)at + 8 : file.length;
    uint32_t encoding = number_at(file, format, 2);
    encoding = encoding == EXTENSIBLE ? number_at(file, format + 24, 2) : encoding;
    return (encoding == PCM || encoding == FLOAT) && number_at(file, format + 14, 2) <= 32;
}

bool perch_sound_plays_in_page(const char *path, PerchError *error) {
    PerchBytes bytes;
    if (!perch_file_read(path, SIZE_MAX / 2, &bytes, error)) {
        return false;
    }
    PerchSpan file = perch_bytes_span(bytes);
    bool plays = has_at(file, 0, "RIFF") ? is_plain_wav(file)
                 : has_at(file, 0, "OggS")
                     ? has_at(file, 27 + number_at(file, 26, 1), "\1vorbis")
                     : has_at(file, 0, "ID3") || number_at(file, 0, 1) == 0xff;
    perch_bytes_free(&bytes);
    return plays ||
           PERCH_FAIL(error, perch_place_of(path), "not every browser can decode its encoding");
}
