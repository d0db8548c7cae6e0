// Checking a game's descriptor, so that a slip in it gets a message and not a crash.
#pragma once

#include <perch/game.h>

typedef enum PerchAssetKind {
    PERCH_ASSET_UNKNOWN,
    PERCH_ASSET_IMAGE,
    PERCH_ASSET_SOUND,
    PERCH_ASSET_FONT,
} PerchAssetKind;

bool perch_descriptor_check(const PerchGame *game, PerchError *error);
// What a file's extension says that it is.
PerchAssetKind perch_asset_kind(const char *file);
