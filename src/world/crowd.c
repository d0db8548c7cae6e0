#include "world/crowd.h"

#include "world/radix.h"

#include <limits.h>
#include <string.h>

// Each find walks the same buckets again, so after this many the list is the shorter way.
enum { MOST_FINDS = 16, MOST_CELLS = 64 };

static int buckets_for(int count) {
    return 2 << perch_bits_for((uint64_t)count);
}

size_t perch_crowd_room(int capacity) {
    return 3 * (size_t)capacity + (size_t)buckets_for(capacity) + 1;
}

PerchCrowd perch_crowd_in(int *room, int capacity) {
    size_t size = (size_t)capacity;
    return (PerchCrowd){room, .links = room + size, .homes = room + 2 * size,
                        .firsts = room + 3 * size};
}

static inline int bucket_at(const PerchCrowd *crowd, uint64_t column, uint64_t row) {
    return (int)((column + (row * UINT64_C(0x9e3779b97f4a7c15) >> 40)) &
                 (uint64_t)(crowd->bucket_count - 1));
}

static inline int home_of(const PerchCrowd *crowd, PerchSlab box) {
    return (box.right - box.left) >> crowd->x_shift || (box.bottom - box.top) >> crowd->y_shift
               ? crowd->bucket_count
               : bucket_at(crowd, perch_fixed_stretch(box.left, crowd->x_shift),
                           perch_fixed_stretch(box.top, crowd->y_shift));
}

static inline void settle(PerchCrowd *crowd, int index, int home) {
    crowd->homes[index] = home;
    crowd->links[index] = crowd->firsts[home];
    crowd->firsts[home] = index;
}

// Cells are at least twice the usual size of a member, and large beside a stride.
void perch_crowd_make_grid(PerchCrowd *crowd, const PerchMover *movers) {
    const PerchFixed least = 63 * (PerchFixed)PERCH_FIXED_ONE;
    const PerchFixed most = 1024 * (PerchFixed)PERCH_FIXED_ONE;
    PerchFixed widths = 0;
    PerchFixed heights = 0;
    for (int i = 0; i < crowd->count; i++) {
        PerchSlab box = movers[crowd->members[i]].box;
        widths += perch_fixed_min(box.right - box.left, most);
        heights += perch_fixed_min(box.bottom - box.top, most);
    }
    crowd->x_shift = perch_bits_for((uint64_t)perch_fixed_max(2 * widths / crowd->count, least));
    crowd->y_shift = perch_bits_for((uint64_t)perch_fixed_max(2 * heights / crowd->count, least));
    crowd->bucket_count = buckets_for(crowd->count);
    memset(crowd->firsts, -1, ((size_t)crowd->bucket_count + 1) * sizeof *crowd->firsts);
    for (int i = 0; i < crowd->count; i++) {
        settle(crowd, crowd->members[i], home_of(crowd, movers[crowd->members[i]].box));
    }
}

void perch_crowd_follow(PerchCrowd *crowd, const PerchMover *movers, int index) {
    int home = home_of(crowd, movers[index].box);
    if (home != crowd->homes[index]) {
        int *link = &crowd->firsts[crowd->homes[index]];
        while (*link != index) {
            link = &crowd->links[*link];
        }
        *link = crowd->links[index];
        settle(crowd, index, home);
    }
}

static inline int lowest_in(const PerchCrowd *crowd, const PerchMover *movers,
                            const PerchScan *scan, int bucket, int lowest) {
    for (int index = crowd->firsts[bucket]; index >= 0; index = crowd->links[index]) {
        if (index >= scan->from && index < lowest &&
            perch_slabs_overlap(movers[index].box, scan->area)) {
            lowest = index;
        }
    }
    return lowest;
}

int perch_crowd_next_in_grid(const PerchCrowd *crowd, const PerchMover *movers, PerchScan *scan) {
    uint64_t left = perch_fixed_stretch(scan->area.left, crowd->x_shift) - 1;
    uint64_t top = perch_fixed_stretch(scan->area.top, crowd->y_shift) - 1;
    uint64_t right = perch_fixed_stretch(scan->area.right, crowd->x_shift);
    uint64_t bottom = perch_fixed_stretch(scan->area.bottom, crowd->y_shift);
    if (scan->found == MOST_FINDS || (right - left) + (bottom - top) > MOST_CELLS) {
        return perch_crowd_next_in_list(crowd, movers, scan);
    }
    int lowest = lowest_in(crowd, movers, scan, crowd->bucket_count, INT_MAX);
    for (uint64_t row = top; row <= bottom; row++) {
        for (uint64_t column = left; column <= right; column++) {
            lowest = lowest_in(crowd, movers, scan, bucket_at(crowd, column, row), lowest);
        }
    }
    if (lowest == INT_MAX) {
        return -1;
    }
    scan->from = lowest + 1;
    scan->found++;
    return lowest;
}
