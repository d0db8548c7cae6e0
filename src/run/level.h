// The levels that a run plays in. A level never changes once it is loaded, so any number of runs
// can share it, and a snapshot needs only its index.
#pragma once

#include "base/disk.h"
#include "codecs/aseprite.h"
#include "world/definition.h"

#include <perch/game.h>
#include <perch/level.h>

enum { PERCH_MOST_LEVEL_SOUNDS = 256 }; // For all levels together.

// What `draw` needs of an asset.
typedef struct PerchArt {
    PerchImage *image;
    PerchFont *font;
    bool is_from_skin;
    PerchSheet sheet; // Empty but for an image from Aseprite.
} PerchArt;

// `art` is NULL where none has been loaded.
static inline PerchClips perch_asset_clips(const PerchGame *game, const PerchArt *art, int asset) {
    return art && art[asset].sheet.clips
               ? (PerchClips){art[asset].sheet.clips, art[asset].sheet.clip_count}
               : (PerchClips){game->assets.items[asset].clips.items,
                              game->assets.items[asset].clips.count};
}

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
    const PerchObject *object;
    const char *written; // As the map names it.
    struct PerchLevelExit *next;
} PerchLevelExit;

// An Aseprite sheet that objects of a level share. Its image is NULL if it could not be read.
typedef struct PerchLevelSheet {
    const char *path;
    PerchArt art;
    struct PerchLevelSheet *next;
} PerchLevelSheet;

// Something that one level gives and another needs.
typedef struct PerchLink {
    const char *name;
    const PerchObject *needer; // NULL if it is given.
    int count, at_hand;
    bool is_lock;
    const struct PerchLink *next;
} PerchLink;

typedef struct PerchClaim {
    const char *what;
    uint32_t id;
    int room;
    const struct PerchClaim *next;
} PerchClaim;

typedef enum PerchUseKind {
    PERCH_USE_MAP,
    PERCH_USE_PART, // What the map's reader has sought: the map, a tileset, a template, a picture.
    PERCH_USE_IMAGE,
    PERCH_USE_EFFECT,
    PERCH_USE_MUSIC,
    PERCH_USE_FONT,
    PERCH_USE_DATA,
    PERCH_USE_WORDS, // A .po file.
    PERCH_USE_SKIN,  // Where --assets would have a file that takes the place of a part.
} PerchUseKind;

// A file that a level or a game uses.
typedef struct PerchUse {
    PerchUseKind kind;
    const char *path;
    const PerchProperty *naming; // The property that names it, or NULL.
    const char *typed;           // As that spells it.
    int font_size;               // 0 for any other kind.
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
    PerchWorldDef def;
    PerchArena arena;               // For the rest. The limits of its map bound that.
    PerchExtras *extras;            // One for each origin.
    const PerchOverride *overrides; // The map's.
    const PerchLink *links;
    const PerchClaim *claims;
    PerchLevelSheet *sheets;
    PerchBytes proposals; // Lines for a game.ini, each with a line feed before it.
    bool has_quest;       // See perch_level_set_quest.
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
    const PerchArt *art;          // For `make_map`, for reskinning maps, and for clips.
    struct PerchMonitor *monitor; // For the calls that load one; or NULL.
    const PerchPages *pages;      // For perch_level_allocate; or NULL.
    PerchWarner warner, faults;
    const struct PerchWords *words;       // Or NULL.
    const struct PerchLanguage *language; // For the fonts that texts are checked against; or NULL.
    // Optional: hears of each text that a level shows.
    void (*note_text)(void *user, const char *text, PerchPlace place);
    void *text_user;
    float scale;   // The tuning's, for the trial start of each level; 0 for its default.
    bool checking; // Goes on where it can, to find every fault.
    // If it is set, it hears of the faults that keep no player from playing: a dead end, or a
    // missing file that nothing shows.
    PerchWarner flaws;

    // level/levels.h describes these two. They are pointers since loading takes a run of its own.
    const PerchLevel *(*get)(struct PerchLevels *levels, const char *path, uint64_t seed,
                             PerchError *error);
    const PerchLevel *(*follow)(struct PerchLevels *levels, const PerchLevel *from,
                                const char *name, PerchError *error);

    PerchBytes list; // Of pointers.
    int count;
    uint64_t seed; // That the levels made in code were made from.
    PerchLevelSound sounds[PERCH_MOST_LEVEL_SOUNDS];
    int sound_count;
} PerchLevels;

static inline PerchWarner perch_levels_flaws(const PerchLevels *levels) {
    return levels->flaws.warn ? levels->flaws : levels->faults;
}

static inline const PerchLevel *perch_levels_at(const PerchLevels *levels, int index) {
    return ((PerchLevel *const *)(const void *)levels->list.data)[index];
}

// Whether a game's runs have a world.
static inline bool perch_game_has_levels(const PerchGame *game) {
    return game->maps || game->make_map || game->world.spawn_room;
}
