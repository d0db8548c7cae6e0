// MP3, through libmpg123. libsndfile would stop at the length that it guesses from the first frame.
#pragma once

#include "codecs/sound.h"

// Returns NULL, or why it cannot.
const char *perch_mp3_open(PerchSoundReader *reader);
void perch_mp3_close(PerchSoundReader *reader);
// Returns how many frames there were.
int perch_mp3_read(PerchSoundReader *reader, float *levels, int count);
bool perch_mp3_seek(PerchSoundReader *reader, int64_t frame);

// How both libraries get at the bytes of the reader's `stream`.
int64_t perch_sound_stream_seek(int64_t offset, int whence, void *reader);
int64_t perch_sound_stream_read(void *buffer, int64_t count, void *reader);
