// Moving an entity at once, outside the world's move.
#include "world/physics/motion.h"

// In strides, which grow with the way gone so that an endless one ends.
static float shift_along(PerchWorld *world, int index, float offset, bool vertical) {
    PerchFixed rest = perch_fixed(offset);
    PerchFixed gone = 0;
    for (bool free = true; free && rest;) {
        PerchGroundContact ground_contact;
        PerchFixed part =
            perch_fixed_within(rest, perch_fixed_max(PERCH_STRIDE, perch_fixed_size(gone) / 64));
        PerchFixed got = perch_motion_shove(world, index, part, vertical, 0, &ground_contact);
        free = got == part;
        gone += got;
        rest -= got;
    }
    return perch_fixed_float(gone);
}

PerchVec2 perch_body_shift(PerchWorld *world, PerchEntity entity, PerchVec2 offset) {
    int index = perch_index_of(world, entity);
    if (index < 0) {
        return (PerchVec2){0};
    }
    perch_motion_prepare(world);
    world->shifting = true;
    offset.x = shift_along(world, index, offset.x, false);
    offset.y = shift_along(world, index, offset.y, true);
    world->shifting = false;
    return offset;
}

// How far a box has to go one way, 0 to 3 for up, left, right and down, to be out of all solids.
static PerchFixed way_out(PerchNear near, PerchAabb box, int way, PerchAabb *freed) {
    PerchFixed distance = 0;
    for (int i = 0; i < near.count; i++) {
        if (near.pieces[i].surface & PERCH_SOLID && perch_piece_overlaps(&near.pieces[i], box)) {
            PerchAabb part = perch_piece_under(&near.pieces[i], box);
            PerchFixed moves[] = {part.top - box.bottom, part.left - box.right,
                                  part.right - box.left, part.bottom - box.top};
            bool across = way == 1 || way == 2;
            box = perch_aabb_moved(box, across ? moves[way] : 0, across ? 0 : moves[way]);
            distance += perch_fixed_size(moves[way]);
            i = -1;
        }
    }
    *freed = box;
    return distance;
}

// Past the map's sides or bottom there is no solid, but nothing to stand on either.
static bool leaves_map(const PerchWorld *world, PerchAabb box, PerchAabb freed) {
    PerchAabb edges = world->def->terrain.edges;
    edges.top = freed.top;
    return edges.left < edges.right && !perch_aabb_holds(perch_aabb_join(edges, box), freed);
}

static bool free_within(PerchWorld *world, int index, PerchNear near, PerchFixed reach) {
    PerchMover *mover = &world->movers[index];
    PerchAabb best = mover->box;
    PerchFixed shortest = reach + 1;
    for (int way = 0; way < 4; way++) {
        PerchAabb freed;
        PerchFixed distance = way_out(near, mover->box, way, &freed);
        if (distance < shortest && !leaves_map(world, mover->box, freed)) {
            best = freed;
            shortest = distance;
        }
    }
    perch_world_displace(world, index);
    mover->before_x += best.left - mover->box.left;
    mover->before_y += best.top - mover->box.top;
    mover->box = best;
    perch_world_follow(world, index);
    return shortest <= reach;
}

bool perch_body_unstick(PerchWorld *world, PerchEntity entity, float reach) {
    int index = perch_index_of(world, entity);
    PerchFixed most = perch_fixed(perch_max(reach, 0));
    perch_world_list_carriers(world);
    // Near at hand first, since a long reach takes in more pieces than there is room for.
    for (PerchFixed tried = perch_fixed_min(PERCH_STRIDE, most); index >= 0;
         tried = perch_fixed_min(2 * tried, most)) {
        PerchNear near;
        if (!perch_motion_look(world, index,
                               perch_aabb_grown(world->movers[index].box, tried, tried), &near)) {
            return false;
        }
        if (free_within(world, index, near, tried)) {
            return true;
        }
        if (tried == most) {
            break;
        }
    }
    return false;
}
