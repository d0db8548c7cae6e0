// Seen from above, a body that only clips a corner slides round it at its own speed.
#include "world/physics/motion.h"

static bool is_free(PerchNear near, PerchAabb box) {
    for (const PerchPiece *piece = near.pieces; piece < near.pieces + near.count; piece++) {
        if (piece->surface & PERCH_SOLID && perch_piece_overlaps(piece, box)) {
            return false;
        }
    }
    return true;
}

static PerchAabb moved_along(PerchAabb box, PerchFixed length, bool vertical) {
    return perch_aabb_moved(box, vertical ? 0 : length, vertical ? length : 0);
}

// The shortest move aside, within `reach`, after which it can go on; or 0.
static PerchFixed find_opening(PerchNear near, PerchAabb box, PerchFixed heading, bool vertical,
                               PerchFixed reach) {
    PerchFixed best = 0;
    PerchAabb around =
        perch_aabb_grown(box, reach + 1, reach + 1); // Others may be among the pieces.
    for (int i = 0; i < 2 * near.count; i++) {
        PerchAabb other = near.pieces[i / 2].box;
        PerchFixed aside = vertical ? (i % 2 ? other.right - box.left : other.left - box.right)
                                    : (i % 2 ? other.bottom - box.top : other.top - box.bottom);
        PerchAabb there = moved_along(box, aside, !vertical);
        if (aside && perch_fixed_size(aside) <= reach && perch_aabbs_overlap(other, around) &&
            (!best || perch_fixed_size(aside) < perch_fixed_size(best)) &&
            is_free(near, perch_aabb_join(box, there)) &&
            is_free(near, moved_along(there, heading > 0 ? 1 : -1, vertical))) {
            best = aside;
        }
    }
    return best;
}

unsigned perch_motion_slide_round(PerchWorld *world, int index, PerchFixed x, PerchFixed y,
                                  unsigned contacts) {
    PerchMover *mover = &world->movers[index];
    bool vertical = perch_fixed_size(y) > perch_fixed_size(x);
    PerchFixed heading = vertical ? y : x;
    PerchFixed drift = vertical ? x : y;
    unsigned blocked = vertical ? (y > 0 ? PERCH_CONTACT_BELOW : PERCH_CONTACT_ABOVE)
                                : (x > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT);
    PerchFixed reach = perch_fixed(world->physics[index].body.corner_slide);
    PerchNear near;
    // One that steers along the wall goes where it steers.
    if (!(contacts & blocked) || 2 * perch_fixed_size(drift) > perch_fixed_size(heading) ||
        !perch_motion_look(world, index, perch_aabb_grown(mover->box, reach + 1, reach + 1),
                           &near) ||
        is_free(near, moved_along(mover->box, heading > 0 ? 1 : -1, vertical))) {
        return 0;
    }
    PerchFixed aside = find_opening(near, mover->box, heading, vertical, reach);
    if (!aside || perch_motion_within_walls(world, mover->box, aside, !vertical) != aside) {
        return 0;
    }
    PerchFixed length = perch_fixed_min(perch_fixed_size(aside), perch_fixed_size(heading));
    mover->box = moved_along(mover->box, aside < 0 ? -length : length, !vertical);
    perch_world_follow(world, index);
    return blocked;
}
