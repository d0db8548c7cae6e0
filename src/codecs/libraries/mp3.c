#include "codecs/libraries/mp3.h"

#include <mpg123.h>
#include <stdio.h>

static ssize_t read_bytes(void *reader, void *buffer, size_t count) {
    return (ssize_t)perch_sound_stream_read(buffer, (int64_t)count, reader);
}

static off_t seek(void *reader, off_t offset, int whence) {
    return (off_t)perch_sound_stream_seek(offset, whence, reader);
}

const char *perch_mp3_open(PerchSoundReader *reader) {
    long rate = 0;
    mpg123_init();
    mpg123_handle *mp3 = reader->library = mpg123_new(NULL, NULL);
    // Parts that were joined on are converted to the first one's format.
    if (!mp3 || mpg123_param(mp3, MPG123_ADD_FLAGS, MPG123_QUIET, 0) ||
        mpg123_replace_reader_handle(mp3, read_bytes, seek, NULL) ||
        mpg123_open_handle(mp3, reader) || mpg123_getformat(mp3, &rate, &reader->channels, NULL) ||
        mpg123_close(mp3) || mpg123_format_none(mp3) ||
        mpg123_format(mp3, rate, reader->channels, MPG123_ENC_FLOAT_32) ||
        seek(reader, 0, SEEK_SET) || mpg123_open_handle(mp3, reader) || mpg123_scan(mp3)) {
        return "it begins as an MP3 does, but holds none";
    }
    reader->rate = (int)rate;
    reader->length = mpg123_length(mp3);
    return NULL;
}

void perch_mp3_close(PerchSoundReader *reader) {
    mpg123_delete(reader->library);
}

int perch_mp3_read(PerchSoundReader *reader, float *levels, int count) {
    size_t frame_size = (size_t)reader->channels * sizeof *levels;
    size_t size = 0;
    while (mpg123_read(reader->library, levels, (size_t)count * frame_size, &size) ==
               MPG123_NEW_FORMAT &&
           !size) {
    }
    return (int)(size / frame_size);
}

bool perch_mp3_seek(PerchSoundReader *reader, int64_t frame) {
    return mpg123_seek(reader->library, (off_t)frame, SEEK_SET) == frame;
}
