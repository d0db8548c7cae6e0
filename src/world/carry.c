// Solid entities on the move. One pushes what is in its way and takes along what stands on it. What
// cannot give way stops it, so that nothing ever ends up inside anything.
#include "world/motion.h"

enum { TALLEST_STACK = 64 };

PerchFixed perch_motion_within_walls(const PerchWorld *world, PerchSlab box, PerchFixed move,
                                     bool vertical) {
    const PerchMap *map = world->stage->terrain.map;
    unsigned side = vertical ? (move > 0 ? PERCH_CONTACT_BELOW : PERCH_CONTACT_ABOVE)
                             : (move > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT);
    if (!(world->head->walls & side) || !map->area.width) {
        return move;
    }
    PerchSlab walls = world->stage->walls;
    PerchFixed gap = vertical ? (move > 0 ? walls.bottom - box.bottom : box.top - walls.top)
                              : (move > 0 ? walls.right - box.right : box.left - walls.left);
    gap = perch_fixed_min(perch_fixed_max(gap, 0), perch_fixed_size(move));
    return move > 0 ? gap : -gap;
}

static bool can_be_pushed(const PerchMover *mover) {
    return perch_mover_is(mover, PERCH_IS_IN_PLAY | PERCH_HAS_BODY | PERCH_COLLIDES) &&
           !(mover->flags & PERCH_IS_GHOST);
}

// How far ahead of `box` another lies in its path; negative if it does not.
static PerchFixed gap_to(PerchSlab box, PerchSlab other, PerchFixed move, bool vertical) {
    if (vertical) {
        return !perch_slabs_share_columns(box, other) ? -1
               : move > 0                             ? other.top - box.bottom
                                                      : box.top - other.bottom;
    }
    return !perch_slabs_share_rows(box, other) ? -1
           : move > 0                          ? other.left - box.right
                                               : box.left - other.right;
}

// Pushes what is in the way, and returns how much of the move that has made room for.
static PerchFixed clear_way(PerchWorld *world, int index, PerchFixed move, bool vertical,
                            int depth) {
    PerchMover *pusher = &world->movers[index];
    bool solid = world->rigs[index].collider.surface == PERCH_SOLID;
    // A crate has already stopped at other solids. A one-way floor only lifts.
    unsigned passed = (pusher->flags & PERCH_IS_GHOST ? 0u : PERCH_CARRIES) |
                      (solid ? 0u : PERCH_IS_CLIMBING | PERCH_IS_DROPPING);
    for (int i = 0; (solid || (vertical && move < 0)) && i < world->head->end; i++) {
        PerchMover *other = &world->movers[i];
        PerchFixed gap = gap_to(pusher->box, other->box, move, vertical);
        if (gap < 0 || gap >= perch_fixed_size(move) || !can_be_pushed(other) ||
            other->flags & passed || i == index) {
            continue;
        }
        PerchFooting footing;
        PerchFixed needed = move > 0 ? move - gap : move + gap;
        PerchFixed given = perch_motion_shove(world, i, needed, vertical, depth + 1, &footing);
        if (given != needed && solid) {
            move -= needed - given;
            pusher->contacts |= PERCH_CONTACT_SQUEEZED;
            other->contacts |= PERCH_CONTACT_SQUEEZED;
        }
    }
    return move;
}

// Takes along those that stood on the entity when it was at `from`.
static void carry_riders(PerchWorld *world, int index, PerchSlab from, PerchFixed move,
                         bool vertical, int depth) {
    for (int i = 0; i < world->head->end; i++) {
        const PerchMover *rider = &world->movers[i];
        PerchFooting footing;
        if (rider->box.bottom == from.top && world->rigs[i].carrier == index + 1 &&
            can_be_pushed(rider) && perch_slabs_share_columns(rider->box, from)) {
            perch_motion_shove(world, i, move, vertical, depth + 1, &footing);
        }
    }
}

