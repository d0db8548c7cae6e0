// Looking through a folder of assets.
#pragma once

#include "base/arena.h"

typedef struct PerchListing {
    const char **names; // From the folder, in the order of the alphabet.
    int count;
} PerchListing;

// The files below a folder, without hidden ones and what systems and editors leave about. A link to
// another folder is listed, and not followed. A folder that cannot be read is empty.
PerchListing perch_folder_list(PerchArena *arena, const char *folder);
// Whether a file is one of Tiled's maps.
bool perch_file_is_map(const char *path);
