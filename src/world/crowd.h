// A set of entities, and the search for those of it in an area. During a move a large set also has
// a grid, so that solids do not each look at every body, nor bodies at every solid.
#ifndef PERCH_WORLD_CROWD_H
#define PERCH_WORLD_CROWD_H

#include "world/mover.h"

#include <stddef.h>

enum { PERCH_SMALL_CROWD = 24 }; // Up to this many are quicker to look through than a grid is.

typedef struct PerchCrowd {
    int *members; // Their indices, rising.
    int count;

    // Each is chained in the bucket of the cell that holds its top left corner. Those larger than a
    // cell share one more bucket, which every search goes through.
    int bucket_count; // A power of two, or 0 while there is no grid.
    int x_shift, y_shift;
    int *firsts;        // For each bucket: an index, or -1.
    int *links, *homes; // For each entity: the next in its bucket, and that bucket.
} PerchCrowd;

// Set `area` and leave the rest 0.
typedef struct PerchScan {
    PerchSlab area;
    int from;  // No index below this is found.
    int place; // Among the members, when they are gone through in turn.
    int found;
} PerchScan;

// How many ints a crowd needs in a world of this many entities, and pointing one at them.
size_t perch_crowd_room(int capacity);
PerchCrowd perch_crowd_in(int *room, int capacity);

// From now until `bucket_count` is zeroed, each member that moves must be followed.
void perch_crowd_make_grid(PerchCrowd *crowd, const PerchMover *movers);
void perch_crowd_follow(PerchCrowd *crowd, const PerchMover *movers, int index);
int perch_crowd_next_in_grid(const PerchCrowd *crowd, const PerchMover *movers, PerchScan *scan);

static inline int perch_crowd_next_in_list(const PerchCrowd *crowd, const PerchMover *movers,
                                           PerchScan *scan) {
    while (scan->place < crowd->count) {
        int index = crowd->members[scan->place++];
        PerchSlab box = movers[index].box;
        if (box.left < scan->area.right && perch_slabs_overlap(box, scan->area) &&
            index >= scan->from) {
            return index;
        }
    }
    return -1;
}

// The next member, by index, whose box overlaps the area now; or -1. Any may move between calls.
static inline int perch_crowd_next(const PerchCrowd *crowd, const PerchMover *movers,
                                   PerchScan *scan) {
    return crowd->bucket_count ? perch_crowd_next_in_grid(crowd, movers, scan)
                               : perch_crowd_next_in_list(crowd, movers, scan);
}

#endif
