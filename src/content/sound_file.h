// What a sound file says of itself, read without a decoder.
#pragma once

#include "base/span.h"
#include "base/writer.h"

typedef struct PerchSoundFile {
    bool is_wav;
    bool is_common; // Ogg Vorbis, MP3, or WAV with plain samples of up to 32 bits.
    bool is_empty;
    uint32_t rate;     // 0 if it has not been read, as for MP3.
    size_t whole_size; // Less than the file's if it is an Ogg that is cut or damaged there.
} PerchSoundFile;

PerchSoundFile perch_sound_file_inspect(PerchSpan file);
// Writes " START,END,PLAYS" for each loop of a WAV file that runs forward. The sample at the end is
// not in the loop, and 0 plays are for ever.
void perch_sound_file_write_loops(PerchSpan wav, PerchWriter *out);
