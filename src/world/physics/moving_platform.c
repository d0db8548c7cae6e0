// Solid entities on the move. One pushes what is in its way and takes along what stands on it. What
// cannot give way stops it, so that nothing ever ends up inside anything.
#include "world/physics/motion.h"

// How far ahead of `box` another lies in its path; negative if it does not.
static PerchFixed gap_to(PerchAabb box, PerchAabb other, PerchFixed move, bool vertical) {
    if (vertical) {
        return !perch_aabbs_share_columns(box, other) ? -1
               : move > 0                             ? other.top - box.bottom
                                                      : box.top - other.bottom;
    }
    return !perch_aabbs_share_rows(box, other) ? -1
           : move > 0                          ? other.left - box.right
                                               : box.left - other.right;
}

static bool is_solid(const PerchWorld *world, int index) {
    return world->physics[index].collider.surface == PERCH_SOLID;
}

// Pushes what is in the way, and cuts `*move` to what that has made room for. True if it has left
// out a rider, which it does only if told to.
static bool push_all(PerchWorld *world, int index, PerchFixed *move, bool vertical, int depth,
                     bool spare_riders) {
    PerchMover *pusher = &world->movers[index];
    bool spared = false;
    PerchSpatialQuery path = {
        perch_aabb_swept(pusher->box, vertical ? 0 : *move, vertical ? *move : 0)};
    for (int i; (i = perch_spatial_next(&world->loads, world->movers, &path)) >= 0;) {
        PerchMover *other = &world->movers[i];
        PerchFixed gap = gap_to(pusher->box, other->box, *move, vertical);
        if (gap < 0 || gap >= perch_fixed_size(*move) || i == index) {
            continue;
        }
        // What a one-way floor cannot lift, it passes through, unless that is a solid to it.
        bool firm =
            is_solid(world, index) || (is_solid(world, i) && !(pusher->flags & PERCH_IS_GHOST));
        if (!firm && other->flags & (PERCH_IS_CLIMBING | PERCH_IS_DROPPING)) {
            continue;
        }
        if (spare_riders && other->flags & PERCH_IS_RIDING) {
            spared = true;
            continue;
        }
        PerchGroundContact ground_contact;
        PerchFixed needed = *move > 0 ? *move - gap : *move + gap;
        PerchFixed given =
            perch_motion_shove(world, i, needed, vertical, depth + 1, &ground_contact);
        if (given != needed && firm) {
            *move -= needed - given;
            pusher->contacts |= PERCH_CONTACT_SQUEEZED;
            other->contacts |= PERCH_CONTACT_SQUEEZED;
        }
    }
    return spared;
}

// How much of a move there is room for, once all in its way have been pushed.
static PerchFixed clear_way(PerchWorld *world, int index, PerchFixed move, bool vertical,
                            int depth) {
    bool pushes = is_solid(world, index) || (vertical && move < 0); // A one-way floor only lifts.
    // Across, riders are pushed after the rest, or their carriers would take them as far again.
    if (pushes && push_all(world, index, &move, vertical, depth, !vertical)) {
        push_all(world, index, &move, vertical, depth, false);
    }
    return move;
}

// Moves those that ride on the entity, at `from` or up to `lifted` above it: across by `move`, or
// down onto it.
static void carry_riders(PerchWorld *world, int index, PerchAabb from, PerchFixed lifted,
                         PerchFixed move, int depth) {
    PerchSpatialQuery deck = {{from.left, from.top - lifted - 1, from.right, from.top}};
    for (int i; (i = perch_spatial_next(&world->loads, world->movers, &deck)) >= 0;) {
        const PerchMover *rider = &world->movers[i];
        PerchFixed height = from.top - rider->box.bottom;
        PerchFixed fall = world->movers[index].box.top - rider->box.bottom;
        PerchGroundContact ground_contact;
        if (rider->flags & PERCH_IS_RIDING && height >= 0 && height <= lifted &&
            world->physics[i].carrier == index + 1) {
            perch_motion_shove(world, i, move ? move : perch_fixed_max(fall, 0), !move, depth + 1,
                               &ground_contact);
        }
    }
}

