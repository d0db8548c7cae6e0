// One tick of every body: gravity, then across, then up or down.
#include "world/motion.h"

// A long move goes in strides, each across and then down, so that its path stays near the line.
// Every stride is swept, so their length has nothing to do with how thin a wall may be.
enum { STRIDE = 10 * PERCH_FIXED_ONE, MOST_STRIDES = 256 };

static const float FASTEST = 1e7f;

// One body's move.
typedef struct Trip {
    PerchWorld *world;
    int index;
    PerchSlab box;
    PerchFixed step, corner;
    unsigned contacts;
    unsigned ground; // The contacts that it stands on, if it clings to the ground; else 0.
    int carrier;
} Trip;

static bool touches_hazard(PerchNear near, PerchSlab path, PerchSlab end) {
    for (int i = 0; i < near.count; i++) {
        const PerchPiece *piece = &near.pieces[i];
        if (!(piece->surface & PERCH_HAZARD)) {
            continue;
        }
        // One that blocks can only ever be touched, and a corner alone does not count.
        bool solid = piece->surface & PERCH_SOLID;
        PerchSlab feet = {end.left, end.top - solid, end.right, end.bottom + 1};
        if (perch_piece_overlaps(piece, path) ||
            (piece->surface & (PERCH_SOLID | PERCH_ONE_WAY) && perch_piece_overlaps(piece, feet)) ||
            (solid && perch_piece_overlaps(piece, perch_slab_grown(end, 1, 0)))) {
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
        trip->box = perch_slab_moved(trip->box, aside, 0);
        risen = allowed;
    }
    trip->box = perch_slab_moved(trip->box, 0, -risen);
    trip->contacts |= risen < height ? PERCH_CONTACT_ABOVE : 0;
    trip->ground = 0;
}

// `cling` is how far the ground may have dropped away under a walker on this stride.
static inline void fall(Trip *trip, PerchNear near, PerchFixed depth, PerchFixed cling) {
    const unsigned below = PERCH_CONTACT_BELOW | PERCH_CONTACT_SLOPE | PERCH_CONTACT_ONE_WAY;
    PerchFooting footing;
    PerchFixed fallen = perch_sweep_down(near, trip->box, depth, &footing);
    if (!footing.contacts && trip->ground && cling > depth) {
        PerchFixed drop = perch_sweep_down(near, trip->box, cling, &footing);
        bool follows =
            (footing.contacts | trip->ground) & PERCH_CONTACT_SLOPE || drop <= trip->step;
        footing = follows ? footing : (PerchFooting){0};
        fallen = footing.contacts ? drop : fallen;
    }
    if (trip->world->head->walls & PERCH_CONTACT_BELOW) {
        PerchFixed allowed = perch_motion_within_walls(trip->world, trip->box, fallen, true);
        footing = allowed < fallen ? (PerchFooting){PERCH_CONTACT_BELOW} : footing;
        fallen = allowed;
    }
    trip->box = perch_slab_moved(trip->box, 0, fallen);
    trip->contacts = (trip->contacts & ~below) | footing.contacts;
    trip->ground = trip->ground ? footing.contacts : 0;
    trip->carrier = footing.carrier;
}

static inline void stride(Trip *trip, PerchFixed x, PerchFixed y) {
    PerchWorld *world = trip->world;
    const PerchTerrain *terrain = &world->stage->terrain;
    PerchFixed step = trip->ground ? trip->step : 0;
    PerchFixed cling = perch_fixed_size(x) * terrain->steepness + 2 * step;
    cling += cling ? 2 : 0;
    PerchSlab area = perch_slab_grown(perch_slab_swept(trip->box, x, y),
                                      (y < 0 ? trip->corner : 0) + terrain->has_hazards,
                                      cling + terrain->has_hazards);
    PerchNear near;
    PerchSlab start = trip->box;
    if (!perch_motion_look(world, trip->index, area, &near)) {
        return;
    }
    PerchFixed across = world->head->walls ? perch_motion_within_walls(world, start, x, false) : x;
    if (cling) {
        across = perch_sweep_walk(near, &trip->box, across, step);
    } else {
        across = perch_sweep_across(near, start, across);
        trip->box = perch_slab_moved(start, across, 0);
    }
    trip->contacts |= across == x ? 0 : x > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT;
    if (y < 0) {
        rise(trip, near, -y, x);
    } else {
        fall(trip, near, y, cling);
    }
    if (terrain->has_hazards) {
        // Only a move longer than the box could skip over one, and then its path counts.
        bool leaps = perch_fixed_size(x) > start.right - start.left ||
                     perch_fixed_size(y) > start.bottom - start.top;
        PerchSlab path = leaps ? perch_slab_join(start, trip->box) : trip->box;
        trip->contacts |= touches_hazard(near, path, trip->box) ? PERCH_CONTACT_HAZARD : 0;
    }
}

// The stride of one that carries, or of one that meets nothing.
static void shove(Trip *trip, PerchFixed x, PerchFixed y) {
    PerchFooting footing;
    if (perch_motion_shove(trip->world, trip->index, x, false, 0, &footing) != x) {
        trip->contacts |= x > 0 ? PERCH_CONTACT_RIGHT : PERCH_CONTACT_LEFT;
    }
    if (perch_motion_shove(trip->world, trip->index, y, true, 0, &footing) != y) {
        trip->contacts |= y > 0 ? PERCH_CONTACT_BELOW | footing.contacts : PERCH_CONTACT_ABOVE;
    }
    trip->carrier = footing.carrier;
    trip->box = trip->world->movers[trip->index].box;
}

static inline void travel(Trip *trip, PerchFixed x, PerchFixed y, bool stops) {
    unsigned flags = trip->world->movers[trip->index].flags;
    bool walks = (flags & (PERCH_COLLIDES | PERCH_CARRIES | PERCH_IS_GHOST)) == PERCH_COLLIDES;
    PerchFixed longest = perch_fixed_max(perch_fixed_size(x), perch_fixed_size(y));
    int strides = longest <= STRIDE ? 1 : (int)perch_fixed_min(longest / STRIDE + 1, MOST_STRIDES);
    for (; strides > 0; strides--) {
        PerchFixed part_x = strides > 1 ? x / strides : x;
        PerchFixed part_y = strides > 1 ? y / strides : y;
        if (walks) {
            stride(trip, part_x, part_y);
        } else {
            shove(trip, part_x, part_y);
        }
        x = trip->contacts & (PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT) ? 0 : x - part_x;
        y = trip->contacts & PERCH_CONTACT_ABOVE ? 0 : y - part_y;
        if (stops && trip->contacts & ~(unsigned)PERCH_CONTACT_HAZARD) {
            break;
        }
    }
}

// What is the same for all bodies in a tick.
typedef struct Weather {
    PerchVec2 gain; // Of velocity, from gravity.
    float limit;
    double reach; // Fixed lengths in a tick, for each pixel per second.
} Weather;

static inline PerchFixed distance_at(float speed, Weather weather) {
    return (PerchFixed)(speed * weather.reach + (speed < 0 ? -0.5 : 0.5));
}

static inline void move_body(PerchWorld *world, int index, Weather weather) {
    PerchMover *mover = &world->movers[index];
    Trip trip = {world, index, mover->box};
    PerchVec2 gain = mover->flags & PERCH_IS_WEIGHTLESS ? (PerchVec2){0} : weather.gain;
    bool stops = false;
    if (mover->flags & PERCH_IS_SPECIAL) {
        const PerchBody *body = &world->rigs[index].body;
        gain.x += body->acceleration.x / world->tick_rate;
        gain.y += body->acceleration.y / world->tick_rate;
        weather.limit =
            body->speed_limit > 0 ? perch_min(body->speed_limit, FASTEST) : weather.limit;
        trip.step = perch_fixed(body->step_height);
        trip.corner = perch_fixed(body->corner_correction);
        stops = body->stops;
    }
    PerchVec2 velocity = {perch_clamp(mover->velocity.x + gain.x, -weather.limit, weather.limit),
                          perch_clamp(mover->velocity.y + gain.y, -weather.limit, weather.limit)};
    if (gain.y > 0 && mover->contacts & PERCH_CONTACT_BELOW &&
        !(mover->flags & PERCH_IS_DROPPING)) {
        trip.ground = velocity.y >= 0 ? mover->contacts : 0;
    }
    travel(&trip, distance_at(velocity.x, weather), distance_at(velocity.y, weather), stops);
    // So far out that sums would overflow, it goes no farther.
    if (perch_fixed_size(trip.box.left) + perch_fixed_size(trip.box.top) <
        4 * PERCH_FIXED_FARTHEST) {
        mover->box = trip.box;
    }
    velocity.x = trip.contacts & (PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT) ? 0 : velocity.x;
    velocity.y = trip.contacts & (PERCH_CONTACT_BELOW | PERCH_CONTACT_ABOVE) ? 0 : velocity.y;
    mover->velocity = velocity;
    mover->contacts = (uint16_t)(trip.contacts | (mover->contacts & PERCH_CONTACT_SQUEEZED));
    mover->flags &= (uint16_t)~PERCH_IS_DROPPING;
    if (world->carrier_count) {
        world->rigs[index].carrier = trip.carrier;
    }
}

void perch_world_move(PerchWorld *world, PerchPhysics physics) {
    const unsigned carrying = PERCH_IS_IN_PLAY | PERCH_COLLIDES | PERCH_CARRIES;
    PerchWorldHead *head = world->head;
    Weather weather = {{physics.gravity.x / world->tick_rate, physics.gravity.y / world->tick_rate},
                       physics.speed_limit > 0 ? perch_min(physics.speed_limit, FASTEST) : FASTEST,
                       (double)PERCH_FIXED_ONE / world->tick_rate};
    head->walls = physics.walls;
    head->moved_tick = head->tick;
    world->carrier_count = 0;
    for (int i = 0; i < head->end; i++) {
        PerchMover *mover = &world->movers[i];
        mover->before_x = mover->box.left;
        mover->before_y = mover->box.top;
        mover->contacts &= (uint16_t)~PERCH_CONTACT_SQUEEZED;
        if (perch_mover_is(mover, carrying)) {
            world->carriers[world->carrier_count++] = i;
        }
    }
    // Those that carry go first. One loop serves both rounds, so that `move_body` is inlined once.
    for (int turn = -world->carrier_count; turn < head->end; turn++) {
        int index = turn < 0 ? world->carriers[turn + world->carrier_count] : turn;
        const PerchMover *mover = &world->movers[index];
        if (perch_mover_is(mover, PERCH_IS_IN_PLAY | PERCH_HAS_BODY) &&
            (turn < 0 || !perch_mover_is(mover, carrying))) {
            move_body(world, index, weather);
        }
    }
    perch_world_find_overlaps(world);
}
