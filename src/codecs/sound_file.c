#include "codecs/sound_file.h"

#include "base/number.h"

#include <string.h>

enum { OGG_HEADER_SIZE = 27, OGG_FIRST_PAGE = 2, OGG_LAST_PAGE = 4 };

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

// The size that the page at `at` claims, or 0 if none begins there.
static size_t ogg_claimed_size(PerchSpan file, size_t at) {
    if (!has_at(file, at, "OggS")) {
        return 0;
    }
    size_t segments = number_at(file, at + OGG_HEADER_SIZE - 1, 1);
    size_t size = OGG_HEADER_SIZE + segments;
    for (size_t i = 0; i < segments; i++) {
        size += number_at(file, at + OGG_HEADER_SIZE + i, 1);
    }
    return size;
}

PerchSpan perch_sound_file_first_stream(PerchSpan file) {
    bool has_begun = false; // Streams that play side by side have their first pages together.
    for (size_t at = 0; has_at(file, 0, "OggS") && at < file.length;) {
        size_t size = ogg_claimed_size(file, at);
        bool is_first = size && number_at(file, at + 5, 1) & OGG_FIRST_PAGE;
        if (is_first && has_begun) {
            return (PerchSpan){file.start, at};
        }
        has_begun |= !is_first;
        at += size ? size : 1;
    }
    return file;
}

// The size of the page at `at`, or 0 unless a whole one is there and its checksum is right.
static size_t ogg_page_size(PerchSpan file, size_t at) {
    enum { CHECKSUM_AT = 22, POLYNOMIAL = 0x04c11db7 };
    size_t size = ogg_claimed_size(file, at);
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
    PerchSoundFile ogg = {.is_common = has_at(file, packet, "\1vorbis")};
    for (bool has_ended = false; ogg.whole_size < file.length;) {
        size_t at = ogg.whole_size;
        size_t size = ogg_page_size(file, at);
        if (size) {
            has_ended = number_at(file, at + 5, 1) & OGG_LAST_PAGE;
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
        .whole_size = file.length,
    };
}

// Some programs put an MP3's tag before a FLAC file too.
bool perch_sound_file_is_mp3(PerchSpan file) {
    size_t tag_size = 0;
    for (size_t at = 6; at < 10; at++) {
        tag_size = tag_size << 7 | number_at(file, at, 1);
    }
    return has_at(file, 0, "ID3") ? !has_at(file, 10 + tag_size, "fLaC")
                                  : number_at(file, 0, 1) == 0xff;
}

PerchSoundFile perch_sound_file_inspect(PerchSpan file) {
    return has_at(file, 0, "RIFF")   ? inspect_wav(file)
           : has_at(file, 0, "OggS") ? inspect_ogg(file)
                                     : (PerchSoundFile){.is_flac = has_at(file, 0, "fLaC"),
                                                        .is_common = perch_sound_file_is_mp3(file),
                                                        .whole_size = file.length};
}

static void add_repeat(PerchRepeats *repeats, int64_t length, double start, double end,
                       uint32_t plays) {
    if (start >= 0 && start < end && end <= (double)length && end <= UINT32_MAX &&
        repeats->count < PERCH_MOST_REPEATS) {
        repeats->items[repeats->count++] = (PerchRepeat){(uint32_t)start, (uint32_t)end, plays};
    }
}

enum { LOOP_COUNT_AT = 28, FIRST_LOOP_AT = 36, LOOP_SIZE = 24, FORWARD = 0 };

static void add_wav_repeats(const PerchSoundReader *reader, PerchRepeats *repeats) {
    PerchSpan loops = wav_chunk(reader->file, "smpl");
    size_t at = FIRST_LOOP_AT;
    for (uint32_t left = number_at(loops, LOOP_COUNT_AT, 4); left && at + LOOP_SIZE <= loops.length;
         left--, at += LOOP_SIZE) {
        if (number_at(loops, at + 4, 4) == FORWARD) {
            add_repeat(repeats, reader->length, number_at(loops, at + 8, 4),
                       number_at(loops, at + 12, 4) + 1.0, number_at(loops, at + 20, 4));
        }
    }
}

// An Ogg file's second packet. A picture among the comments spreads it over many pages.
static void gather_ogg_comments(PerchSpan file, PerchBytes *packet) {
    int packets = 0;
    for (size_t at = 0, size; packets < 2 && (size = ogg_page_size(file, at)); at += size) {
        size_t segments = number_at(file, at + OGG_HEADER_SIZE - 1, 1);
        const char *data = file.start + at + OGG_HEADER_SIZE + segments;
        for (size_t i = 0; i < segments; i++) {
            size_t length = number_at(file, at + OGG_HEADER_SIZE + i, 1);
            perch_bytes_append(packet, data, packets == 1 ? length : 0);
            data += length;
            packets += length < 255;
        }
    }
}

static PerchSpan part_of(PerchSpan file, size_t at, size_t length) {
    at = at < file.length ? at : file.length;
    return (PerchSpan){file.start + at, length < file.length - at ? length : file.length - at};
}

static PerchSpan flac_comments(PerchSpan file) {
    enum { COMMENTS = 4, LAST = 0x80 };
    for (size_t at = 4, kind = 0; at < file.length && !(kind & LAST);) {
        size_t size = number_at(file, at + 1, 1) << 16 | number_at(file, at + 2, 1) << 8 |
                      number_at(file, at + 3, 1);
        kind = number_at(file, at, 1);
        if (kind % LAST == COMMENTS) {
            return part_of(file, at + 4, size);
        }
        at += 4 + size;
    }
    return part_of(file, 0, 0);
}

static PerchSpan take_sized(PerchSpan *block) {
    PerchSpan text = part_of(*block, 4, number_at(*block, 0, 4));
    *block = part_of(*block, 4 + text.length, SIZE_MAX);
    return text;
}

// A number of frames, or a time such as 1:02.5.
static double position_of(PerchSpan text, int rate) {
    double position = 0;
    int parts = 0;
    for (; text.length; perch_span_skip(&text, ":"), parts++) {
        double part = 0;
        perch_number_read_unrounded(perch_span_trim(perch_span_take_until(&text, ":")), &part);
        position = position * 60 + part;
    }
    return parts > 1 ? position * rate : position;
}

static void add_comment_repeat(const PerchSoundReader *reader, PerchSpan block,
                               PerchRepeats *repeats) {
    double start = 0;
    double end = 0;
    bool is_length = false;
    take_sized(&block); // The encoder's name.
    uint32_t count = number_at(block, 0, 4);
    for (block = part_of(block, 4, SIZE_MAX); count && block.length; count--) {
        PerchSpan text = take_sized(&block);
        if (!perch_span_skip(&text, "loop_") && !perch_span_skip(&text, "loop-") &&
            !perch_span_skip(&text, "loop")) {
            continue;
        }
        bool is_end = perch_span_skip(&text, "end=");
        if (is_end || perch_span_skip(&text, "length=")) {
            end = position_of(text, reader->rate);
            is_length = !is_end;
        } else if (perch_span_skip(&text, "start=")) {
            start = position_of(text, reader->rate);
        }
    }
    add_repeat(repeats, reader->length, start, is_length ? start + end : end, 0);
}

PerchRepeats perch_sound_file_repeats(const PerchSoundReader *reader) {
    PerchRepeats repeats = {0};
    PerchBytes packet = {0};
    gather_ogg_comments(reader->file, &packet);
    PerchSpan comments = perch_bytes_span(packet);
    if (perch_span_skip(&comments, "\3vorbis") || perch_span_skip(&comments, "OpusTags")) {
        add_comment_repeat(reader, comments, &repeats);
    } else if (has_at(reader->file, 0, "fLaC")) {
        add_comment_repeat(reader, flac_comments(reader->file), &repeats);
    } else if (has_at(reader->file, 0, "RIFF")) {
        add_wav_repeats(reader, &repeats);
    }
    perch_bytes_free(&packet);
    return repeats;
}

#define APPEND_WORDS(out, ...) \
    perch_bytes_append(out, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))