// Leaves out the solids that fall, which are pushed rather than stopped at.
static PerchNear without_crates(PerchWorld *world, PerchNear near) {
    int count = 0;
    for (int i = 0; i < near.count; i++) {
        PerchPiece piece = world->pieces[i];
        if (piece.owner != PERCH_OWNER_ENTITY || !perch_mover_yields(&world->movers[piece.index]) ||
            world->movers[piece.index].flags & PERCH_IS_WEIGHTLESS) {
            world->pieces[count++] = piece;
        }
    }
    near.count = count;
    return near;
}

// Whether it moves others that are in the way of such a move. A crate lands on other crates.
static bool pushes_crates(const PerchWorld *world, int index, PerchFixed move, bool vertical) {
    unsigned surface = world->physics[index].collider.surface;
    return vertical ? surface && move < 0 : surface == PERCH_SOLID;
}

static void slide(PerchWorld *world, int index, PerchFixed move, bool vertical) {
    PerchAabb *box = &world->movers[index].box;
    *box = perch_aabb_moved(*box, vertical ? 0 : move, vertical ? move : 0);
    perch_world_follow(world, index);
}

// The move of one that carries, as far as the map has allowed.
static PerchFixed take_along(PerchWorld *world, int index, PerchFixed wish, bool vertical,
                             int depth) {
    PerchMover *mover = &world->movers[index];
    PerchAabb from = mover->box;
    mover->flags |= PERCH_IS_SHOVING; // Or what it pushes could carry it, by some way round.
    PerchFixed move = clear_way(world, index, wish, vertical, depth);
    slide(world, index, move, vertical);
    if (vertical && wish < move) { // It has lifted some riders farther than it got.
        carry_riders(world, index, from, -wish, 0, depth);
    } else if (vertical ? move > 0 : move != 0) {
        carry_riders(world, index, from, 0, vertical ? 0 : move, depth);
    }
    perch_mover_mark(mover, PERCH_IS_SHOVING, false);
    return move;
}

PerchFixed perch_motion_shove(PerchWorld *world, int index, PerchFixed move, bool vertical,
                              int depth, PerchGroundContact *ground_contact) {
    PerchMover *mover = &world->movers[index];
    PerchAabb from = mover->box;
    bool carries = perch_mover_carries(mover);
    *ground_contact = (PerchGroundContact){0};
    if (!move || depth > PERCH_TALLEST_STACK || mover->flags & PERCH_IS_SHOVING) {
        return 0;
    }
    if (world->shifting) {
        perch_world_displace(world, index);
    }
    if (mover->flags & PERCH_COLLIDES && !(mover->flags & PERCH_IS_GHOST)) {
        PerchNear near;
        move = perch_motion_within_walls(world, from, move, vertical);
        PerchFixed climb =
            vertical ? 2 : perch_fixed_size(move) * world->def->terrain.steepness + 2;
        PerchAabb path = perch_aabb_swept(from, vertical ? 0 : move, vertical ? move : 0);
        if (!perch_motion_look(world, index, perch_aabb_grown(path, 0, climb), &near)) {
            return 0;
        }
        if (!vertical && !carries) {
            move = perch_sweep_walk(near, &mover->box, move, 0,
                                    -perch_motion_within_walls(world, from, -climb, true));
            perch_world_follow(world, index);
            return move;
        }
        if (!vertical && world->physics[index].body.fits) {
            move = perch_sweep_to_shaft(near, from, move);
        }
        near = carries && pushes_crates(world, index, move, vertical) ? without_crates(world, near)
                                                                      : near;
        move = !vertical  ? perch_sweep_across(near, from, move)
               : move > 0 ? perch_sweep_down(near, from, move, ground_contact)
                          : -perch_sweep_up(near, from, -move);
    } else {
        PerchFixed place = vertical ? from.top : from.left;
        move = perch_fixed_within(place + move,
                                  perch_fixed_max(PERCH_FIXED_FARTHEST, perch_fixed_size(place))) -
               place;
    }
    if (!carries) {
        slide(world, index, move, vertical);
        return move;
    }
    PerchFixed got = move ? take_along(world, index, move, vertical, depth) : 0;
    *ground_contact = got == move ? *ground_contact : (PerchGroundContact){0};
    return got;
}
