// The world is cut into level bands. One radix sort puts every collider into its bands, by its left
// edge, and a sweep along each band finds the neighbours from the keys alone.
#include "world/physics/broad_phase.h"

#include "base/hints.h"

enum { FEW_SEEKERS = 8, MOST_BANDS = 4, MOST_BAND_BITS = 10, MOST_X_BITS = 20 };

// From its low bits up, a key holds an entity's index, whether it began in a band above, how many
// slices it reaches to the right, the slice of its left edge, and its band.
enum { CONTINUES = 1 << PERCH_INDEX_BITS, REACH_SHIFT = PERCH_INDEX_BITS + 1, PLACE_SHIFT = 33 };
enum { FARTHEST_REACH = (1 << (PLACE_SHIFT - REACH_SHIFT)) - 1 };

static inline bool is_present(const PerchMover *mover) {
    return perch_mover_is(mover, PERCH_IS_IN_PLAY | PERCH_COLLIDES);
}

// All that it covered in the last move, and where it may have left a trigger before that.
static inline PerchAabb span_of(const PerchWorld *world, int index) {
    const PerchMover *mover = &world->movers[index];
    PerchAabb span = perch_aabb_swept(mover->box, mover->before_x - mover->box.left,
                                      mover->before_y - mover->box.top);
    return mover->flags & PERCH_IS_DISPLACED && world->head->noted & PERCH_NOTED_TRIGGER
               ? perch_aabb_join(span, world->physics[index].settled)
               : span;
}

static inline void pair_up(PerchWorld *world, int a, int b) {
    perch_world_consider(world, perch_int_min(a, b), perch_int_max(a, b));
}

// A quick test that settles most: all that it has covered is to one side of the span.
static inline bool is_clear_of(const PerchMover *mover, PerchAabb span) {
    PerchAabb box = perch_aabb_swept(mover->box, mover->before_x - mover->box.left, 0);
    return !perch_aabbs_share_columns(box, span) && !(mover->flags & PERCH_IS_DISPLACED);
}

// Where few look for others, as the hero alone does in a platformer, or where most others are at
// rest, sorting would not pay. False, with nothing done, if it would.
static bool pair_seekers(PerchWorld *world) {
    int end = world->head->end;
    int most = FEW_SEEKERS * end / (world->head->awake_count + end / 16 + 1) + 1;
    int count = 0;
    PERCH_EACH_AWAKE(i, world) {
        world->keys[count] = (uint64_t)i;
        count += perch_mover_is(&world->movers[i], PERCH_IS_IN_PLAY | PERCH_COLLIDES | PERCH_SEEKS);
        if (count > most) {
            return false;
        }
    }
    while (count--) {
        int seeker = (int)world->keys[count];
        PerchAabb span = span_of(world, seeker);
        PERCH_EACH_BIT(i, perch_world_nearby(world, span), end) {
            if (!is_clear_of(&world->movers[i], span) && is_present(&world->movers[i]) &&
                perch_aabbs_overlap(span, span_of(world, i)) &&
                (i > seeker || !(world->movers[i].flags & PERCH_SEEKS))) {
                pair_up(world, seeker, i);
            }
        }
    }
    return true;
}

typedef struct Bands {
    PerchFixed left;
    uint64_t last_slice;
    int x_shift, y_shift, x_bits, band_bits;
} Bands;

// Fits the bands to a sample of the colliders. Any fit gives the same pairs; a poor one is slower.
static Bands fit_bands(const PerchWorld *world) {
    enum { SAMPLE = 256 };
    const PerchFixed largest = 512 * (PerchFixed)PERCH_FIXED_ONE;
    PerchAabb all = {0};
    PerchFixed widths = 0;
    PerchFixed heights = 0;
    int count = 0;
    for (int i = 0, end = world->head->end; i < end; i++) {
        if (is_present(&world->movers[i])) {
            PerchAabb span = span_of(world, i);
            all = count++ ? perch_aabb_join(all, span) : span;
            widths += perch_fixed_min(span.right - span.left, largest);
            heights += perch_fixed_min(span.bottom - span.top, largest);
            i += end / SAMPLE;
        }
    }
    count = perch_int_max(count, 1);
    Bands bands = {all.left, .x_shift = perch_bits_for((uint64_t)(widths / count / 4)),
                   .y_shift = perch_bits_for((uint64_t)(heights / count * 3))};
    int width_bits = perch_bits_for((uint64_t)(all.right - all.left));
    int height_bits = perch_bits_for((uint64_t)(all.bottom - all.top));
    bands.x_shift = perch_int_max(bands.x_shift, width_bits - MOST_X_BITS);
    bands.x_bits = perch_int_max(width_bits - bands.x_shift, 0);
    // At least twice MOST_BANDS of them, so that two that overlap never share a number by chance.
    bands.band_bits = perch_int_min(perch_int_max(height_bits - bands.y_shift, 3), MOST_BAND_BITS);
    bands.last_slice = (UINT64_C(1) << bands.x_bits) - 1;
    return bands;
}

