// Openings of just a body's size, which a move of any length would else step over.
#include "world/physics/sweep.h"

static bool can_sink(PerchNear near, PerchAabb box) {
    return perch_sweep_down(near, box, 1, &(PerchGroundContact){0}) == 1;
}

static bool is_part_of(PerchFixed part, PerchFixed move) {
    return move > 0 ? part > 0 && part < move : part < 0 && part > move;
}

PerchFixed perch_sweep_to_shaft(PerchNear near, PerchAabb box, PerchFixed move) {
    for (int i = 0; i < near.count; i++) {
        PerchAabb floor = near.pieces[i].box;
        PerchFixed way = move > 0 ? floor.right - box.left : floor.left - box.right;
        PerchAabb there = perch_aabb_moved(box, way, 0);
        if (floor.top == box.bottom && is_part_of(way, move) && can_sink(near, there) &&
            !can_sink(near, perch_aabb_moved(there, move > 0 ? 1 : -1, 0))) {
            move = way;
        }
    }
    return move;
}

PerchFixed perch_sweep_to_tunnel(PerchNear near, PerchAabb box, PerchFixed move,
                                 PerchFixed heading) {
    PerchFixed side = heading > 0 ? 1 : -1;
    for (int i = 0; i < near.count; i++) {
        PerchFixed way = near.pieces[i].box.top - box.bottom;
        PerchAabb there = perch_aabb_moved(box, 0, way);
        // A floor farther off is no tunnel's, and may or may not be among the pieces.
        if (is_part_of(way, move) &&
            perch_aabbs_share_columns(near.pieces[i].box, perch_aabb_moved(there, side, 0)) &&
            perch_sweep_across(near, there, side) &&
            !perch_sweep_across(near, perch_aabb_moved(there, 0, -1), side)) {
            move = way;
        }
    }
    return move;
}
