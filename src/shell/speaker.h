// The sound device, with a game's sounds in it.
#pragma once

#include "content/assets.h"

typedef struct PerchSpeaker {
    PerchAudio *audio;                // NULL without a device. The calls then do nothing.
    int level_sounds;                 // How many of the levels' sounds it has loaded.
    uint8_t *turns;                   // For each sound, the slot that it last played in.
    PerchLoop loops[PERCH_MAX_LOOPS]; // By slot. One that is free has no pitch.
} PerchSpeaker;

// Opens the device, in place of any other, and loads the sounds. It is no failure if there is none.
bool perch_speaker_open(PerchSpeaker *speaker, const PerchAssets *assets, PerchError *error);
// The same for a film, in a speaker that is all zeros.
bool perch_speaker_open_unheard(PerchSpeaker *speaker, const PerchAssets *assets,
                                PerchError *error);
void perch_speaker_close(PerchSpeaker *speaker);
void perch_speaker_play_one(PerchSpeaker *speaker, const PerchGame *game, int sound,
                            PerchHeard heard);
// Plays the sounds of the last tick.
void perch_speaker_play(PerchSpeaker *speaker, PerchRun *run);
// Each frame: the music, and unless time stands still the loops.
void perch_speaker_follow(PerchSpeaker *speaker, PerchRun *run, bool is_playing);
