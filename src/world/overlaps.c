// Finding which colliders overlap. The world is cut into level bands; one radix sort puts every
// collider into its bands, by its left edge, and a sweep along each band finds the neighbours.
#include "base/sort.h"
#include "world/shapes.h"
#include "world/world.h"

#include <string.h>

enum { INDEX_BITS = 20, INDEX_MASK = (1 << INDEX_BITS) - 1, BAND_BITS = 10, X_BITS = 20 };
enum { FEW_SEEKERS = 8, BEGAN = 1, ENDED = 2 };

// Sorts by `bits` bits from `low` on, keeping the order of equals. Returns the one of the two
// arrays that holds the result.
static uint64_t *radix_sort(uint64_t *keys, uint64_t *spare, size_t count, int low, int bits) {
    enum { DIGIT = 10, VALUES = 1 << DIGIT };
    if (count < 64) {
        perch_sort_keys(keys, count);
        return keys;
    }
    for (int shift = low; shift < low + bits; shift += DIGIT) {
        uint32_t starts[VALUES] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[keys[i] >> shift & (VALUES - 1)]++;
        }
        if (starts[keys[0] >> shift & (VALUES - 1)] == count) {
            continue;
        }
        for (uint32_t value = 0, sum = 0; value < VALUES; value++) {
            sum += starts[value];
            starts[value] = sum - starts[value];
        }
        for (size_t i = 0; i < count; i++) {
            spare[starts[keys[i] >> shift & (VALUES - 1)]++] = keys[i];
        }
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    return keys;
}

static bool is_fast(const PerchMover *mover) {
    PerchSlab box = mover->box;
    return perch_fixed_size(box.left - mover->before_x) > box.right - box.left ||
           perch_fixed_size(box.top - mover->before_y) > box.bottom - box.top;
}

static bool overlap_at(PerchFigure a, PerchFigure b) {
    return a.round || b.round ? perch_figures_meet(a, b, 0, 0) : perch_slabs_overlap(a.box, b.box);
}

// The exact test, for two whose spans overlap. `a` is the lower index.
static void consider(PerchWorld *world, int a, int b) {
    const PerchCollider *first = &world->rigs[a].collider;
    const PerchCollider *second = &world->rigs[b].collider;
    const PerchMover *one = &world->movers[a];
    const PerchMover *other = &world->movers[b];
    if (!((first->mask & second->layers) | (second->mask & first->layers))) {
        return;
    }
    PerchFigure from = {perch_mover_before(world, one), first->round};
    PerchFigure other_from = {perch_mover_before(world, other), second->round};
    bool before = !((one->flags | other->flags) & PERCH_IS_FRESH) && overlap_at(from, other_from);
    bool now = overlap_at((PerchFigure){one->box, from.round},
                          (PerchFigure){other->box, other_from.round});
    bool passed =
        !now && !before && (is_fast(one) || is_fast(other)) &&
        perch_figures_meet(from, other_from,
                           one->box.left - one->before_x - (other->box.left - other->before_x),
                           one->box.top - one->before_y - (other->box.top - other->before_y));
    bool ended = !now && (first->trigger || second->trigger) && (before || passed);
    if (!now && !passed && !ended) {
        return;
    }
    if ((size_t)world->overlap_count == world->key_room) {
        world->lacked |= PERCH_LACKED_OVERLAPS;
        return;
    }
    world->overlaps[world->overlap_count++] = ((uint64_t)a << INDEX_BITS | (uint64_t)b) << 2 |
                                              (before ? 0u : BEGAN) | (ended ? ENDED : 0u);
}

static inline void pair_up(PerchWorld *world, int a, int b) {
    consider(world, perch_int_min(a, b), perch_int_max(a, b));
}

// What one look over the colliders finds. Their indices are in `spare_keys`.
typedef struct Crowd {
    int count, seekers;
    PerchFixed left, right;
    PerchFixed heights; // Added up.
} Crowd;

static Crowd survey(PerchWorld *world) {
    Crowd crowd = {.left = INT64_MAX, .right = INT64_MIN};
    for (int i = 0; i < world->head->end; i++) {
        const PerchMover *mover = &world->movers[i];
        if (perch_mover_is(mover, PERCH_IS_IN_PLAY | PERCH_COLLIDES)) {
            PerchSlab span = perch_slab_swept(mover->box, mover->before_x - mover->box.left,
                                              mover->before_y - mover->box.top);
            world->spans[i] = span;
            world->spare_keys[crowd.count++] = (uint64_t)i;
            crowd.seekers += (mover->flags & PERCH_SEEKS) != 0;
            crowd.left = perch_fixed_min(crowd.left, span.left);
            crowd.right = perch_fixed_max(crowd.right, span.right);
            crowd.heights +=
                perch_fixed_min(span.bottom - span.top, 512 * (PerchFixed)PERCH_FIXED_ONE);
        }
    }
    return crowd;
}