static uint32_t word_of(const char *mark) {
    return number_at(perch_span_of(mark), 0, 4);
}

void perch_sound_file_write_wav(const PerchSoundReader *reader, PerchBytes frames,
                                PerchBytes *out) {
    PerchRepeats repeats = perch_sound_file_repeats(reader);
    uint32_t channels = reader->channels == 2 ? 2 : 1;
    uint32_t rate = (uint32_t)reader->rate;
    uint32_t data_size = (uint32_t)(frames.size / 2 * channels);
    uint32_t loops_size = FIRST_LOOP_AT + (uint32_t)repeats.count * LOOP_SIZE;
    APPEND_WORDS(out, word_of("RIFF"), 44 + data_size + loops_size, word_of("WAVE"),
                 word_of("fmt "), 16, 1 | channels << 16, rate, 2 * channels * rate,
                 2 * channels | 16 << 16, word_of("data"), data_size);
    for (size_t at = 0; at < frames.size; at += sizeof(PerchStereo)) {
        perch_bytes_append(out, frames.data + at, 2 * channels);
    }
    APPEND_WORDS(out, word_of("smpl"), loops_size, 0, 0, 0, 0, 0, 0, 0, (uint32_t)repeats.count, 0);
    for (const PerchRepeat *one = repeats.items; one < repeats.items + repeats.count; one++) {
        APPEND_WORDS(out, 0, FORWARD, one->start, one->end - 1, 0, one->plays);
    }
}
