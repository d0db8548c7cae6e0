// One body's way through whatever pieces there are: across, then up or down.
#include "world/physics/motion.h"

enum { MOST_STRIDES = 256, SHORT_STRIDE = PERCH_FIXED_ONE / 4 };
enum { GROUND = PERCH_CONTACT_BELOW | PERCH_CONTACT_SLOPE | PERCH_CONTACT_ONE_WAY };

// One body's move.
typedef struct Trip {
    PerchWorld *world;
    int index;
    PerchAabb box;
    PerchFixed step, corner;
    unsigned contacts;
    unsigned ground; // The contacts that it stands on, if it clings to the ground; else 0.
    int carrier;
    bool stops, fits;
} Trip;

static bool touches_hazard(PerchNear near, PerchAabb path, PerchAabb end) {
    for (int i = 0; i < near.count; i++) {
        const PerchPiece *piece = &near.pieces[i];
        if (!(piece->surface & PERCH_HAZARD)) {
            continue;
        }
        // One that blocks can only ever be touched, and a corner alone does not count.
        bool solid = piece->surface & PERCH_SOLID;
        PerchAabb feet = {end.left, end.top - solid, end.right, end.bottom + 1};
        if (perch_piece_overlaps(piece, path) ||
            (piece->surface & (PERCH_SOLID | PERCH_ONE_WAY) && perch_piece_overlaps(piece, feet)) ||
            (solid && perch_piece_overlaps(piece, perch_aabb_grown(end, 1, 0)))) {
            return true;
        }
    }
    return false;
}

static void rise(Trip *trip, PerchNear near, PerchFixed height, PerchFixed heading) {
    PerchFixed allowed = -perch_motion_within_walls(trip->world, trip->box, -height, true);
    PerchFixed risen = perch_sweep_up(near, trip->box, allowed);
    PerchFixed aside =
        risen < allowed && trip->corner
            ? perch_sweep_round_corner(near, trip->box, allowed, trip->corner, heading)
            : 0;
    if (aside && perch_motion_within_walls(trip->world, trip->box, aside, false) == aside) {
        trip->box = perch_aabb_moved(trip->box, aside, 0);
        risen = allowed;
    }
    trip->box = perch_aabb_moved(trip->box, 0, -risen);
    trip->contacts |= risen < height ? PERCH_CONTACT_ABOVE : 0;
    trip->ground = 0;
}

// `cling` is how far the ground may have dropped away under a walker on this stride.
static inline void fall(Trip *trip, PerchNear near, PerchFixed depth, PerchFixed cling) {
    PerchGroundContact ground_contact;
    PerchFixed fallen = perch_sweep_down(near, trip->box, depth, &ground_contact);
    if (!ground_contact.contacts && trip->ground && cling > depth) {
        PerchFixed drop = perch_sweep_down(near, trip->box, cling, &ground_contact);
        bool follows =
            (ground_contact.contacts | trip->ground) & PERCH_CONTACT_SLOPE || drop <= trip->step;
        ground_contact = follows ? ground_contact : (PerchGroundContact){0};
        fallen = ground_contact.contacts ? drop : fallen;
    }
    PerchFixed allowed = perch_motion_within_walls(trip->world, trip->box, fallen, true);
    ground_contact = allowed < fallen ? (PerchGroundContact){PERCH_CONTACT_BELOW} : ground_contact;
    trip->box = perch_aabb_moved(trip->box, 0, allowed);
    trip->contacts = (trip->contacts & ~(unsigned)GROUND) | ground_contact.contacts;
    trip->ground = trip->ground ? ground_contact.contacts : 0;
    trip->carrier = ground_contact.carrier;
}

static inline void stride(Trip *trip, PerchFixed x, PerchFixed y) {
    PerchWorld *world = trip->world;
    const PerchTerrain *terrain = &world->def->terrain;
    PerchFixed step = trip->ground ? trip->step : 0;
    PerchFixed cling = trip->stops ? 0 : perch_fixed_size(x) * terrain->steepness + 2 * step;
    cling += cling ? 2 : 0;
    PerchAabb area = perch_aabb_grown(perch_aabb_swept(trip->box, x, y),
                                      (y < 0 ? trip->corner : 0) + terrain->has_hazards,
                                      cling + terrain->has_hazards);
    PerchNear near;
    PerchAabb start = trip->box;
    if (!perch_motion_look(world, trip->index, area, &near)) {
        return;
    }
    PerchFixed across = perch_motion_within_walls(world, start, x, false);
    across = trip->fits && y > 0 ? perch_sweep_to_shaft(near, start, across) : across;
    if (cling) {
        across = perch_sweep_walk(near, &trip->box, across, step,
                                  -perch_motion_within_walls(world, start, -cling, true));
    } else {
        across = perch_sweep_across(near, start, across);
        trip->box = perch_aabb_moved(start, across, 0);
    }
    trip->contacts |= across == x ? 0 : x > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT;
    y = trip->fits && across != x ? perch_sweep_to_tunnel(near, trip->box, y, x) : y;
    if (y < 0) {
        rise(trip, near, -y, x);
    } else {
        fall(trip, near, y, cling);
    }
    if (terrain->has_hazards) {
        // Only a move longer than the box could skip over one, and then its path counts.
        bool leaps = perch_fixed_size(x) > start.right - start.left ||
                     perch_fixed_size(y) > start.bottom - start.top;
        PerchAabb path = leaps ? perch_aabb_join(start, trip->box) : trip->box;
        trip->contacts |= touches_hazard(near, path, trip->box) ? PERCH_CONTACT_HAZARD : 0;
    }
}

