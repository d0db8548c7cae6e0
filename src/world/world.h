// world/ is entities in flat memory. physics/ moves them, and definition.h has what never changes.
//
// Worlds from the inside. A PerchWorld is a view: pointers into one flat block, which is the state,
// and room to work in, which is not.
#pragma once

#include "base/bits.h"
#include "world/definition.h"
#include "world/physics/spatial_hash.h"

// What only some moves need.
typedef struct PerchPhysicsData {
    PerchCollider collider;
    PerchFixed offset_x, offset_y; // Of its box.
    PerchBody body;
    int carrier;       // Its index + 1, or 0.
    PerchAabb settled; // Where the last move left it, while it is displaced.
} PerchPhysicsData;

// What no move needs.
typedef struct PerchEntityData {
    int kind;
    int origin; // Its index + 1, or 0.
    int health, most_health;
    int invincible_until; // The first tick in which it can be hurt again.
    float recovery_ms;
    int machine; // Its index + 1, or 0.
    int state, state_since;
    int clip; // Its index + 1, or 0.
    int clip_since;
    PerchSprite sprite;
    char name[PERCH_MAX_NAME_LENGTH + 1], tag[PERCH_MAX_NAME_LENGTH + 1];
} PerchEntityData;

// A cell that differs from the map, in a hash table.
typedef struct PerchChangedCell {
    int layer; // Its index + 1, or 0 for a free slot.
    int column, row;
    uint32_t cell;
} PerchChangedCell;

// What some entity may be, so that a world without any is spared a look at them all.
enum { PERCH_NOTED_TRIGGER = 1, PERCH_NOTED_UNSETTLED = 2 };

enum { PERCH_PATCH_ROWS = 32, PERCH_STRIPES = 32 };

typedef struct PerchWorldHead {
    int tick;
    int moved_tick; // When `before_x` and `before_y` were last set.
    int end;        // No slot from here on is taken.
    int first_free; // No slot before this one is free.
    int leaving;    // How many have been removed in this tick.
    int awake_count;
    int edit_count;
    unsigned walls;
    unsigned noted; // PERCH_NOTED bits.
    // Where changed cells can affect collision: a box around it all, and a bit for each patch of
    // 64x64 pixels. The patches repeat, so that they cover any map.
    PerchAabb edited;
    uint64_t patches[PERCH_PATCH_ROWS];
    uint64_t changed_layers, changed_rows; // For drawing: a bit for each, which repeat too.
} PerchWorldHead;

// What a world could not do. These are bits.
enum {
    PERCH_LACKED_ENTITIES = 1,
    PERCH_LACKED_CELLS = 2,
    PERCH_LACKED_OVERLAPS = 4,
    PERCH_LACKED_PIECES = 8,
    PERCH_LACKED_CHANGES = 16,
};

enum { PERCH_MOST_PIECES = 4096, PERCH_TALLEST_STACK = 64 };

#define PERCH_FASTEST 1e7f // Pixels per second.

struct PerchWorld {
    const PerchWorldDef *def;
    float tick_rate;
    PerchWorldHead *head;
    PerchMover *movers;
    // Sets of entities: those that are not at rest, that have a surface, that have a machine, and
    // rest.c's.
    uint64_t *awake, *surfaced, *machines, *stripes;
    PerchPhysicsData *physics;
    PerchEntityData *details;
    char *data;
    size_t data_stride;
    PerchChangedCell *edits;

    void *const *game_state; // Where its game's struct is now: the checks move that in each call.
    unsigned lacked;
    uint64_t *touched; // The entities whose part of the state may have changed: see run/delta.h.
    uint64_t *nearby;  // The set that was last asked for.
    PerchClearing *clearings; // For each entity: the last that was found, which may well do again.
    PerchPiece *pieces;       // Those last gathered.
    PerchSpatialHash carriers, loads; // Those that carry, and those that yield to them.
    bool listed; // Those two are up to date. Clear it with whatever could change them.
    uint64_t *keys, *spare_keys; // For sorting; each has room for `key_room`.
    uint64_t *overlaps;          // Two indices and two flags each.
    size_t key_room;
    int overlap_count;
    struct PerchFlowFields *flow; // For paths; NULL in a world without.
    bool flow_is_set_up;
    uint64_t cells_hash;   // Of the changed cells; zeroed whenever they could have changed.
    PerchSprite *stand_in; // While the world is drawn: the sprite of those that have none.
    PerchAabb walls;       // What moves keep within.
    bool shifting;         // Inside perch_body_shift.
    bool told_time;        // The game has asked for the tick, or for how long something has lasted.
};

// Notes that for the bots, to whom time matters only if it does to the game.
static inline void perch_world_tell_time(const PerchWorld *world) {
    ((PerchWorld *)world)->told_time = true;
}

// The sizes of the two blocks that a world of this definition needs.
size_t perch_world_state_size(const PerchWorldDef *def);
size_t perch_world_work_size(const PerchWorldDef *def);
// Points a world at its blocks. All zeros is a valid state: a world with nothing in it.
void perch_world_bind(PerchWorld *world, const PerchWorldDef *def, float tick_rate, void *state,
                      void *work);
// Words for one PERCH_LACKED bit.
const char *perch_world_lack_text(unsigned lack);

static inline PerchEntity perch_handle_of(const PerchWorld *world, int index) {
    return (PerchEntity)world->movers[index].generation << 32 | (uint32_t)index;
}

