// Which file stands for each of a game's assets, given the folder that --assets names.
#pragma once

#include "content/content.h"

// Fills in a path for each asset. A file in the folder replaces the asset of the same name in any
// letter case and any format of its kind.
bool perch_skin_resolve(const PerchContent *content, PerchPath *paths, PerchError *error);
// Whether a folder has a file that replaces this one asset.
bool perch_skin_replaces(const char *skin, const PerchAsset *asset);
// Tells `doubts` of each file there that looks as if it should replace one, and does not: one whose
// name is near an asset's, and if it is `thorough`, any other picture, sound or font.
void perch_skin_doubt(const PerchContent *content, bool thorough, PerchWarner doubts);
