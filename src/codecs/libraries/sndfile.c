// Every kind of sound file, through libsndfile. That reads only the first stream of a chained Ogg,
// so it is given one at a time.
#include "base/integers.h"
#include "codecs/libraries/mp3.h"
#include "codecs/sound_file.h"

#include <perch/math.h>

#include <sndfile.h>
#include <stdio.h>
#include <string.h>

static sf_count_t get_size(void *reader) {
    return (sf_count_t)((const PerchSoundReader *)reader)->stream.length;
}

static sf_count_t tell(void *reader) {
    return (sf_count_t)((const PerchSoundReader *)reader)->at;
}

int64_t perch_sound_stream_seek(int64_t offset, int whence, void *reader) {
    sf_count_t size = get_size(reader);
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(reader) : size;
    ((PerchSoundReader *)reader)->at = (size_t)(offset < -from         ? 0
                                                : offset > size - from ? size
                                                                       : from + offset);
    return tell(reader);
}

int64_t perch_sound_stream_read(void *buffer, int64_t count, void *reader) {
    const char *start = ((const PerchSoundReader *)reader)->stream.start;
    sf_count_t from = tell(reader);
    count = perch_sound_stream_seek(count > 0 ? count : 0, SEEK_CUR, reader) - from;
    memcpy(buffer, start + from, (size_t)count);
    return count;
}

static PerchSpan rest_of(const PerchSoundReader *reader) {
    const char *end = reader->stream.start + reader->stream.length;
    return (PerchSpan){end, reader->file.length - (size_t)(end - reader->file.start)};
}

// Opens the first stream in `rest`, whose first frame is that of the whole sound.
static SF_INFO open_stream(PerchSoundReader *reader, PerchSpan rest, int64_t first) {
    SF_VIRTUAL_IO source = {get_size, perch_sound_stream_seek, perch_sound_stream_read, NULL, tell};
    SF_INFO info = {0};
    perch_sound_close(reader);
    reader->stream = perch_sound_file_first_stream(rest);
    reader->at = 0;
    reader->library = sf_open_virtual(&source, SFM_READ, &info, reader);
    reader->stream_first = first;
    reader->stream_end = info.frames > INT64_MAX - first ? INT64_MAX : first + info.frames;
    return info;
}

static bool open_next(PerchSoundReader *reader) {
    return rest_of(reader).length &&
           open_stream(reader, rest_of(reader), reader->stream_end).channels;
}

// Returns NULL, or why it cannot.
static const char *open_streams(PerchSoundReader *reader) {
    SF_INFO first = open_stream(reader, reader->file, 0);
    while (reader->library && rest_of(reader).length) {
        SF_INFO next = open_stream(reader, rest_of(reader), reader->stream_end);
        if (reader->library &&
            (next.samplerate != first.samplerate || next.channels != first.channels)) {
            return "it is joined from parts with different rates or channels";
        }
    }
    reader->rate = first.samplerate;
    reader->channels = first.channels;
    reader->length = reader->stream_end;
    if (reader->library && reader->stream.start != reader->file.start) {
        open_stream(reader, reader->file, 0);
    }
    return reader->library ? NULL : sf_strerror(NULL);
}

bool perch_sound_open(PerchSoundReader *reader, PerchSpan file, const char *name,
                      PerchError *error) {
    *reader = (PerchSoundReader){file, file, .is_mp3 = perch_sound_file_is_mp3(file)};
    const char *fault = reader->is_mp3 ? perch_mp3_open(reader) : open_streams(reader);
    if (fault) {
        return PERCH_FAIL(error, perch_place_of(name), "the sound cannot be decoded: %s", fault);
    }
    return reader->rate <= PERCH_HIGHEST_RATE ||
           PERCH_FAIL(error, perch_place_of(name), "the sound has %d Hz; the limit is %d",
                      reader->rate, PERCH_HIGHEST_RATE);
}

void perch_sound_close(PerchSoundReader *reader) {
    if (reader->library && reader->is_mp3) {
        perch_mp3_close(reader);
    } else if (reader->library) {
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
    for (int got = 1; done < count && (got > 0 || open_next(reader));) {
        int wanted = perch_int_min(count - done, ROOM / reader->channels);
        got = reader->is_mp3 ? perch_mp3_read(reader, levels, wanted)
                             : (int)sf_readf_float(reader->library, levels, wanted);
        for (int i = 0; i < got; i++) {
            frames[done++] = as_stereo(levels + i * reader->channels, reader->channels);
        }
    }
    return done;
}

bool perch_sound_seek(PerchSoundReader *reader, int64_t frame) {
    if (reader->is_mp3) {
        return perch_mp3_seek(reader, frame);
    }
    if (frame < reader->stream_first) {
        open_stream(reader, reader->file, 0);
    }
    while (frame >= reader->stream_end && open_next(reader)) {
    }
    frame -= reader->stream_first;
    return sf_seek(reader->library, frame, SEEK_SET) == frame;
}
