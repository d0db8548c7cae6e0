// All of a world that never changes: its terrain, what its objects become, and their art. Any
// number of worlds can share one definition.
#pragma once

#include "world/physics/cell_mask.h"

#include <perch/sprites.h>

enum { PERCH_MOST_ENTITIES = 1 << 20, PERCH_MOST_CELL_ROOM = 1 << 22, PERCH_MOST_DATA = 1 << 30 };
enum { PERCH_MOST_PATH_CELLS = 1 << 20 };

typedef struct PerchClips {
    const PerchClip *items;
    int count;
} PerchClips;

// An object that has a kind, as it is spawned.
typedef struct PerchOrigin {
    const PerchObject *object;
    int kind;
    PerchVec2 position;
    PerchBox box; // From `position`.
    PerchSprite sprite;
    PerchClips clips;
    const PerchImage *sheet; // In place of its tile; or NULL.
    int health;              // 0 for none.
    bool shares_id;          // With an earlier one, as when a line of the file was copied.
} PerchOrigin;

// Where a world's lasting changes are kept.
typedef struct PerchChangesPlan {
    size_t offset;          // Of the table, in the game's struct.
    int room;               // 0 for none.
    uint32_t level;         // What its rows go by.
    const uint32_t *former; // What they did before it was renamed, with 0 after the last.
} PerchChangesPlan;

typedef struct PerchWorldDef {
    PerchArena arena;
    PerchWorldPlan plan;
    PerchTerrain terrain;
    PerchCellMask mask;
    const PerchOrigin *origins; // In the order of the map's layers and objects.
    int origin_count;
    int capacity;
    int edit_slots; // A power of two, or 0.
    const PerchClips
        *asset_clips; // One for each of the game's assets; set by the definition's owner.
    int asset_count;
    PerchChangesPlan changes; // Likewise.
} PerchWorldDef;

// `faults` hears of what is ignored. Close the definition even on failure.
bool perch_world_def_open(PerchWorldDef *def, const PerchMap *map, PerchWorldPlan plan,
                          PerchWarner faults, PerchError *error);
void perch_world_def_close(PerchWorldDef *def);
// The index of an object's origin, or -1 for scenery.
int perch_world_def_origin_of(const PerchWorldDef *def, const PerchObject *object);

// Reads the JSON of an `animation` property into `arena`. On failure the error has only a cause.
bool perch_clips_read(const char *text, PerchArena *arena, PerchClips *clips, PerchError *error);
