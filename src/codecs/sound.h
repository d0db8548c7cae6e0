// Sounds, from the bytes of their files to samples.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#include <stdint.h>

enum { PERCH_LONGEST_SOUND = 1 << 26 }; // In frames, when it is decoded whole: 256 MiB.
enum { PERCH_HIGHEST_RATE = 768000 };

// One sample for each side.
typedef struct PerchStereo {
    int16_t left, right;
} PerchStereo;

typedef struct PerchSoundReader {
    PerchSpan file;
    PerchSpan stream;                 // The part of it that is open.
    int64_t stream_first, stream_end; // In frames.
    size_t at;
    bool is_mp3;
    void *library;
    int rate, channels;
    int64_t length; // In frames. For what was recorded live it may be only a guess.
} PerchSoundReader;

// The reader must stay where it is, and the file must outlive it. `name` is for the error. Close it
// even on failure.
bool perch_sound_open(PerchSoundReader *reader, PerchSpan file, const char *name,
                      PerchError *error);
void perch_sound_close(PerchSoundReader *reader);
// Returns how many frames there were. More than two channels become one.
int perch_sound_read(PerchSoundReader *reader, PerchStereo *frames, int count);
bool perch_sound_seek(PerchSoundReader *reader, int64_t frame);

// Appends all of a file's frames, and leaves the reader closed with their rate and channels in it.
bool perch_sound_decode(PerchSoundReader *reader, PerchSpan file, const char *name,
                        PerchBytes *frames, PerchError *error);
