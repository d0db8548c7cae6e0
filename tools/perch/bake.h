// Baking: a game's files as a build without the Tiled readers needs them. Its jobs are split over:
//   bake.c         which files go in, and the `bake` command
//   bake_map.c     writing a map in the format of baked/format.h
//   bake_links.c   the files that a map refers to
#ifndef PERCH_TOOL_BAKE_H
#define PERCH_TOOL_BAKE_H

#include "base/arena.h"
#include "tool.h"

#define BAKE_LARGEST_FILE ((size_t)256 << 20)
// Pixels or cells. More would take a noticeable time to read back.
#define BAKE_MOST_SQUEEZED (2048 * 1024)

typedef struct BakedFile {
    const char *source; // On this machine.
    const char *path;   // In the bake, from its root: "/game/assets/a.png".
    PerchBytes bytes;
    bool is_map;
    bool is_named; // A map needs it.
    bool is_left_out;
} BakedFile;

typedef struct Bake {
    PerchWarner warner;
    PerchArena arena;
    PerchBytes list; // Of BakedFile.
    int count;
    int finished; // Those before this have their bytes.
    bool exhausted;
} Bake;

// Adds, below `path`, each file in a folder that a game can use, and whatever its maps name.
bool bake_add_folder(Bake *bake, const char *folder, const char *path, PerchError *error);
bool bake_add_file(Bake *bake, const char *source, const char *path, PerchError *error);
BakedFile *bake_file_at(const Bake *bake, int index);
// The file with that path, or NULL.
BakedFile *bake_find(const Bake *bake, const char *path);
void bake_free(Bake *bake);

// bake_map.c
typedef struct MapPlan {
    const char *source;
    PerchWarner warner;
    // Hears of each file that the baked map needs, by its way from the map's folder.
    void (*need)(void *user, const char *source, const char *way);
    void *user;
} MapPlan;

bool bake_map(MapPlan plan, PerchBytes *out, PerchError *error);

#endif
