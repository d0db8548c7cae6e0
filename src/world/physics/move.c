// One tick of every body: gravity, and then its move.
#include "base/hints.h"
#include "world/physics/motion.h"

enum { ACROSS = PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT };
enum { UPRIGHT = PERCH_CONTACT_BELOW | PERCH_CONTACT_ABOVE };

// What is the same for all bodies in a tick.
typedef struct Weather {
    PerchVec2 gain; // Of velocity, from gravity.
    float limit;
    double reach;  // Halves of fixed lengths in a tick, for each pixel per second.
    bool changing; // There is something that the mask does not show.
} Weather;

static inline PerchFixed distance_at(float speed, const Weather *weather) {
    // Halves go away from 0. The sign of a crowd's speeds is hard to guess, so this has no branch.
    PerchFixed halves = (PerchFixed)(speed * weather->reach);
    return halves - halves / 2;
}

PERCH_OUT_OF_LINE static bool meets_changes(const PerchWorld *world, const PerchMover *mover,
                                            PerchFixed x, PerchFixed y) {
    PerchAabb path = perch_aabb_swept(mover->box, x, y);
    return perch_spatial_next(&world->carriers, world->movers, &(PerchSpatialQuery){path}) >= 0 ||
           perch_world_is_edited(world, path);
}

// Whether a body's own settings could make a move on a level floor end otherwise.
static inline bool could_differ(const PerchWorld *world, int index) {
    const PerchBody *body = &world->physics[index].body;
    PerchAabb box = world->movers[index].box;
    return body->stops || body->corner_slide > 0 ||
           body->step_height + 1 >= perch_fixed_float(box.bottom - box.top);
}

// The short way to what perch_motion_travel would do, for one stride in a clearing. False, with
// nothing done, for any other move.
static inline bool glide(PerchWorld *world, int index, PerchFixed x, PerchFixed y, unsigned ground,
                         const Weather *weather, unsigned *contacts) {
    PerchMover *mover = &world->movers[index];
    PerchClearing *clearing = &world->clearings[index];
    if ((mover->flags & (PERCH_COLLIDES | PERCH_CARRIES | PERCH_IS_GHOST | PERCH_IS_RIDING)) !=
            PERCH_COLLIDES ||
        (uint64_t)x + PERCH_STRIDE > 2 * PERCH_STRIDE ||
        (uint64_t)y + PERCH_STRIDE > 2 * PERCH_STRIDE ||
        (weather->changing && meets_changes(world, mover, x, y))) {
        return false;
    }
    if (!perch_clearing_sweep(clearing, mover->box, x, &y, contacts)) {
        if (ground & PERCH_CONTACT_SLOPE) {
            return false;
        }
        *clearing = perch_mask_clearing(&world->def->mask, mover->box, x, y);
        if (!perch_clearing_sweep(clearing, mover->box, x, &y, contacts)) {
            return false;
        }
    }
    // Where a walker loses the ground, there may be a slope for it to follow.
    if (ground & ~*contacts & PERCH_CONTACT_BELOW ||
        (mover->flags & (PERCH_IS_SPECIAL | PERCH_IS_CLIMBING | PERCH_IS_DROPPING) && *contacts &&
         (mover->flags & (PERCH_IS_CLIMBING | PERCH_IS_DROPPING) || could_differ(world, index)))) {
        return false;
    }
    mover->box = perch_aabb_moved(mover->box, x, y);
    return true;
}