PerchFixed perch_motion_shove(PerchWorld *world, int index, PerchFixed move, bool vertical,
                              int depth, PerchFooting *footing) {
    PerchMover *mover = &world->movers[index];
    PerchSlab from = mover->box;
    bool carries = perch_mover_is(mover, PERCH_COLLIDES | PERCH_CARRIES);
    *footing = (PerchFooting){0};
    if (!move || depth > TALLEST_STACK) {
        return 0;
    }
    if (mover->flags & PERCH_COLLIDES && !(mover->flags & PERCH_IS_GHOST)) {
        PerchNear near;
        PerchFixed climb = vertical ? 0 : perch_fixed_size(move) * world->stage->terrain.steepness;
        PerchSlab path = perch_slab_swept(from, vertical ? 0 : move, vertical ? move : 0);
        move = perch_motion_within_walls(world, from, move, vertical);
        if (!perch_motion_look(world, index, perch_slab_grown(path, 0, climb + 2), &near)) {
            return 0;
        }
        if (!vertical && !carries) {
            return perch_sweep_walk(near, &mover->box, move, 0);
        }
        move = !vertical  ? perch_sweep_across(near, from, move)
               : move > 0 ? perch_sweep_down(near, from, move, footing)
                          : -perch_sweep_up(near, from, -move);
    }
    move = carries ? clear_way(world, index, move, vertical, depth) : move;
    mover->box = perch_slab_moved(from, vertical ? 0 : move, vertical ? move : 0);
    if (carries && (vertical ? move > 0 : move != 0)) {
        carry_riders(world, index, from, move, vertical, depth);
    }
    return move;
}

PerchVec2 perch_body_shift(PerchWorld *world, PerchEntity entity, PerchVec2 offset) {
    int index = perch_index_of(world, entity);
    PerchFooting footing;
    if (index < 0) {
        return (PerchVec2){0};
    }
    perch_world_list_carriers(world);
    PerchFixed x = perch_motion_shove(world, index, perch_fixed(offset.x), false, 0, &footing);
    PerchFixed y = perch_motion_shove(world, index, perch_fixed(offset.y), true, 0, &footing);
    return (PerchVec2){perch_fixed_float(x), perch_fixed_float(y)};
}

// How far a box has to go one way, 0 to 3 for up, left, right and down, to be out of all solids.
static PerchFixed way_out(PerchNear near, PerchSlab box, int way, PerchSlab *freed) {
    PerchFixed distance = 0;
    for (int i = 0; i < near.count; i++) {
        if (near.pieces[i].surface & PERCH_SOLID && perch_piece_overlaps(&near.pieces[i], box)) {
            PerchSlab part = perch_piece_under(&near.pieces[i], box);
            PerchFixed moves[] = {part.top - box.bottom, part.left - box.right,
                                  part.right - box.left, part.bottom - box.top};
            bool across = way == 1 || way == 2;
            box = perch_slab_moved(box, across ? moves[way] : 0, across ? 0 : moves[way]);
            distance += perch_fixed_size(moves[way]);
            i = -1;
        }
    }
    *freed = box;
    return distance;
}

bool perch_body_unstick(PerchWorld *world, PerchEntity entity, float reach) {
    int index = perch_index_of(world, entity);
    PerchFixed most = perch_fixed(perch_max(reach, 0));
    PerchNear near;
    perch_world_list_carriers(world);
    if (index < 0 ||
        !perch_motion_look(world, index, perch_slab_grown(world->movers[index].box, most, most),
                           &near)) {
        return false;
    }
    PerchMover *mover = &world->movers[index];
    PerchSlab best = mover->box;
    PerchFixed shortest = most + 1;
    for (int way = 0; way < 4; way++) {
        PerchSlab freed;
        PerchFixed distance = way_out(near, mover->box, way, &freed);
        best = distance < shortest ? freed : best;
        shortest = perch_fixed_min(shortest, distance);
    }
    mover->before_x += best.left - mover->box.left;
    mover->before_y += best.top - mover->box.top;
    mover->box = best;
    return shortest <= most;
}
