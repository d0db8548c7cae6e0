// Loading a game's images, fonts and sounds.
#pragma once

#include "content/content.h"
#include "platform/audio.h"
#include "run/run.h"

typedef struct PerchAssets {
    const PerchGame *game;
    PerchArt *art;    // One for each of the game's assets.
    PerchPath *paths; // Likewise. Empty for a tune that an export has left out.
} PerchAssets;

// Loads the images and fonts, and checks that each sound is there and looks like one. Free the
// result even on failure.
bool perch_assets_load(const PerchContent *content, PerchAssets *assets, PerchError *error);
bool perch_assets_load_sounds(const PerchAssets *assets, PerchAudio *audio, PerchError *error);
bool perch_assets_load_sound(PerchAudio *audio, int sound, const char *path, bool is_music,
                             PerchError *error);
// Loads one again from its path. On failure it stays as it was. `audio` may be NULL.
bool perch_assets_reload(const PerchContent *content, PerchAssets *assets, int index,
                         PerchAudio *audio, PerchError *error);
void perch_assets_free(PerchAssets *assets);
// Whether an export may leave it out: a project without code inherits tunes that it may not play.
bool perch_assets_is_optional(const PerchContent *content, int index);
// The size at which a font is loaded; 0 for another kind of asset.
int perch_assets_font_size(const PerchAsset *asset);
// The first asset with a role, or -1.
int perch_assets_with_role(const PerchGame *game, PerchRole role);
