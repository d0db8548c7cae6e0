// A tune, decoded as it plays, for ever.
#pragma once

#include "codecs/sound_file.h"

typedef struct PerchTune {
    PerchSoundReader reader;
    PerchRepeats repeats;
    uint32_t played[PERCH_MOST_REPEATS]; // How often each has, since the tune last began.
    int64_t at;
} PerchTune;

// As perch_sound_open.
bool perch_tune_open(PerchTune *tune, PerchSpan file, const char *name, PerchError *error);
void perch_tune_rewind(PerchTune *tune);
// Returns how many frames it has read: at least one, unless the tune has none.
int perch_tune_read(PerchTune *tune, PerchStereo *frames, int count);