// The numbers of bands repeat, so that they cover any height.
static inline uint64_t band_at(const Bands *bands, PerchFixed y) {
    return perch_fixed_stretch(y, bands->y_shift);
}

// What lies beyond the slices counts as in the first or the last.
static inline uint64_t slice_at(const Bands *bands, PerchFixed x) {
    uint64_t slice = (uint64_t)perch_fixed_max(x - bands->left, 0) >> bands->x_shift;
    return slice < bands->last_slice ? slice : bands->last_slice;
}

static inline bool is_outsize(const Bands *bands, PerchAabb span) {
    return band_at(bands, span.bottom - 1) - band_at(bands, span.top) >= MOST_BANDS ||
           slice_at(bands, span.right - 1) - slice_at(bands, span.left) > FARTHEST_REACH;
}

// One that is too large for the bands is held against all others.
static void pair_outsize(PerchWorld *world, Bands bands, int index) {
    PerchAabb span = span_of(world, index);
    for (int i = 0; i < world->head->end; i++) {
        if (is_present(&world->movers[i]) && perch_aabbs_overlap(span, span_of(world, i)) &&
            (i > index || !is_outsize(&bands, span_of(world, i)))) {
            pair_up(world, index, i);
        }
    }
}

static size_t fill_bands(PerchWorld *world, Bands bands) {
    uint64_t *keys = world->keys;
    const uint64_t next_band = UINT64_C(1) << (PLACE_SHIFT + bands.x_bits);
    const uint64_t used = (next_band << bands.band_bits) - 1;
    size_t count = 0;
    for (int i = 0, end = world->head->end; i < end; i++) {
        if (!is_present(&world->movers[i])) {
            continue;
        }
        PerchAabb span = span_of(world, i);
        if (is_outsize(&bands, span)) {
            pair_outsize(world, bands, i);
            continue;
        }
        uint64_t first = band_at(&bands, span.top);
        uint64_t more = band_at(&bands, span.bottom - 1) - first;
        uint64_t slice = slice_at(&bands, span.left);
        uint64_t key = first * next_band | slice << PLACE_SHIFT |
                       (slice_at(&bands, span.right - 1) - slice) << REACH_SHIFT | (uint64_t)i;
        // The second is written whether it counts or not, to save a branch that is hard to guess.
        keys[count] = key & used;
        keys[count + 1] = ((key + next_band) & used) | CONTINUES;
        for (uint64_t band = 2; band <= more; band++) {
            keys[count + band] = ((key + band * next_band) & used) | CONTINUES;
        }
        count += more + 1;
    }
    return count;
}

// The band and slice of its right edge.
static inline uint64_t last_place(uint64_t key) {
    return (key >> PLACE_SHIFT) + (key >> REACH_SHIFT & FARTHEST_REACH);
}

// `spare` takes the places of those that have a neighbour, found without a branch.
static void sweep_bands(PerchWorld *world, const uint64_t *keys, uint64_t *spare, size_t count) {
    size_t crowded = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        spare[crowded] = i;
        crowded += keys[i + 1] >> PLACE_SHIFT <= last_place(keys[i]);
    }
    for (size_t turn = 0; turn < crowded; turn++) {
        for (size_t i = 0; i < 2 && turn + PERCH_PREFETCH_STEPS < crowded; i++) {
            uint64_t soon = keys[spare[turn + PERCH_PREFETCH_STEPS] + i] & PERCH_INDEX_MASK;
            PERCH_PREFETCH(&world->movers[soon].box);
            PERCH_PREFETCH(&world->movers[soon].flags);
            PERCH_PREFETCH(&world->physics[soon].collider.layers);
        }
        uint64_t key = keys[spare[turn]];
        int index = (int)(key & PERCH_INDEX_MASK);
        for (size_t i = (size_t)spare[turn] + 1;
             i < count && keys[i] >> PLACE_SHIFT <= last_place(key); i++) {
            int other = (int)(keys[i] & PERCH_INDEX_MASK);
            // Two that share several bands count in the first of them.
            if (!(key & keys[i] & CONTINUES) &&
                perch_aabbs_overlap(span_of(world, index), span_of(world, other))) {
                pair_up(world, index, other);
            }
        }
    }
}

void perch_broad_phase(PerchWorld *world) {
    if (pair_seekers(world)) {
        return;
    }
    Bands bands = fit_bands(world);
    size_t count = fill_bands(world, bands);
    uint64_t *keys = perch_radix_sort(world->keys, world->spare_keys, count, PLACE_SHIFT,
                                      bands.x_bits + bands.band_bits);
    sweep_bands(world, keys, keys == world->keys ? world->spare_keys : world->keys, count);
}
