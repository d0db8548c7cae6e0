// The sound device, with a game's sounds in it.
#pragma once

#include "content/assets.h"

typedef struct PerchSpeaker {
    PerchAudio *audio; // NULL without a device. The calls then do nothing.
    int level_sounds;  // How many of the levels' sounds it has loaded.
} PerchSpeaker;

// Opens the device, in place of any other, and loads the sounds. It is no failure if there is none.
bool perch_speaker_open(PerchSpeaker *speaker, const PerchAssets *assets, PerchError *error);
// Plays the sounds of the last tick.
void perch_speaker_play(PerchSpeaker *speaker, const PerchRun *run);
// Each frame.
void perch_speaker_keep_music(PerchSpeaker *speaker, PerchRun *run);
