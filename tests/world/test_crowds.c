// A crowd's grid against a look at every member.
#include "support/check.h"

#include "world/physics/spatial_hash.h"

#include <perch/random.h>

#include <stdlib.h>

enum { COUNT_OF_ALL = 600 };

// Mostly small, on both sides of the origin, and piled up near it.
static PerchAabb any_slab(PerchRandom *random) {
    float reach = perch_random_int(random, 0, 3) ? 2000 : 30;
    float longest = perch_random_int(random, 0, 20) ? 60 : 9000;
    PerchBox box = {perch_random_float(random, -reach, reach)};
    box.y = perch_random_float(random, -reach, reach);
    box.width = perch_random_float(random, 1, longest);
    box.height = perch_random_float(random, 1, longest);
    return perch_aabb_of(box);
}

TEST(a_scan_finds_each_member_in_its_area_in_order_even_as_they_move) {
    static PerchMover movers[COUNT_OF_ALL];
    PerchRandom random = perch_random_start(1, 0);
    int *room = calloc(perch_spatial_room(COUNT_OF_ALL), sizeof *room);
    PerchSpatialHash crowd = perch_spatial_in(room, COUNT_OF_ALL);
    for (int i = 0; i < COUNT_OF_ALL; i += 2) {
        movers[i].box = any_slab(&random);
        crowd.members[crowd.count++] = i;
    }
    perch_spatial_make_grid(&crowd, movers);
    int finds = 0;
    for (int trial = 0; trial < 3000; trial++) {
        PerchSpatialQuery scan = {any_slab(&random)};
        for (int i = 0; i < COUNT_OF_ALL; i += 2) {
            if (perch_aabbs_overlap(movers[i].box, scan.area)) {
                assert_int_equal(perch_spatial_next(&crowd, movers, &scan), i);
                int other = 2 * perch_random_int(&random, 0, crowd.count - 1);
                movers[other].box = any_slab(&random);
                perch_spatial_follow(&crowd, movers, other);
                finds++;
            }
        }
        assert_int_equal(perch_spatial_next(&crowd, movers, &scan), -1);
    }
    assert_true(finds > 10000);
    free(room);
}

RUN_TESTS(CASE(a_scan_finds_each_member_in_its_area_in_order_even_as_they_move))
