#include "world/physics/spatial_hash.h"

#include "world/physics/radix_sort.h"

#include <limits.h>
#include <string.h>

// Each find walks the same buckets again, so after this many the list is the shorter way.
enum { MOST_FINDS = 16, MOST_CELLS = 64 };

static int buckets_for(int count) {
    return 2 << perch_bits_for((uint64_t)count);
}

size_t perch_spatial_room(int capacity) {
    return 3 * (size_t)capacity + (size_t)buckets_for(capacity) + 1;
}

PerchSpatialHash perch_spatial_in(int *room, int capacity) {
    size_t size = (size_t)capacity;
    return (PerchSpatialHash){room, .links = room + size, .homes = room + 2 * size,
                              .firsts = room + 3 * size};
}

static inline int bucket_at(const PerchSpatialHash *hash, uint64_t column, uint64_t row) {
    return (int)((column + (row * UINT64_C(0x9e3779b97f4a7c15) >> 40)) &
                 (uint64_t)(hash->bucket_count - 1));
}

static inline int home_of(const PerchSpatialHash *hash, PerchAabb box) {
    return (box.right - box.left) >> hash->x_shift || (box.bottom - box.top) >> hash->y_shift
               ? hash->bucket_count
               : bucket_at(hash, perch_fixed_stretch(box.left, hash->x_shift),
                           perch_fixed_stretch(box.top, hash->y_shift));
}

static inline void settle(PerchSpatialHash *hash, int index, int home) {
    hash->homes[index] = home;
    hash->links[index] = hash->firsts[home];
    hash->firsts[home] = index;
}

// Cells are at least twice the usual size of a member, and large beside a stride.
void perch_spatial_make_grid(PerchSpatialHash *hash, const PerchMover *movers) {
    const PerchFixed least = 63 * (PerchFixed)PERCH_FIXED_ONE;
    const PerchFixed most = 1024 * (PerchFixed)PERCH_FIXED_ONE;
    PerchFixed widths = 0;
    PerchFixed heights = 0;
    for (int i = 0; i < hash->count; i++) {
        PerchAabb box = movers[hash->members[i]].box;
        widths += perch_fixed_min(box.right - box.left, most);
        heights += perch_fixed_min(box.bottom - box.top, most);
    }
    hash->x_shift = perch_bits_for((uint64_t)perch_fixed_max(2 * widths / hash->count, least));
    hash->y_shift = perch_bits_for((uint64_t)perch_fixed_max(2 * heights / hash->count, least));
    hash->bucket_count = buckets_for(hash->count);
    memset(hash->firsts, -1, ((size_t)hash->bucket_count + 1) * sizeof *hash->firsts);
    for (int i = 0; i < hash->count; i++) {
        settle(hash, hash->members[i], home_of(hash, movers[hash->members[i]].box));
    }
}

void perch_spatial_follow(PerchSpatialHash *hash, const PerchMover *movers, int index) {
    int home = home_of(hash, movers[index].box);
    if (home != hash->homes[index]) {
        int *link = &hash->firsts[hash->homes[index]];
        while (*link != index) {
            link = &hash->links[*link];
        }
        *link = hash->links[index];
        settle(hash, index, home);
    }
}

static inline int lowest_in(const PerchSpatialHash *hash, const PerchMover *movers,
                            const PerchSpatialQuery *query, int bucket, int lowest) {
    for (int index = hash->firsts[bucket]; index >= 0; index = hash->links[index]) {
        if (index >= query->from && index < lowest &&
            perch_aabbs_overlap(movers[index].box, query->area)) {
            lowest = index;
        }
    }
    return lowest;
}

int perch_spatial_next_in_grid(const PerchSpatialHash *hash, const PerchMover *movers,
                               PerchSpatialQuery *query) {
    uint64_t left = perch_fixed_stretch(query->area.left, hash->x_shift) - 1;
    uint64_t top = perch_fixed_stretch(query->area.top, hash->y_shift) - 1;
    uint64_t right = perch_fixed_stretch(query->area.right, hash->x_shift);
    uint64_t bottom = perch_fixed_stretch(query->area.bottom, hash->y_shift);
    if (query->found == MOST_FINDS || (right - left) + (bottom - top) > MOST_CELLS) {
        return perch_spatial_next_in_list(hash, movers, query);
    }
    int lowest = lowest_in(hash, movers, query, hash->bucket_count, INT_MAX);
    for (uint64_t row = top; row <= bottom; row++) {
        for (uint64_t column = left; column <= right; column++) {
            lowest = lowest_in(hash, movers, query, bucket_at(hash, column, row), lowest);
        }
    }
    if (lowest == INT_MAX) {
        return -1;
    }
    query->from = lowest + 1;
    query->found++;
    return lowest;
}
