// What a sound file says of itself, read without a decoder.
#pragma once

#include "codecs/sound.h"

typedef struct PerchSoundFile {
    bool is_wav, is_flac;
    bool is_common;    // Every browser decodes it: Ogg Vorbis, MP3, or WAV of up to 32 plain bits.
    size_t whole_size; // Less than the file's if it is an Ogg that is cut or damaged there.
} PerchSoundFile;

PerchSoundFile perch_sound_file_inspect(PerchSpan file);
bool perch_sound_file_is_mp3(PerchSpan file);
// All of it, unless it is a chained Ogg.
PerchSpan perch_sound_file_first_stream(PerchSpan file);

enum { PERCH_MOST_REPEATS = 64 };

// A part of a tune that repeats. The frame at its end is not in it, and 0 plays are for ever.
typedef struct PerchRepeat {
    uint32_t start, end, plays;
} PerchRepeat;

typedef struct PerchRepeats {
    PerchRepeat items[PERCH_MOST_REPEATS];
    int count;
} PerchRepeats;

// Those that lie within the tune. web/loops.mjs finds the same in a page.
PerchRepeats perch_sound_file_repeats(const PerchSoundReader *reader);
// Appends a 16-bit WAV file of what perch_sound_decode has given.
void perch_sound_file_write_wav(const PerchSoundReader *reader, PerchBytes frames, PerchBytes *out);
