// The levels that a game has loaded. A level never changes once it is here, so any number of runs
// can share it, and a snapshot needs only its index.
#ifndef PERCH_RUN_LEVELS_H
#define PERCH_RUN_LEVELS_H

#include "tiled/tiled.h"
#include "world/stage.h"

#include <perch/game.h>

enum { PERCH_MOST_LEVEL_SOUNDS = 256 }; // For all levels together.

struct PerchMapReader {
    PerchMap *(*read)(const char *path, PerchTiledOptions options, PerchError *error);
};

// What `draw` needs of an asset.
typedef struct PerchArt {
    PerchImage *image;
    PerchFont *font;
} PerchArt;

typedef struct PerchOverride {
    int tunable;
    float value;
    const struct PerchOverride *next;
} PerchOverride;

typedef struct PerchVoice {
    const char *event;
    int asset;
    const struct PerchVoice *next;
    struct PerchUse *use;
} PerchVoice;

// What the game's contract adds to an object that has a kind.
typedef struct PerchExtras {
    const PerchOverride *overrides;
    const PerchVoice *voices;
} PerchExtras;

typedef struct PerchLevelExit {
    const char *path;
    bool found;
    struct PerchLevelExit *next;
} PerchLevelExit;

typedef enum PerchUseKind {
    PERCH_USE_MAP,
    PERCH_USE_PART, // What the map's reader has read: the map, a tileset, a template, a picture.
    PERCH_USE_IMAGE,
    PERCH_USE_EFFECT,
    PERCH_USE_MUSIC,
    PERCH_USE_FONT,
    PERCH_USE_DATA,
    PERCH_USE_SKIN, // Where --assets would have a file that takes the place of a part.
} PerchUseKind;

// A file that a level or a game uses.
typedef struct PerchUse {
    PerchUseKind kind;
    const char *path;
    const PerchProperty *naming; // The property that names it, or NULL.
    const char *typed;           // As that spells it.
    bool is_missing;             // When the level was loaded.
    bool is_idle;                // It is a sound for an event that the game does not have.
    struct PerchUse *next;
} PerchUse;

typedef struct PerchLevel {
    int index;
    const char *path; // As it was opened; for one made in code, its name.
    const char *real_path;
    const char *shipped_name; // Finds it on any machine, if it ships with the game; else "".
    const char *name;
    PerchMap *map;
    PerchStage stage;    // Its arena holds the rest.
    PerchExtras *extras; // One for each origin.
    PerchLevelExit *exits;
    PerchUse *uses, *last_use;
    bool has_no_win; // The game has said so.
    int music;       // An asset, or PERCH_NO_MUSIC if the map names none.
    PerchFont *font;
    const void *data;
    size_t state_size;
} PerchLevel;

static inline bool perch_level_is_dead_end(const PerchLevel *level) {
    return level && level->has_no_win && !level->exits;
}

// A sound that a map names. Its number as an asset follows those of the game's own.
typedef struct PerchLevelSound {
    const char *path;
    bool is_music;
} PerchLevelSound;

typedef struct PerchLevels {
    const PerchGame *game;
    const PerchDisk *disk;
    // Where shipped levels lie: --assets, which may be NULL, then the game's.
    const char *folders[2];
    const PerchArt *art; // For `make_map`, and for reskinning maps.
    PerchWarner warner, faults;
    bool checking; // Goes on where it can, to find every fault.
    // If it is set, it hears of the faults that keep no player from playing: a dead end, or a
    // missing file that nothing shows.
    PerchWarner flaws;

    PerchBytes list; // Of pointers.
    int count;
    uint64_t seed; // That the levels made in code were made from.
    PerchLevelSound sounds[PERCH_MOST_LEVEL_SOUNDS];
    int sound_count;
} PerchLevels;

static inline PerchWarner perch_levels_flaws(const PerchLevels *levels) {
    return levels->flaws.warn ? levels->flaws : levels->faults;
}

// Whether a game's runs have a world.
bool perch_game_has_levels(const PerchGame *game);

// Finds the map that `name` stands for: a path from the file `beside`, or from the working folder
// if that is NULL; else a level that ships. `named_at` is blamed if there is none.
bool perch_levels_find(const PerchLevels *levels, const char *name, const char *beside,
                       PerchPlace named_at, PerchPath *path, PerchError *error);
// Only the second of those, for a game with `maps`.
bool perch_levels_find_shipped(const PerchLevels *levels, const char *name, PerchPath *path);
// Finds the level that a save names, or its successor in the game's `renamed`. A map that is still
// there is not renamed, so that its name can be used again.
bool perch_levels_find_saved(const PerchLevels *levels, const char *name, PerchPath *path);
// The path with its folder resolved. A map that is a link keeps its own name and neighbours.
PerchPath perch_levels_resolve(const PerchLevels *levels, const char *path);
// What follows `folders[folder]` in a path that lies there, else "".
PerchPath perch_levels_name_in(const PerchLevels *levels, int folder, const char *path);
// For a path in either folder, the file of that name in the first that has one. False if none does.
bool perch_levels_overlay(const PerchLevels *levels, PerchPath *path);
// The level of a path, which is loaded unless it has been. NULL on failure. Levels made in code are
// made anew for each seed, and the older ones are gone once that has succeeded.
const PerchLevel *perch_levels_get(PerchLevels *levels, const char *path, uint64_t seed,
                                   PerchError *error);
// The level that `from` asks for by `name`.
const PerchLevel *perch_levels_follow(PerchLevels *levels, const PerchLevel *from, const char *name,
                                      PerchError *error);
const PerchLevel *perch_levels_at(const PerchLevels *levels, int index);
void perch_levels_clear(PerchLevels *levels);

// level_load.c
PerchLevel *perch_level_load(PerchLevels *levels, const char *path, PerchError *error);
void perch_level_free(PerchLevel *level);
// Notes a use, with copies of its texts. False without memory.
bool perch_level_use(const PerchLevels *levels, PerchLevel *level, PerchUse use);

// level_extras.c: what properties say of tuning, sounds and fonts. False without memory.
bool perch_level_read_extras(PerchLevels *levels, PerchLevel *level);
bool perch_level_override(const PerchLevels *levels, PerchLevel *level, int origin,
                          const PerchProperty *property, int tunable);

// level_skin.c: a PerchTiledOptions `reskin`, whose user is the PerchLevels.
PerchImage *perch_level_reskin(const void *user, const char *path, int width, int height);

// level_checksum.c: a number that changes with what is in a map, but not with how it is saved.
uint32_t perch_level_checksum(const PerchLevel *level);

#endif
