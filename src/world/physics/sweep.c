// A box never enters a slope: it rests on it with its corner. So walls beside slopes need no
// exceptions, and going up one is only "up, across, down".
#include "world/physics/sweep.h"

#include "world/physics/terrain.h"

PerchFixed perch_sweep_past_triangle(const PerchPiece *piece, PerchAabb box, PerchFixed move) {
    if (!perch_piece_overlaps(piece, perch_aabb_swept(box, move, 0)) ||
        perch_piece_overlaps(piece, box)) {
        return move;
    }
    // By halving, so that the answer agrees to the last bit with the test for overlap.
    PerchFixed free = 0;
    while (perch_fixed_size(move - free) > 1) {
        PerchFixed middle = free + (move - free) / 2;
        bool blocked = perch_piece_overlaps(piece, perch_aabb_swept(box, middle, 0));
        move = blocked ? middle : move;
        free = blocked ? free : middle;
    }
    return free;
}

bool perch_sweep_is_ladder_top(PerchNear near, const PerchPiece *piece, PerchAabb box) {
    PerchAabb above = {box.left, piece->box.top - 1, box.right, piece->box.top};
    for (int i = 0; i < near.count; i++) {
        const PerchPiece *other = &near.pieces[i];
        if (other->surface & PERCH_LADDER && perch_aabbs_overlap(other->box, above) &&
            perch_aabbs_share_columns(other->box, piece->box)) {
            return false;
        }
    }
    return true;
}

bool perch_sweep_is_at_join(PerchNear near, const PerchPiece *piece, PerchAabb box) {
    for (const PerchPiece *next = near.pieces; next < near.pieces + near.count; next++) {
        if (next->cut == piece->cut && next->surface & PERCH_ONE_WAY &&
            next->box.bottom == piece->box.top && perch_aabbs_share_columns(next->box, box) &&
            (piece->cut == PERCH_CUT_TOP_LEFT ? next->box.left == piece->box.right
                                              : next->box.right == piece->box.left)) {
            return true;
        }
    }
    return false;
}

// Whether a box gets as far as a slope's foot. If not, the slope must not lift it over what stops
// it.
static bool reaches(PerchNear near, PerchAabb box, const PerchPiece *slope, PerchFixed step) {
    PerchFixed way = slope->cut == PERCH_CUT_TOP_LEFT
                         ? perch_fixed_max(slope->box.left - box.right, 0)
                         : perch_fixed_min(slope->box.right - box.left, 0);
    return !way || perch_sweep_across(near, box, way) == way ||
           (step && perch_sweep_across(near, perch_aabb_moved(box, 0, -step), way) == way);
}

// How far the slopes ahead lift a box on a move. One counts only if the feet come to it at or above
// its surface; met any lower it is a wall.
static PerchFixed rise_ahead(PerchNear near, PerchAabb box, PerchFixed move, PerchFixed step) {
    PerchCut facing = move > 0 ? PERCH_CUT_TOP_LEFT : PERCH_CUT_TOP_RIGHT;
    PerchAabb path = perch_aabb_swept(box, move, 0);
    PerchFixed rise = 0;
    for (int i = 0; i < near.count; i++) {
        const PerchPiece *piece = &near.pieces[i];
        PerchAabb own = piece->box;
        if (piece->cut != facing || !(piece->surface & near.floors) ||
            !perch_aabbs_share_columns(own, path) ||
            own.bottom - own.top > (own.right - own.left) * PERCH_STEEPEST) {
            continue;
        }
        PerchFixed needed = box.bottom - perch_piece_under(piece, path).top;
        if (needed > rise && box.bottom - rise <= perch_piece_under(piece, box).top + step &&
            reaches(near, perch_aabb_moved(box, 0, -rise), piece, step)) {
            rise = needed;
            i = -1; // That may have brought the next slope within reach.
        }
    }
    return rise;
}

// Up, across and down, once.
static PerchFixed climb(PerchNear near, PerchAabb *box, PerchFixed move, PerchFixed step,
                        PerchFixed headroom) {
    PerchFixed slope = rise_ahead(near, *box, move, step);
    PerchFixed level = slope ? 0 : perch_sweep_across(near, *box, move);
    PerchAabb best = perch_aabb_moved(*box, level, 0);
    // Just as high as the slope needs, and if that is not enough, a step higher.
    for (PerchFixed wish = slope ? slope : step; level != move && wish && wish <= slope + step;
         wish += step + !step) {
        PerchGroundContact ground_contact;
        PerchFixed rise = perch_sweep_up(near, *box, perch_fixed_min(wish, headroom));
        PerchFixed far = perch_sweep_across(near, perch_aabb_moved(*box, 0, -rise), move);
        if (perch_fixed_size(far) > perch_fixed_size(level)) {
            level = far;
            best = perch_aabb_moved(*box, far, -rise);
            best = perch_aabb_moved(best, 0, perch_sweep_down(near, best, rise, &ground_contact));
        }
    }
    // Lifted, it may have met an overhang that it would have passed under for part of the way.
    PerchFixed plain = slope && level != move ? perch_sweep_across(near, *box, move) : 0;
    if (perch_fixed_size(plain) > perch_fixed_size(level)) {
        level = plain;
        best = perch_aabb_moved(*box, plain, 0);
    }
    *box = best;
    return level;
}

PerchFixed perch_sweep_walk(PerchNear near, PerchAabb *box, PerchFixed move, PerchFixed step,
                            PerchFixed headroom) {
    enum { MOST_CLIMBS = 16 };
    PerchFixed rest = move;
    // Under a low roof that slopes too, each climb gains only a little.
    for (int i = 0; rest && i < MOST_CLIMBS; i++) {
        PerchFixed top = box->top;
        rest -= climb(near, box, rest, step, headroom);
        headroom -= top - box->top;
        if (box->top == top) {
            break;
        }
    }
    return move - rest;
}

PerchFixed perch_sweep_round_corner(PerchNear near, PerchAabb box, PerchFixed rise,
                                    PerchFixed reach, PerchFixed heading) {
    PerchAabb path = perch_aabb_swept(box, 0, -rise);
    PerchFixed ways[2] = {0, 0}; // To the left and to the right.
    for (int i = 0; i < near.count; i++) {
        const PerchPiece *piece = &near.pieces[i];
        if (piece->surface & PERCH_SOLID && perch_piece_overlaps(piece, path)) {
            ways[0] = perch_fixed_min(ways[0], piece->box.left - box.right);
            ways[1] = perch_fixed_max(ways[1], piece->box.right - box.left);
        }
    }
    for (int i = 0; i < 2; i++) {
        PerchFixed way = ways[i];
        bool backward = i ? heading < 0 : heading > 0;
        if (way && !backward && perch_fixed_size(way) <= reach &&
            perch_sweep_across(near, box, way) == way &&
            perch_sweep_up(near, perch_aabb_moved(box, way, 0), rise) == rise) {
            return way;
        }
    }
    return 0;
}
