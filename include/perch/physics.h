// Moving boxes through a map, and finding what touches what. Speeds are pixels per second.
//
// Every move is swept, so nothing passes through a wall at any speed. Positions are kept in whole
// 65536ths of a pixel, so a box that rests on a floor touches it exactly, anywhere in the map.
// docs/worlds.md says which tiles and objects collide.
#ifndef PERCH_PHYSICS_H
#define PERCH_PHYSICS_H

#include <perch/world.h>

// What a tile, an object or a collider is to others. These are bits.
enum {
    PERCH_SOLID = 1,   // Blocks on all sides.
    PERCH_ONE_WAY = 2, // Blocks only feet that were at or above its top.
    PERCH_SLOPE = 4,   // One of those two, with a slanted edge.
    PERCH_LADDER = 8,  // Its top is a floor for anyone who is not climbing.
    PERCH_HAZARD = 16,
    PERCH_FLOORS = PERCH_SOLID | PERCH_ONE_WAY | PERCH_LADDER,
};

// An entity's hit box. Two colliders overlap only if the `mask` of one has a bit of the other's
// `layers`.
typedef struct PerchCollider {
    PerchBox box; // Measured from the entity's position.
    uint32_t layers, mask;
    unsigned surface; // PERCH_SOLID or PERCH_ONE_WAY: bodies stand on it, and it carries them.
    bool round;       // For overlaps and queries it is the largest circle in its box.
    bool trigger;     // Its overlaps are also reported once more when they have ended.
    bool off;         // It meets no tile and no entity, but its body still moves.
} PerchCollider;

// Lets an entity move. The zero body falls and collides.
typedef struct PerchBody {
    bool weightless;
    bool ghost;    // Passes through the map and through solid entities, but still overlaps.
    bool climbing; // Passes through ladders' tops and one-way floors, and does not fall.
    bool stops;    // Ends its move at the first contact, where others slide along.
    PerchVec2 acceleration;  // Its own, on top of gravity.
    float mass;              // For perch_body_push; 0 means 1.
    float speed_limit;       // On each axis; 0 means the world's.
    float step_height;       // How high a ledge it walks up without stopping.
    float corner_correction; // How far it slips sideways round a corner that its head would hit.
    float corner_slide; // Seen from above: by how much it may clip a corner, and still slide round.
    bool fits;          // It goes into a shaft or a tunnel of just its size, and not past it.
} PerchBody;

// What a body met in its last move. These are bits.
enum {
    PERCH_CONTACT_BELOW = 1,
    PERCH_CONTACT_ABOVE = 2,
    PERCH_CONTACT_LEFT = 4,
    PERCH_CONTACT_RIGHT = 8,
    PERCH_CONTACT_SLOPE = 16,     // What is below is a slope.
    PERCH_CONTACT_ONE_WAY = 32,   // All that is below can be dropped through.
    PERCH_CONTACT_HAZARD = 64,    // It went through one, or ran into a solid one.
    PERCH_CONTACT_SQUEEZED = 128, // Between a moving solid and another. The mover has to wait.
};

// Sets the collider.
void perch_collider_set(PerchWorld *world, PerchEntity entity, PerchCollider collider);
// The collider. An entity without one has an empty box.
PerchCollider perch_collider(const PerchWorld *world, PerchEntity entity);
// Switches the collider on or off.
void perch_collider_switch(PerchWorld *world, PerchEntity entity, bool on);
// Where the collider's box is in the world.
PerchBox perch_entity_box(const PerchWorld *world, PerchEntity entity);
// Where it was before this tick's move.
PerchBox perch_entity_box_before(const PerchWorld *world, PerchEntity entity);