// The index of the entity that a handle names, even if it is leaving; else -1.
static inline int perch_index_of(const PerchWorld *world, PerchEntity entity) {
    uint32_t index = (uint32_t)entity;
    return index < (uint32_t)world->head->end && entity >> 32 & 1 &&
                   world->movers[index].generation == entity >> 32
               ? (int)index
               : -1;
}

// The box before this tick's move, if there has been one.
static inline PerchAabb perch_mover_before(const PerchWorld *world, const PerchMover *mover) {
    return world->head->moved_tick == world->head->tick
               ? perch_aabb_moved(mover->box, mover->before_x - mover->box.left,
                                  mover->before_y - mover->box.top)
               : mover->box;
}

#define PERCH_EACH_AWAKE(index, world) PERCH_EACH_BIT(index, (world)->awake, (world)->head->end)

// Call it for any change to an entity that may be at rest. Those that are awake count as touched.
static inline void perch_world_touch(const PerchWorld *world, int index) {
    perch_bits_add(world->touched, (size_t)index);
}

// rest.c
void perch_world_rouse(PerchWorld *world, int index);
// After a move: forgets which colliders were new or displaced, and has all rest that can.
void perch_world_settle(PerchWorld *world);
// The set of the entities that are awake or rest near an area. It lasts until the next call.
const uint64_t *perch_world_nearby(const PerchWorld *world, PerchAabb area);

// Call it before a change to an entity's mover.
static inline void perch_world_wake(PerchWorld *world, int index) {
    if (!perch_bits_has(world->awake, (size_t)index)) {
        perch_world_rouse(world, index);
    }
}

// The same before changing a box outside a move, so that the next can tell which overlaps are new.
static inline void perch_world_displace(PerchWorld *world, int index) {
    PerchMover *mover = &world->movers[index];
    perch_world_wake(world, index);
    if ((mover->flags & (PERCH_COLLIDES | PERCH_IS_FRESH | PERCH_IS_DISPLACED)) == PERCH_COLLIDES) {
        world->physics[index].settled = mover->box;
        mover->flags |= PERCH_IS_DISPLACED;
        world->head->noted |= PERCH_NOTED_UNSETTLED;
    }
}

// `carrier` is an index + 1, or 0.
static inline void perch_world_seat(PerchWorld *world, int index, int carrier) {
    if (carrier || world->movers[index].flags & PERCH_IS_RIDING) {
        world->physics[index].carrier = carrier;
        perch_mover_mark(&world->movers[index], PERCH_IS_RIDING, carrier);
    }
}

// A vector whose parts lie within `most` of 0. NaN and -0 become 0.
static inline PerchVec2 perch_vec2_tamed(PerchVec2 vector, float most) {
    if (fabsf(vector.x) <= most && fabsf(vector.y) <= most) {
        return (PerchVec2){vector.x + 0.0f, vector.y + 0.0f};
    }
    return (PerchVec2){vector.x == vector.x ? perch_clamp(vector.x, -most, most) + 0.0f : 0,
                       vector.y == vector.y ? perch_clamp(vector.y, -most, most) + 0.0f : 0};
}

// Its details; NULL for a handle that names nothing.
static inline const PerchEntityData *perch_details_of(const PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    return index < 0 ? NULL : &world->details[index];
}

static inline PerchEntityData *perch_details_to_change(PerchWorld *world, PerchEntity entity) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return NULL;
    }
    perch_world_touch(world, index);
    return &world->details[index];
}

// Call it after changing a box.
static inline void perch_world_follow(PerchWorld *world, int index) {
    if (world->carriers.bucket_count && world->listed &&
        perch_mover_carries(&world->movers[index])) {
        perch_spatial_follow(&world->carriers, world->movers, index);
    }
    if (world->loads.bucket_count && perch_mover_yields(&world->movers[index])) {
        perch_spatial_follow(&world->loads, world->movers, index);
    }
}

// Call it when the state has been replaced, as from a snapshot.
void perch_world_forget(PerchWorld *world);
void perch_world_touch_all(PerchWorld *world);
// Frees an entity's slot at once.
void perch_world_vacate(PerchWorld *world, int index);

// lasting.c: makes the changes that the game's table has for this level, in a world just reset.
void perch_world_apply_changes(PerchWorld *world);

// changed_cells.c
bool perch_world_is_patched(const PerchWorld *world, PerchAabb area);

// Whether a changed cell may affect collision in an area.
static inline bool perch_world_is_edited(const PerchWorld *world, PerchAabb area) {
    return world->head->edit_count && perch_aabbs_overlap(world->head->edited, area) &&
           perch_world_is_patched(world, area);
}

// gather.c: the pieces near a body.

// Brings `carriers` and `loads` up to date. perch_world_gather goes by the first.
void perch_world_list_carriers(PerchWorld *world);
// Fills `pieces` with those of the `surfaces` whose boxes overlap an area, and perhaps a few more,
// leaving out the entity `self`. Returns their count, which is PERCH_MOST_PIECES if there are more.
int perch_world_gather(PerchWorld *world, PerchAabb area, unsigned surfaces, int self);

// physics/narrow_phase.c
void perch_world_find_overlaps(PerchWorld *world);

// sprites.c: copies a sprite without its padding, which could hold anything.
void perch_sprite_keep(PerchSprite *kept, const PerchSprite *sprite);
// The clips that an entity's sprite has.
PerchClips perch_world_clips(const PerchWorld *world, const PerchEntityData *details);
// How many of its frames a clip has been through, without wrapping; and the same for the present
// one.
int perch_clip_progress(const PerchClip *clip, double elapsed_ms);
int perch_world_clip_progress(const PerchWorld *world, const PerchEntityData *details,
                              const PerchClip *clip);
