// What the objects of a map can be. Each kind is a Behaviour in kinds/, and a row of EACH_KIND.
#ifndef BURROW_KINDS_H
#define BURROW_KINDS_H

#include "tuning.h"

#define EACH_KIND(ROW) \
    ROW(PLAYER)        \
    ROW(WALKER)        \
    ROW(FLYER)         \
    ROW(HOPPER)        \
    ROW(GEM)           \
    ROW(FRUIT)         \
    ROW(PLATFORM)      \
    ROW(SPRING)        \
    ROW(CHECKPOINT)    \
    ROW(SIGN)          \
    ROW(EXIT)          \
    ROW(WIN)           \
    ROW(KEY)           \
    ROW(DOOR)          \
    ROW(SWITCH)        \
    ROW(ZONE)          \
    ROW(POWER)         \
    ROW(CRUMBLE)       \
    ROW(CRATE)         \
    ROW(TURRET)        \
    ROW(BLOCK)         \
    ROW(SAW)

#define KIND_NUMBER(name) KIND_##name,
typedef enum Kind { KIND_SCENERY, EACH_KIND(KIND_NUMBER) KIND_COUNT } Kind;

// What the shared rules do with a kind. These are bits.
enum {
    FALLS = 1,
    IS_ENEMY = 2,
    IS_ITEM = 4, // `survey` asks whether it can be reached.
    IS_GOAL = 8,
    IS_SOLID = 16,
    IS_HAZARD = 32,
    IS_TINTED = 64,    // In the colour of its signal.
    CAN_SEND = 128,    // Its own rules say when.
    WEIGHS = 256,      // It presses plates, and no door closes on it.
    WAITS = 512,       // While its needs are unmet it stands still, where others are absent.
    LOCKS = 1024,      // It is there and moves all the same.
    FIRES = 2048,      // Even with no `aim`.
    IS_COMMON = 4096,  // Scenery is called so too, and a tile of that name is of this kind only if
                       // it is wired.
    COMES_BACK = 8192, // Home, when it has fallen out of the world or is crushed.
};

// How built-in art covers a rectangle.
typedef enum Cover { COVER_STRETCH, COVER_REPEAT, COVER_PLANK, COVER_NONE } Cover;

// The hero's move, as it was before any touch changed its speed.
typedef struct Touch {
    PerchEntity player;
    float feet_before;
    bool falling;
    bool began;
} Touch;

struct Plan;
struct Actor;

// All but `name` may be left out.
typedef struct Behaviour {
    const char *name, *other_name;
    const char *properties; // Its own and the tunable values that it reads, with commas between.
    const char *speed, *range, *seconds; // The tunable values that these properties override.
    unsigned traits;

    int image;
    PerchVec2 box, frame; // The hit box of a point object, and the size of a frame.
    Cover cover;
    const char *clip;        // The first; "idle" if NULL.
    const char *absent_clip; // If its art has this one, that shows while it is absent.
    int depth;

    // Reads and checks its properties, once for the level.
    void (*prepare)(PerchContext *context, PerchEntity entity, struct Plan *plan);
    // At the start of each try.
    void (*set_up)(PerchContext *context, PerchEntity entity);
    // Once all are set up, to send what holds from the start. Only for a kind with `act`.
    void (*settle)(PerchContext *context, PerchEntity entity);
    // In each tick, before the world moves.
    void (*act)(const struct Actor *actor);
    // The same, to set its speed, unless it is absent or on a path. It must ask for no other's
    // tuning.
    void (*roam)(const struct Actor *actor, const Tuning *tuning);
    // Whether it is in the world, given whether its needs are met.
    bool (*is_there)(PerchContext *context, PerchEntity entity, bool works);
    // In each tick in which the hero overlaps it.
    void (*touch)(PerchContext *context, PerchEntity entity, Touch touch);
    // Draws what is not in its sprite, over that.
    void (*draw)(PerchContext *context, PerchEntity entity);
} Behaviour;

#define KIND_DECLARATION(name) extern const Behaviour name##_BEHAVIOUR;
EACH_KIND(KIND_DECLARATION)

extern const Behaviour *const BEHAVIOURS[KIND_COUNT];

int kind_of(const PerchObject *object);
// A property that somebody has set to something, and not just a class's default; or NULL.
const PerchProperty *property_said(PerchProperties properties, const char *name);

static inline const Behaviour *behaviour_of(const PerchWorld *world, PerchEntity entity) {
    return BEHAVIOURS[perch_entity_kind(world, entity)];
}

static inline bool has_trait(const PerchWorld *world, PerchEntity entity, unsigned traits) {
    return behaviour_of(world, entity)->traits & traits;
}

#endif
