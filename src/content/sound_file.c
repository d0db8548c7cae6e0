#include "content/sound_file.h"

#include <string.h>

enum { OGG_HEADER_SIZE = 27, OGG_LAST_PAGE = 4 };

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

// The size of the page at `at`, or 0 unless a whole one is there and its checksum is right.
static size_t ogg_page_size(PerchSpan file, size_t at) {
    enum { CHECKSUM_AT = 22, POLYNOMIAL = 0x04c11db7 };
    if (!has_at(file, at, "OggS")) {
        return 0;
    }
    size_t segments = number_at(file, at + OGG_HEADER_SIZE - 1, 1);
    size_t size = OGG_HEADER_SIZE + segments;
    for (size_t i = 0; i < segments; i++) {
        size += number_at(file, at + OGG_HEADER_SIZE + i, 1);
    }
    uint32_t checksum = 0;
    for (size_t i = 0; i < size; i++) {
        checksum ^= i >= CHECKSUM_AT && i < CHECKSUM_AT + 4 ? 0 : number_at(file, at + i, 1) << 24;
        for (int bit = 0; bit < 8; bit++) {
            checksum = checksum << 1 ^ (checksum >> 31 ? POLYNOMIAL : 0u);
        }
    }
    return size <= file.length - at && checksum == number_at(file, at + CHECKSUM_AT, 4) ? size : 0;
}

// Decoders stop at damage, or skip it, without a word. Anything may follow a stream's last page,
// another stream too. A stream that was recorded live marks no page as its last.
static PerchSoundFile inspect_ogg(PerchSpan file) {
    size_t packet = OGG_HEADER_SIZE + number_at(file, OGG_HEADER_SIZE - 1, 1);
    PerchSoundFile ogg = {.is_common = has_at(file, packet, "\1vorbis"),
                          .is_empty = true,
                          .rate = number_at(file, packet + 12, 4)};
    for (bool has_ended = false; ogg.whole_size < file.length;) {
        size_t at = ogg.whole_size;
        size_t size = ogg_page_size(file, at);
        if (size) {
            has_ended = number_at(file, at + 5, 1) & OGG_LAST_PAGE;
            uint32_t position = number_at(file, at + 6, 4);
            ogg.is_empty &= !position || position == UINT32_MAX;
        } else if (has_at(file, at, "TAG") || has_at(file, at, "ID3") ||
                   has_at(file, at, "APETAGEX")) {
            has_ended = true;
        } else if (!has_ended) {
            break;
        }
        ogg.whole_size += size ? size : 1;
    }
    return ogg;
}

// What the first chunk of a name holds, as far as the file goes. It is empty if there is none.
static PerchSpan wav_chunk(PerchSpan file, const char *name) {
    for (uint64_t at = 12; at + 8 <= file.length;) {
        uint64_t size = number_at(file, (size_t)at + 4, 4);
        uint64_t left = file.length - at - 8;
        if (has_at(file, (size_t)at, name)) {
            return (PerchSpan){file.start + at + 8, (size_t)(size < left ? size : left)};
        }
        at += 8 + size + size % 2;
    }
    return (PerchSpan){0};
}

static PerchSoundFile inspect_wav(PerchSpan file) {
    enum { PCM = 1, FLOAT = 3, EXTENSIBLE = 0xfffe };
    PerchSpan format = wav_chunk(file, "fmt ");
    uint32_t encoding = number_at(format, 0, 2);
    encoding = encoding == EXTENSIBLE ? number_at(format, 24, 2) : encoding;
    return (PerchSoundFile){
        .is_wav = true,
        .is_common = (encoding == PCM || encoding == FLOAT) && number_at(format, 14, 2) <= 32,
        .is_empty = wav_chunk(file, "data").length < number_at(format, 12, 2),
        .rate = number_at(format, 4, 4),
        .whole_size = file.length,
    };
}

void perch_sound_file_write_loops(PerchSpan wav, PerchWriter *out) {
    enum { FIRST_LOOP_AT = 36, LOOP_SIZE = 24, FORWARD = 0 };
    PerchSpan loops = wav_chunk(wav, "smpl");
    size_t at = FIRST_LOOP_AT;
    for (uint32_t left = number_at(loops, 28, 4); left && at + LOOP_SIZE <= loops.length; left--) {
        if (number_at(loops, at + 4, 4) == FORWARD) {
            perch_write_format(out, " %u,%u,%u", (unsigned)number_at(loops, at + 8, 4),
                               (unsigned)number_at(loops, at + 12, 4) + 1,
                               (unsigned)number_at(loops, at + 20, 4));
        }
        at += LOOP_SIZE;
    }
}

PerchSoundFile perch_sound_file_inspect(PerchSpan file) {
    bool is_mp3 = has_at(file, 0, "ID3") || number_at(file, 0, 1) == 0xff;
    return has_at(file, 0, "RIFF") ? inspect_wav(file)
           : has_at(file, 0, "OggS")
               ? inspect_ogg(file)
               : (PerchSoundFile){.is_common = is_mp3, .whole_size = file.length};
}
