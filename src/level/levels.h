// Finding, loading and checking levels. run/level.h has what one holds.
#pragma once

#include "run/level.h"
#include "tiled/tiled.h"

struct PerchMapReader {
    PerchMap *(*read)(const char *path, PerchTiledOptions options, PerchError *error);
};

// find.c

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
// The exit that a name for perch_emit_level stands for, or NULL. Either argument may be NULL.
const PerchLevelExit *perch_level_find_exit(const PerchLevel *level, const char *name);
// The path of the level that `from` asks for by `name`.
bool perch_levels_find_next(const PerchLevels *levels, const PerchLevel *from, const char *name,
                            PerchPath *path, PerchError *error);

// load.c

// A game's levels, with none loaded yet. `disk` may be NULL for a game without `maps`.
PerchLevels perch_levels_new(const PerchGame *game, const PerchDisk *disk);
// The same, from the same folders as `levels`, and with no warnings.
PerchLevels perch_levels_like(const PerchLevels *levels);
// The level of a path, which is loaded unless it has been. NULL on failure. Levels made in code are
// made anew for each seed, and the older ones are gone once that has succeeded.
const PerchLevel *perch_levels_get(PerchLevels *levels, const char *path, uint64_t seed,
                                   PerchError *error);
// The same for the one that `from` asks for.
const PerchLevel *perch_levels_follow(PerchLevels *levels, const PerchLevel *from, const char *name,
                                      PerchError *error);
void perch_levels_clear(PerchLevels *levels);

// extras.c: what properties say of tuning, sounds and fonts.
void perch_level_read_extras(PerchLevels *levels, PerchLevel *level);
// In these two, an origin of -1 is the map.
void perch_level_read_overrides(const PerchLevels *levels, PerchLevel *level, int origin);
void perch_level_override(const PerchLevels *levels, PerchLevel *level, int origin,
                          const PerchProperty *property, int tunable);
// Finds the file of a use, and notes the use. `noun` is for the warning if it is missing.
bool perch_level_find_named(const PerchLevels *levels, PerchLevel *level, PerchUse use,
                            const char *noun, PerchPath *path);
// Notes a use, with copies of its texts.
void perch_level_use(const PerchLevels *levels, PerchLevel *level, PerchUse use);

// sheets.c
void perch_level_read_sheet(const PerchLevels *levels, PerchLevel *level, int origin,
                            const PerchProperty *naming);

// links.c: reports what a level needs and no level gives.
void perch_level_check_links(const PerchLevels *levels, const PerchLevel *level);
// Reports what the levels that are loaded have too much of, and names that two of them share.
void perch_levels_check_claims(const PerchLevels *levels);

// skin.c: a PerchTiledOptions `reskin`, whose user is the PerchLevels.
PerchImage *perch_level_reskin(const void *user, const char *path, int width, int height);

// checksum.c: a number that changes with what is in a map, but not with how it is saved.
uint32_t perch_level_checksum(const PerchLevel *level);
