// Every kind of sound file, through libsndfile.
#include "codecs/sound.h"

#include "base/integers.h"

#include <perch/math.h>

#include <sndfile.h>
#include <stdio.h>
#include <string.h>

static sf_count_t get_size(void *user) {
    return (sf_count_t)((const PerchSoundReader *)user)->file.length;
}

static sf_count_t tell(void *user) {
    return (sf_count_t)((const PerchSoundReader *)user)->at;
}

static sf_count_t seek(sf_count_t offset, int whence, void *user) {
    sf_count_t size = get_size(user);
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(user) : size;
    ((PerchSoundReader *)user)->at = (size_t)(offset < -from         ? 0
                                              : offset > size - from ? size
                                                                     : from + offset);
    return tell(user);
}

static sf_count_t read_bytes(void *buffer, sf_count_t count, void *user) {
    const char *start = ((const PerchSoundReader *)user)->file.start;
    sf_count_t from = tell(user);
    count = seek(count > 0 ? count : 0, SEEK_CUR, user) - from;
    memcpy(buffer, start + from, (size_t)count);
    return count;
}

bool perch_sound_open(PerchSoundReader *reader, PerchSpan file, const char *name,
                      PerchError *error) {
    SF_INFO info = {0};
    *reader = (PerchSoundReader){file};
    reader->library = sf_open_virtual(&(SF_VIRTUAL_IO){get_size, seek, read_bytes, NULL, tell},
                                      SFM_READ, &info, reader);
    reader->rate = info.samplerate;
    reader->channels = info.channels;
    reader->length = info.frames;
    if (!reader->library) {
        return PERCH_FAIL(error, perch_place_of(name), "the sound cannot be decoded: %s",
                          sf_strerror(NULL));
    }
    return reader->rate <= PERCH_HIGHEST_RATE ||
           PERCH_FAIL(error, perch_place_of(name), "the sound has %d Hz; the limit is %d",
                      reader->rate, PERCH_HIGHEST_RATE);
}

void perch_sound_close(PerchSoundReader *reader) {
    if (reader->library) {
        sf_close(reader->library);
    }
    reader->library = NULL;
}

// The library's own conversion wraps round where a decoder overshoots.
static int16_t as_sample(float level) {
    return (int16_t)(level == level ? perch_round(perch_clamp(level * 32768, -32768, 32767)) : 0);
}

static PerchStereo as_stereo(const float *levels, int channels) {
    if (channels == 2) {
        return (PerchStereo){as_sample(levels[0]), as_sample(levels[1])};
    }
    float sum = 0;
    for (int i = 0; i < channels; i++) {
        sum += levels[i];
    }
    int16_t sample = as_sample(sum / (float)channels);
    return (PerchStereo){sample, sample};
}

int perch_sound_read(PerchSoundReader *reader, PerchStereo *frames, int count) {
    enum { ROOM = 2048 }; // The library takes up to 1024 channels.
    float levels[ROOM];
    int done = 0;
    for (int got = 1; got > 0 && done < count;) {
        got = (int)sf_readf_float(reader->library, levels,
                                  perch_int_min(count - done, ROOM / reader->channels));
        for (int i = 0; i < got; i++) {
            frames[done++] = as_stereo(levels + i * reader->channels, reader->channels);
        }
    }
    return done;
}

bool perch_sound_seek(PerchSoundReader *reader, int64_t frame) {
    return sf_seek(reader->library, frame, SEEK_SET) == frame;
}
