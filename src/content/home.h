// Where a program's own files lie, whether it was built, installed or exported.
#pragma once

#include "base/path.h"

#include <perch/game.h>

// In an exported levels project, the folder that holds the assets of the game that plays it.
#define PERCH_BASE_ASSETS "base-assets"

// Where an export puts what the game uses from outside its assets.
#define PERCH_OUTSIDE "assets/outside"
// The file by which a program knows that an export made it.
#define PERCH_EXPORT_MARK "assets/exported.txt"

typedef struct PerchHome {
    PerchPath folder; // The one that holds the program.
    PerchPath assets;
    bool is_export;
} PerchHome;

PerchHome perch_home_find(const PerchGame *game, const char *invoked_as);
// A game's folder in the user's data; empty if the user has none.
PerchPath perch_home_data_folder(const PerchGame *game);
// `path`, unless that is a file: a build tree has those in place of links, and each holds a path.
PerchPath perch_home_follow(const char *path);
