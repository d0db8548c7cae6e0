// One tick of every body: gravity, and then its move.
#include "world/physics/motion.h"
#include "world/physics/prefetch.h"

enum { ACROSS = PERCH_CONTACT_LEFT | PERCH_CONTACT_RIGHT };
enum { UPRIGHT = PERCH_CONTACT_BELOW | PERCH_CONTACT_ABOVE };

// What is the same for all bodies in a tick.
typedef struct Weather {
    PerchVec2 gain; // Of velocity, from gravity.
    float limit;
    double reach; // Halves of fixed lengths in a tick, for each pixel per second.
    PerchCellMask mask;
    PerchFixed longest; // Of a move that the mask can settle.
    bool changing;      // There is something that the mask does not show.
} Weather;

static inline PerchFixed distance_at(float speed, const Weather *weather) {
    // Halves go away from 0. The sign of a crowd's speeds is hard to guess, so this has no branch.
    PerchFixed halves = (PerchFixed)(speed * weather->reach);
    return halves - halves / 2;
}

static bool meets_changes(const PerchWorld *world, PerchAabb path) {
    return perch_spatial_next(&world->carriers, world->movers, &(PerchSpatialQuery){path}) >= 0 ||
           perch_world_is_edited(world, path);
}

// Whether a body's own settings could have made its move end otherwise than with these contacts.
static bool could_differ(const PerchWorld *world, int index, unsigned contacts, unsigned ground) {
    const PerchBody *body = &world->physics[index].body;
    PerchAabb box = world->movers[index].box;
    const PerchCellMask *mask = &world->def->mask;
    bool could_fit =
        body->fits && ((box.right - box.left) % perch_fixed_max(mask->cell_width, 1) == 0 ||
                       (box.bottom - box.top) % perch_fixed_max(mask->cell_height, 1) == 0);
    return ((could_fit || body->stops || body->corner_slide > 0) && contacts) ||
           (body->corner_correction > 0 && contacts & PERCH_CONTACT_ABOVE) ||
           (body->step_height > 0 && ground &&
            (contacts != PERCH_CONTACT_BELOW ||
             perch_fixed(body->step_height) >= box.bottom - box.top));
}

// The short way to what perch_motion_travel would do, for one stride among whole solid cells.
// False, with nothing done, for any other move.
static inline bool glide(PerchWorld *world, int index, PerchFixed x, PerchFixed y, unsigned ground,
                         const Weather *weather, unsigned *contacts) {
    PerchMover *mover = &world->movers[index];
    uint64_t longest = (uint64_t)weather->longest;
    *contacts = 0;
    if ((mover->flags & (PERCH_COLLIDES | PERCH_CARRIES | PERCH_IS_GHOST | PERCH_IS_RIDING)) !=
            PERCH_COLLIDES ||
        (uint64_t)x + longest > 2 * longest || (uint64_t)y + longest > 2 * longest ||
        (weather->changing && meets_changes(world, perch_aabb_swept(mover->box, x, y))) ||
        !perch_mask_sweep(&weather->mask, mover->box, &x, &y, contacts)) {
        return false;
    }
    // Where a walker loses the ground, there may be a slope for it to follow.
    if (ground & ~*contacts & PERCH_CONTACT_BELOW ||
        (mover->flags & PERCH_IS_SPECIAL && could_differ(world, index, *contacts, ground))) {
        return false;
    }
    mover->box = perch_aabb_moved(mover->box, x, y);
    return true;
}

static inline void move_body(PerchWorld *world, int index, const Weather *weather) {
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
    PerchVec2 velocity = {perch_clamp(mover->velocity.x + gain.x, -limit, limit),
                          perch_clamp(mover->velocity.y + gain.y, -limit, limit)};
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
}

static inline void set_out(PerchMover *mover) {
    mover->before_x = mover->box.left;
    mover->before_y = mover->box.top;
    mover->contacts &= (uint16_t)~PERCH_CONTACT_SQUEEZED;
}

// In a world too large for the caches, asks for the part of the mask that a later body will need.
static inline void look_ahead(const PerchCellMask *mask, const PerchMover *later) {
    uint64_t word = perch_mask_word_at(mask, later->box);
    if (word < mask->word_count) {
        PERCH_PREFETCH(mask->solid + word);
    }
}

static void move_all(PerchWorld *world, const Weather *weather) {
    enum { CACHED = 512 };
    PerchMover *movers = world->movers;
    int carriers = world->carriers.count;
    int end = world->head->end;
    int foreseen = end > CACHED ? end - PERCH_PREFETCH_STEPS : 0;
    // Those that carry go first, and move others before their turn.
    for (int i = 0; carriers && i < end; i++) {
        set_out(&movers[i]);
    }
    // One loop serves both rounds, so that `move_body` is inlined once.
    for (int turn = -carriers; turn < end; turn++) {
        int index = turn < 0 ? world->carriers.members[turn + carriers] : turn;
        PerchMover *mover = &movers[index];
        if (!carriers) {
            set_out(mover);
        }
        if (!perch_mover_is(mover, PERCH_IS_IN_PLAY | PERCH_HAS_BODY) ||
            (turn >= 0 && perch_mover_carries(mover))) {
            continue;
        }
        if (index < foreseen) {
            look_ahead(&weather->mask, mover + PERCH_PREFETCH_STEPS);
        }
        move_body(world, index, weather);
        if (carriers) {
            perch_motion_follow(world, index);
        }
    }
}

void perch_world_move(PerchWorld *world, PerchPhysics physics) {
    const PerchCellMask *mask = &world->def->mask;
    PerchWorldHead *head = world->head;
    PerchVec2 gravity = perch_vec2_tamed(physics.gravity, PERCH_FASTEST * 1000);
    perch_world_list_carriers(world);
    Weather weather = {
        {gravity.x / world->tick_rate, gravity.y / world->tick_rate},
        physics.speed_limit > 0 ? perch_min(physics.speed_limit, PERCH_FASTEST) : PERCH_FASTEST,
        2.0 * PERCH_FIXED_ONE / world->tick_rate,
        *mask,
        perch_fixed_min(PERCH_STRIDE, perch_fixed_min(mask->cell_width, mask->cell_height)),
        world->carriers.count || head->edit_count};
    head->walls = physics.walls;
    head->moved_tick = head->tick;
    if (world->carriers.count > PERCH_FEW_ENTITIES && world->loads.count > PERCH_FEW_ENTITIES) {
        perch_spatial_make_grid(&world->carriers, world->movers);
        perch_spatial_make_grid(&world->loads, world->movers);
    }
    move_all(world, &weather);
    world->carriers.bucket_count = world->loads.bucket_count = 0;
    perch_world_find_overlaps(world);
}
