// game.ini: the few lines that make a folder of levels a game of its own.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "base/writer.h"
#include "level/words.h"

// A name that a descriptor, a folder on any system and a CMake target can all have.
typedef struct PerchName {
    char text[48];
} PerchName;

enum { PERCH_MOST_RENAMED = 64 };

typedef struct PerchIniRename {
    char from[256], to[256];
} PerchIniRename;

// `scale`, `view_width` or `view_height`: a tunable value that describes the maps, as it was typed.
typedef struct PerchIniSize {
    const char *name;
    char value[32];
    int line;
} PerchIniSize;

enum { PERCH_INI_SIZES = 3 };

// Text is valid UTF-8, and empty where it was not given.
typedef struct PerchGameIni {
    char title[256];
    char credits[8192]; // With a line feed between lines.
    char first_level[1024], level_select[1024], address[1000];
    PerchName save_name; // Made from the title if it was not given.
    PerchName save_folder;
    PerchIniRename renamed[PERCH_MOST_RENAMED];
    int renamed_count;
    PerchIniSize sizes[PERCH_INI_SIZES];
    PerchWords words;
    int title_line, credits_line, first_level_line, level_select_line;
} PerchGameIni;

bool perch_game_ini_read(const char *path, PerchWarner warner, PerchGameIni *ini,
                         PerchError *error);

// Writes the file that `ini` was read from without its comments, and with the levels that `ini`
// names now.
bool perch_game_ini_rewrite(const char *path, const PerchGameIni *ini, PerchWriter *out,
                            PerchError *error);

// "My Game" gives "my-game". Titles that differ in letters beyond ASCII get different names.
PerchName perch_name_from_title(const char *title);
