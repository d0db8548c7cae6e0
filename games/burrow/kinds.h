// What the objects of a map can be.
#ifndef BURROW_KINDS_H
#define BURROW_KINDS_H

#include <perch/perch.h>

typedef enum Kind {
    KIND_SCENERY,
    KIND_PLAYER,
    KIND_WALKER,
    KIND_FLYER,
    KIND_HOPPER,
    KIND_GEM,
    KIND_FRUIT,
    KIND_PLATFORM,
    KIND_SPRING,
    KIND_CHECKPOINT,
    KIND_SIGN,
    KIND_EXIT,
    KIND_WIN,
    KIND_COUNT,
} Kind;

// What one of a kind is like, unless its object says otherwise.
typedef struct Nature {
    const char *name, *other_name;
    int image;
    PerchVec2 box;   // For a point object.
    PerchVec2 frame; // Of its image.
    bool falls;
    const char *speed, *range; // The tunable values that its properties of these names override.
} Nature;

extern const Nature NATURES[KIND_COUNT];
extern const char KIND_NAMES[]; // All of them, with commas between.

int kind_of(const PerchObject *object);

static inline bool is_enemy(Kind kind) {
    return kind == KIND_WALKER || kind == KIND_FLYER || kind == KIND_HOPPER;
}

#endif
