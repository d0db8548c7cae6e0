// A set of entities, and the search for those of it in an area. A large set also has
// a grid, so that solids do not each look at every body, nor bodies at every solid.
#pragma once

#include "world/physics/mover.h"

#include <stddef.h>

enum { PERCH_FEW_ENTITIES = 24 }; // Up to this many are quicker to look through than a grid is.

typedef struct PerchSpatialHash {
    int *members; // Their indices, rising.
    int count;

    // Each is chained in the bucket of the cell that holds its top left corner. Those larger than a
    // cell share one more bucket, which every search goes through.
    int bucket_count; // A power of two, or 0 while there is no grid.
    int x_shift, y_shift;
    int *firsts;        // For each bucket: an index, or -1.
    int *links, *homes; // For each entity: the next in its bucket, and that bucket.
} PerchSpatialHash;

// Set `area` and leave the rest 0.
typedef struct PerchSpatialQuery {
    PerchAabb area;
    int from;  // No index below this is found.
    int place; // Among the members, when they are gone through in turn.
    int found;
} PerchSpatialQuery;

// How many ints a hash needs in a world of this many entities, and pointing one at them.
size_t perch_spatial_room(int capacity);
PerchSpatialHash perch_spatial_in(int *room, int capacity);

// From now until `bucket_count` is zeroed, each member that moves must be followed.
void perch_spatial_make_grid(PerchSpatialHash *hash, const PerchMover *movers);
void perch_spatial_follow(PerchSpatialHash *hash, const PerchMover *movers, int index);
int perch_spatial_next_in_grid(const PerchSpatialHash *hash, const PerchMover *movers,
                               PerchSpatialQuery *query);

static inline int perch_spatial_next_in_list(const PerchSpatialHash *hash, const PerchMover *movers,
                                             PerchSpatialQuery *query) {
    PerchAabb area = query->area;
    for (int place = query->place; place < hash->count; place++) {
        int index = hash->members[place];
        const PerchAabb *box = &movers[index].box;
        if (((box->left - area.right) & (area.left - box->right)) < 0 &&
            perch_aabbs_share_rows(*box, area) && index >= query->from) {
            query->place = place + 1;
            return index;
        }
    }
    return -1;
}

// The next member, by index, whose box overlaps the area now; or -1. Any may move between calls.
static inline int perch_spatial_next(const PerchSpatialHash *hash, const PerchMover *movers,
                                     PerchSpatialQuery *query) {
    return hash->bucket_count ? perch_spatial_next_in_grid(hash, movers, query)
                              : perch_spatial_next_in_list(hash, movers, query);
}
