#include "codecs/tune.h"

#include <string.h>

bool perch_tune_open(PerchTune *tune, PerchSpan file, const char *name, PerchError *error) {
    *tune = (PerchTune){0};
    if (!perch_sound_open(&tune->reader, file, name, error)) {
        return false;
    }
    tune->repeats = perch_sound_file_repeats(&tune->reader);
    return true;
}

static void go_to(PerchTune *tune, int64_t frame) {
    tune->at = perch_sound_seek(&tune->reader, frame) ? frame : tune->at;
}

void perch_tune_rewind(PerchTune *tune) {
    memset(tune->played, 0, sizeof tune->played);
    go_to(tune, 0);
}

// Where repeats overlap, the first counts. One that has had its plays is passed over.
static int read_stretch(PerchTune *tune, PerchStereo *frames, int64_t count) {
    int index = 0;
    for (; index < tune->repeats.count; index++) {
        PerchRepeat repeat = tune->repeats.items[index];
        if (tune->at < repeat.end && (!repeat.plays || tune->played[index] < repeat.plays)) {
            int64_t left = (tune->at < repeat.start ? repeat.start : repeat.end) - tune->at;
            count = left < count ? left : count;
            if (tune->at >= repeat.start) {
                break;
            }
        }
    }
    int done = perch_sound_read(&tune->reader, frames, (int)count);
    tune->at += done;
    if (index < tune->repeats.count && tune->at == tune->repeats.items[index].end &&
        ++tune->played[index] != tune->repeats.items[index].plays) {
        go_to(tune, tune->repeats.items[index].start);
    }
    return done;
}

int perch_tune_read(PerchTune *tune, PerchStereo *frames, int count) {
    int done = read_stretch(tune, frames, count);
    if (!done) {
        perch_tune_rewind(tune);
        done = read_stretch(tune, frames, count);
    }
    return done;
}
