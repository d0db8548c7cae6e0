// Proving that a sound plays, without playing it.
#pragma once

#include "platform/audio.h"

// Decodes all of it as the desktop would. `audio` has room for one sound, or is NULL in a build
// that has no decoders.
bool perch_sound_plays_on_desktop(PerchAudio *audio, const char *path, bool is_music,
                                  PerchError *error);
// For one that does: whether every browser, or the page itself, decodes it.
bool perch_sound_plays_in_page(const char *path, PerchError *error);
