// Entities at rest, which no tick looks at. One is awake while it has a body or a mask,
// and else from a change to its collider or place until the next move.
//
// Resting colliders are filed under the stripes of the world that they touch, upright and level. A
// stripe is a set of entities, and stripes repeat so that they cover any map. An area is searched
// by joining its stripes, 64 entities at a time.
#include "world/world.h"

enum { STRIPE_BITS = PERCH_FIXED_BITS + 6 };

// The stripes that a stretch of one axis touches.
typedef struct Stripes {
    uint64_t *sets;
    size_t words; // In each.
    uint64_t first, last;
} Stripes;

static Stripes stripes_of(const PerchWorld *world, bool level, PerchFixed from, PerchFixed to) {
    size_t words = perch_bits_words((size_t)world->def->capacity);
    uint64_t first = perch_fixed_stretch(from, STRIPE_BITS);
    uint64_t more = perch_fixed_stretch(to, STRIPE_BITS) - first;
    return (Stripes){world->stripes + level * PERCH_STRIPES * words, words, first,
                     first + (more < PERCH_STRIPES ? more : PERCH_STRIPES - 1)};
}

static uint64_t *set_of(Stripes stripes, uint64_t stripe) {
    return stripes.sets + stripe % PERCH_STRIPES * stripes.words;
}

static void set_resting(PerchWorld *world, int index, bool rests) {
    PerchAabb box = world->movers[index].box;
    perch_bits_put(world->awake, (size_t)index, !rests);
    world->head->awake_count += rests ? -1 : 1;
    for (int level = 0; level < 2 && world->movers[index].flags & PERCH_COLLIDES; level++) {
        Stripes stripes = level ? stripes_of(world, true, box.top, box.bottom)
                                : stripes_of(world, false, box.left, box.right);
        for (uint64_t stripe = stripes.first; stripe <= stripes.last; stripe++) {
            perch_bits_put(set_of(stripes, stripe), (size_t)index, rests);
        }
    }
}

void perch_world_rouse(PerchWorld *world, int index) {
    set_resting(world, index, false);
    perch_world_touch(world, index);
    world->head->noted |= PERCH_NOTED_UNSETTLED;
}

void perch_world_settle(PerchWorld *world) {
    PERCH_EACH_AWAKE(i, world) {
        PerchMover *mover = &world->movers[i];
        if (mover->flags & PERCH_IS_DISPLACED) {
            world->physics[i].settled = (PerchAabb){0};
        }
        perch_mover_mark(mover, PERCH_IS_FRESH | PERCH_IS_DISPLACED, false);
        if (!(mover->flags & (PERCH_HAS_BODY | PERCH_SEEKS | PERCH_IS_LEAVING))) {
            set_resting(world, i, true);
        }
    }
    world->head->noted &= ~(unsigned)PERCH_NOTED_UNSETTLED;
}

const uint64_t *perch_world_nearby(const PerchWorld *world, PerchAabb area) {
    Stripes columns = stripes_of(world, false, area.left, area.right);
    Stripes rows = stripes_of(world, true, area.top, area.bottom);
    for (size_t word = 0, end = perch_bits_words((size_t)world->head->end); word < end; word++) {
        uint64_t across = 0;
        uint64_t down = 0;
        for (uint64_t stripe = rows.first; stripe <= rows.last; stripe++) {
            down |= set_of(rows, stripe)[word];
        }
        for (uint64_t stripe = columns.first; down && stripe <= columns.last; stripe++) {
            across |= set_of(columns, stripe)[word];
        }
        world->nearby[word] = world->awake[word] | (across & down);
    }
    return world->nearby;
}