// Where few look for others, as the player alone does in a platformer, sorting would not pay.
static void pair_seekers(PerchWorld *world, Crowd crowd) {
    const uint64_t *all = world->spare_keys;
    for (int i = 0; i < crowd.count; i++) {
        if (!(world->movers[all[i]].flags & PERCH_SEEKS)) {
            continue;
        }
        PerchSlab span = world->spans[all[i]];
        for (int j = 0; j < crowd.count; j++) {
            if (perch_slabs_overlap(span, world->spans[all[j]]) &&
                (j > i || !(world->movers[all[j]].flags & PERCH_SEEKS))) {
                pair_up(world, (int)all[i], (int)all[j]);
            }
        }
    }
}

typedef struct Bands {
    PerchFixed left;
    int x_shift, y_shift;
} Bands;

// Bands repeat, so that they cover any height. Those that share a number are only more to sweep.
static inline uint64_t band_at(Bands bands, PerchFixed y) {
    return (uint64_t)(y + (INT64_C(1) << 60)) >> bands.y_shift;
}

static inline uint64_t key_at(Bands bands, uint64_t band, PerchFixed x) {
    return ((band & ((1 << BAND_BITS) - 1)) << X_BITS | (uint64_t)(x - bands.left) >> bands.x_shift)
           << INDEX_BITS;
}

static inline bool is_tall(Bands bands, PerchSlab span) {
    return band_at(bands, span.bottom - 1) - band_at(bands, span.top) >= PERCH_MOST_BANDS;
}

// One that is too tall for the bands is held against all others.
static void pair_tall(PerchWorld *world, Crowd crowd, Bands bands, int tall) {
    for (int i = 0; i < crowd.count; i++) {
        int other = (int)world->spare_keys[i];
        if (perch_slabs_overlap(world->spans[tall], world->spans[other]) &&
            (other > tall || !is_tall(bands, world->spans[other]))) {
            pair_up(world, tall, other);
        }
    }
}

static size_t fill_bands(PerchWorld *world, Crowd crowd, Bands bands) {
    size_t count = 0;
    for (int i = 0; i < crowd.count; i++) {
        uint64_t index = world->spare_keys[i];
        PerchSlab span = world->spans[index];
        uint64_t first = band_at(bands, span.top);
        uint64_t more = band_at(bands, span.bottom - 1) - first;
        if (more >= PERCH_MOST_BANDS) {
            pair_tall(world, crowd, bands, (int)index);
            continue;
        }
        // The second is written whether it counts or not, which saves a branch that is hard to
        // guess.
        for (uint64_t band = 0; band <= more || band < 2; band++) {
            world->keys[count + band] = key_at(bands, first + band, span.left) | index;
        }
        count += more + 1;
    }
    return count;
}

static void pair_in_bands(PerchWorld *world, Crowd crowd) {
    Bands bands = {crowd.left, PERCH_FIXED_BITS, PERCH_FIXED_BITS};
    while ((crowd.right - crowd.left) >> bands.x_shift >= 1 << X_BITS) {
        bands.x_shift++;
    }
    while (INT64_C(1) << bands.y_shift < crowd.heights / crowd.count * 3) {
        bands.y_shift++;
    }
    size_t count = fill_bands(world, crowd, bands);
    const uint64_t *keys =
        radix_sort(world->keys, world->spare_keys, count, INDEX_BITS, X_BITS + BAND_BITS);
    for (size_t i = 0; i < count; i++) {
        int index = (int)(keys[i] & INDEX_MASK);
        PerchSlab span = world->spans[index];
        uint64_t band = keys[i] >> (INDEX_BITS + X_BITS);
        uint64_t last = key_at(bands, band, span.right) | INDEX_MASK;
        for (size_t j = i + 1; j < count && keys[j] <= last; j++) {
            PerchSlab other = world->spans[keys[j] & INDEX_MASK];
            // Two that share several bands count in the one where their overlap begins.
            uint64_t begins = band_at(bands, perch_fixed_max(span.top, other.top));
            if (perch_slabs_overlap(span, other) && (begins & ((1 << BAND_BITS) - 1)) == band) {
                pair_up(world, index, (int)(keys[j] & INDEX_MASK));
            }
        }
    }
}

void perch_world_find_overlaps(PerchWorld *world) {
    Crowd crowd = survey(world);
    world->overlap_count = 0;
    if (crowd.seekers <= FEW_SEEKERS) {
        pair_seekers(world, crowd);
    } else {
        pair_in_bands(world, crowd);
    }
    size_t count = (size_t)world->overlap_count;
    const uint64_t *sorted = radix_sort(world->overlaps, world->keys, count, 2, 2 * INDEX_BITS);
    memmove(world->overlaps, sorted, count * sizeof *sorted);
    for (int i = 0; i < world->head->end; i++) {
        world->movers[i].flags &= (uint16_t)~PERCH_IS_FRESH;
    }
}

int perch_overlap_count(const PerchWorld *world) {
    return world->overlap_count;
}

PerchOverlap perch_overlap(const PerchWorld *world, int index) {
    if (index < 0 || index >= world->overlap_count) {
        return (PerchOverlap){0};
    }
    uint64_t pair = world->overlaps[index];
    return (PerchOverlap){perch_handle_of(world, (int)(pair >> (2 + INDEX_BITS))),
                          perch_handle_of(world, (int)(pair >> 2 & INDEX_MASK)), pair & BEGAN,
                          pair & ENDED};
}