PERCH_INLINED void move_body(PerchWorld *world, int index, const Weather *weather) {
    static const float KEPT[] = {1, 0}; // Of a speed, without and with a contact.
    PerchMover *mover = &world->movers[index];
    PerchVec2 gain = mover->flags & PERCH_IS_WEIGHTLESS ? (PerchVec2){0} : weather->gain;
    float limit = weather->limit;
    if (mover->flags & PERCH_IS_SPECIAL) {
        const PerchBody *body = &world->physics[index].body;
        gain.x += body->acceleration.x / world->tick_rate;
        gain.y += body->acceleration.y / world->tick_rate;
        limit = body->speed_limit > 0 ? perch_min(body->speed_limit, PERCH_FASTEST) : limit;
    }
    PerchVec2 velocity = perch_vec2_add(mover->velocity, gain);
    if (!(fabsf(velocity.x) <= limit && fabsf(velocity.y) <= limit)) {
        velocity = (PerchVec2){perch_clamp(velocity.x, -limit, limit),
                               perch_clamp(velocity.y, -limit, limit)};
    }
    unsigned clings = (unsigned)(gain.y > 0) & (unsigned)(velocity.y >= 0) &
                      (unsigned)!(mover->flags & PERCH_IS_DROPPING) &
                      (mover->contacts & PERCH_CONTACT_BELOW);
    unsigned ground = clings * mover->contacts;
    unsigned contacts;
    PerchFixed x = distance_at(velocity.x, weather);
    PerchFixed y = distance_at(velocity.y, weather);
    if (!glide(world, index, x, y, ground, weather, &contacts)) {
        contacts = perch_motion_travel(world, index, x, y, ground);
    }
    mover->velocity.x = velocity.x * KEPT[(contacts & ACROSS) != 0] + 0.0f;
    mover->velocity.y = velocity.y * KEPT[(contacts & UPRIGHT) != 0] + 0.0f;
    mover->contacts = (uint16_t)(contacts | (mover->contacts & PERCH_CONTACT_SQUEEZED));
    mover->flags &= (uint16_t)~PERCH_IS_DROPPING;
    if (world->carriers.bucket_count) {
        perch_world_follow(world, index);
    }
}

static inline void set_out(PerchMover *mover) {
    mover->before_x = mover->box.left;
    mover->before_y = mover->box.top;
    mover->contacts &= (uint16_t)~PERCH_CONTACT_SQUEEZED;
}

static void move_all(PerchWorld *world, const Weather *weather) {
    PerchMover *movers = world->movers;
    const PerchSpatialHash *carriers = &world->carriers;
    bool has_carriers = carriers->count;
    if (has_carriers) { // They go first, and move others before their turn.
        PERCH_EACH_AWAKE(index, world) {
            set_out(&movers[index]);
        }
    }
    for (int i = 0; i < carriers->count; i++) {
        if (movers[carriers->members[i]].flags & PERCH_HAS_BODY) {
            move_body(world, carriers->members[i], weather);
        }
    }
    PERCH_EACH_AWAKE(index, world) {
        PerchMover *mover = &movers[index];
        if (!has_carriers) {
            set_out(mover);
        }
        if (perch_mover_is(mover, PERCH_IS_IN_PLAY | PERCH_HAS_BODY) &&
            !perch_mover_carries(mover)) {
            move_body(world, index, weather);
        }
    }
}

void perch_motion_prepare(PerchWorld *world) {
    const PerchTerrain *terrain = &world->def->terrain;
    unsigned sides = terrain->map->area.width ? world->head->walls : 0;
    world->walls =
        (PerchAabb){sides & PERCH_CONTACT_LEFT ? terrain->edges.left : -PERCH_FIXED_FARTHEST,
                    sides & PERCH_CONTACT_ABOVE ? terrain->edges.top : -PERCH_FIXED_FARTHEST,
                    sides & PERCH_CONTACT_RIGHT ? terrain->edges.right : PERCH_FIXED_FARTHEST,
                    sides & PERCH_CONTACT_BELOW ? terrain->edges.bottom : PERCH_FIXED_FARTHEST};
    perch_world_list_carriers(world);
}

void perch_world_move(PerchWorld *world, PerchPhysics physics) {
    PerchWorldHead *head = world->head;
    PerchVec2 gravity = perch_vec2_tamed(physics.gravity, PERCH_FASTEST * 1000);
    head->walls = physics.walls;
    perch_motion_prepare(world);
    Weather weather = {{gravity.x / world->tick_rate, gravity.y / world->tick_rate},
                       physics.speed_limit > 0 ? perch_min(physics.speed_limit, PERCH_FASTEST)
                                               : PERCH_FASTEST,
                       2.0 * PERCH_FIXED_ONE / world->tick_rate,
                       world->carriers.count || head->edit_count};
    head->moved_tick = head->tick;
    if (world->carriers.bucket_count && world->loads.count > PERCH_FEW_ENTITIES) {
        perch_spatial_make_grid(&world->loads, world->movers);
    }
    move_all(world, &weather);
    world->loads.bucket_count = 0;
    perch_world_find_overlaps(world);
}