// Sets the body, and keeps its velocity.
void perch_body_set(PerchWorld *world, PerchEntity entity, PerchBody body);
// The body.
PerchBody perch_body(const PerchWorld *world, PerchEntity entity);
// Its velocity. A contact has set the part that ran into it to 0.
PerchVec2 perch_body_velocity(const PerchWorld *world, PerchEntity entity);
// Sets its velocity.
void perch_body_set_velocity(PerchWorld *world, PerchEntity entity, PerchVec2 velocity);
// Applies a force for one tick.
void perch_body_push(PerchWorld *world, PerchEntity entity, PerchVec2 force);
// The PERCH_CONTACT bits of its last move.
unsigned perch_body_contacts(const PerchWorld *world, PerchEntity entity);
// The entity that it stands on, or 0.
PerchEntity perch_body_carrier(const PerchWorld *world, PerchEntity entity);
// Has its next move take it through the one-way floor that it stands on.
void perch_body_drop(PerchWorld *world, PerchEntity entity);
// Moves it by an offset now, across and then down, as far as it gets, and returns how far that was.
// The map's edges block it as they did in the last move.
PerchVec2 perch_body_shift(PerchWorld *world, PerchEntity entity, PerchVec2 offset);
// Moves an entity out of a solid the shortest way, by at most `reach`, but not out of the map's
// sides or bottom. False if it is still inside.
bool perch_body_unstick(PerchWorld *world, PerchEntity entity, float reach);

// What holds for all bodies in one move.
typedef struct PerchPhysics {
    PerchVec2 gravity; // Pixels per second squared.
    float speed_limit; // On each axis; 0 for none.
    unsigned walls;    // Which of the map's edges block: PERCH_CONTACT_LEFT and so on.
} PerchPhysics;

// Moves every body by one tick, solid ones first and else in the entities' order, and then finds
// the overlaps. Call it once in `step`.
void perch_world_move(PerchWorld *world, PerchPhysics physics);

// Two colliders that overlap, or that a fast one passed through during the move. One that is
// removed or switched off has no overlaps, not even ended ones.
typedef struct PerchOverlap {
    PerchEntity a, b; // `a` comes first in the entities' order.
    bool began;       // The move before did not leave them overlapping.
    bool ended;       // They no longer do. Only for triggers.
} PerchOverlap;

// How many overlaps this tick's move found.
int perch_overlap_count(const PerchWorld *world);
// One of them. They are sorted by `a`, then by `b`.
PerchOverlap perch_overlap(const PerchWorld *world, int index);

// The one of an overlap's two that is not `entity`; 0 if neither is.
static inline PerchEntity perch_overlap_other(PerchOverlap overlap, PerchEntity entity) {
    return overlap.a == entity ? overlap.b : overlap.b == entity ? overlap.a : 0;
}

// What a query found: a cell, an object of the map, or an entity.
typedef struct PerchHit {
    unsigned surface;
    PerchBox box;
    const PerchLayer *layer; // A cell's, with its column and row.
    int column, row;
    const PerchObject *object;
    PerchEntity entity;
    PerchVec2 point, normal; // For a ray: where it struck, and which way that side faces.
    float share;             // For a ray: how far along it that was, from 0 to 1.
} PerchHit;

// Whether any of the `surfaces` overlaps an area. `hit`, which may be NULL, gets the one that does
// so most.
bool perch_world_find(PerchWorld *world, PerchBox area, unsigned surfaces, PerchHit *hit);
// What a body ran into in its last move: first to a side, else above or below. False if that was
// nothing or the map's edge, or is gone. `hit` may be NULL; its `normal` faces the body.
bool perch_body_struck(PerchWorld *world, PerchEntity entity, PerchHit *hit);
// The first of the `surfaces`, or collider on one of the `layers`, along a line. What the line
// starts inside does not count, nor do one-way floors from below. `hit` may be NULL.
bool perch_world_ray(PerchWorld *world, PerchVec2 from, PerchVec2 to, unsigned surfaces,
                     uint32_t layers, PerchHit *hit);
// The next entity after `after`, which is 0 to begin, whose collider is on one of the `layers` and
// overlaps an area. 0 at the end.
PerchEntity perch_entity_in_area(const PerchWorld *world, PerchBox area, uint32_t layers,
                                 PerchEntity after);

#endif