// The stride of one that carries, or of one that meets nothing.
static void shove(Trip *trip, PerchFixed x, PerchFixed y) {
    PerchGroundContact ground_contact;
    if (perch_motion_shove(trip->world, trip->index, x, false, 0, &ground_contact) != x) {
        trip->contacts |= x > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT;
    }
    trip->contacts &= ~(unsigned)GROUND;
    if (perch_motion_shove(trip->world, trip->index, y, true, 0, &ground_contact) != y) {
        trip->contacts |=
            y > 0 ? PERCH_CONTACT_BELOW | ground_contact.contacts : PERCH_CONTACT_ABOVE;
    }
    trip->carrier = ground_contact.carrier;
    trip->box = trip->world->movers[trip->index].box;
}

static bool has_stopped(const Trip *trip) {
    return trip->stops && trip->contacts & ~(unsigned)PERCH_CONTACT_HAZARD;
}

static void go(Trip *trip, PerchFixed x, PerchFixed y, PerchFixed stride_length) {
    unsigned flags = trip->world->movers[trip->index].flags;
    bool walks = (flags & (PERCH_COLLIDES | PERCH_CARRIES | PERCH_IS_GHOST)) == PERCH_COLLIDES;
    PerchFixed longest = perch_fixed_max(perch_fixed_size(x), perch_fixed_size(y));
    int strides = longest <= stride_length
                      ? 1
                      : (int)perch_fixed_min(longest / stride_length + 1, MOST_STRIDES);
    for (; strides > 0 && !has_stopped(trip); strides--) {
        PerchFixed part_x = strides > 1 ? x / strides : x;
        PerchFixed part_y = strides > 1 ? y / strides : y;
        Trip start = *trip;
        if (walks) {
            stride(trip, part_x, part_y);
        } else {
            shove(trip, part_x, part_y);
        }
        if (walks && has_stopped(trip) && stride_length > SHORT_STRIDE) {
            *trip = start; // Once more, slowly, so that it ends where its line strikes.
            go(trip, part_x, part_y, SHORT_STRIDE);
        }
        x = trip->contacts & (PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT) ? 0 : x - part_x;
        y = trip->contacts & PERCH_CONTACT_ABOVE ? 0 : y - part_y;
    }
}

// Whether it passes through the map, and has nothing near to push or to take along. So it is with
// most moving platforms, most of the time.
static bool is_unhindered(const PerchWorld *world, const PerchMover *mover, PerchFixed x,
                          PerchFixed y) {
    PerchFixed reach = perch_fixed_size(x) + perch_fixed_size(y) + 2;
    PerchSpatialQuery around = {perch_aabb_grown(mover->box, reach, reach)};
    return (mover->flags & (PERCH_IS_GHOST | PERCH_IS_RIDING)) == PERCH_IS_GHOST &&
           perch_fixed_size(mover->box.left) + perch_fixed_size(mover->box.top) + reach <
               PERCH_FIXED_FARTHEST &&
           (!perch_mover_carries(mover) ||
            perch_spatial_next(&world->loads, world->movers, &around) < 0);
}

unsigned perch_motion_travel(PerchWorld *world, int index, PerchFixed x, PerchFixed y,
                             unsigned ground) {
    PerchMover *mover = &world->movers[index];
    if (is_unhindered(world, mover, x, y)) {
        mover->box = perch_aabb_moved(mover->box, x, y);
        return 0;
    }
    Trip trip = {world, index, mover->box, .ground = ground};
    if (mover->flags & PERCH_IS_SPECIAL) {
        const PerchBody *body = &world->physics[index].body;
        trip.step = perch_fixed(body->step_height);
        trip.corner = perch_fixed(body->corner_correction);
        trip.stops = body->stops;
        trip.fits = body->fits;
    }
    go(&trip, x, y, PERCH_STRIDE);
    mover->box = trip.box;
    if (mover->flags & PERCH_IS_SPECIAL && world->physics[index].body.corner_slide > 0) {
        trip.contacts &= ~perch_motion_slide_round(world, index, x, y, trip.contacts);
    }
    perch_world_seat(world, index, trip.carrier);
    return trip.contacts;
}
