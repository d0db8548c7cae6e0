// A camera that follows an entity, screen shake, and particles. Each is a flat struct for a game to
// keep: the follower in its state, and the others in its cosmetics. All zeros is a valid start.
#ifndef PERCH_EFFECTS_H
#define PERCH_EFFECTS_H

#include <perch/context.h>
#include <perch/random.h>
#include <perch/world.h>

// How a camera follows. All are in pixels. With all zeros, the entity stays in the middle.
typedef struct PerchFollowing {
    PerchVec2 dead_zone;  // The size of the box in which the entity can move without the camera.
    PerchVec2 look_ahead; // How far the camera comes to lead the entity as it goes one way.
    PerchVec2 aim;        // Added to the entity's position: to look at its head, say.
    float settle_speed;   // Per second, to bring an entity on the ground back to the middle.
    PerchVec2 view;       // The size of what it shows, as for a split screen; 0 means the view's.
    PerchBox room;        // With a size, the view stays within this too.
    float pan_speed;      // Per second, on top of the entity's own, to a new room; 0 is at once.
} PerchFollowing;

// Its members are the engine's own.
typedef struct PerchFollower {
    PerchEntity entity;
    PerchVec2 corner, corner_before, seen, seen_before, lead, view;
    int tick;
    int spare; // In place of padding, so that equal states have equal bytes.
} PerchFollower;

// Call it each tick, after the world has moved. The view stays within the map. It jumps to an
// entity that it was not following, and holds still for an entity of 0 or in a tick with no call.
void perch_follow(PerchContext *context, PerchFollower *follower, PerchEntity entity,
                  PerchFollowing following);
// The follower's camera: in `draw` that of the frame, in which the entity never trembles, and
// elsewhere that of the tick. perch_camera_to_world turns the pointer into a point of the world.
PerchCamera perch_follower_camera(const PerchContext *context, const PerchFollower *follower);

typedef struct PerchShake {
    float strength; // In pixels. Raise it to shake; it fades in about a third of a second.
    // The rest are the engine's own.
    PerchVec2 offset;
    PerchRandom random;
} PerchShake;

// Call it each tick, in `animate`.
void perch_shake_advance(const PerchContext *context, PerchShake *shake);
// In `draw`: a camera, shaken, unless the player has turned that off.
PerchCamera perch_shake_camera(const PerchContext *context, const PerchShake *shake,
                               PerchCamera camera);

#define PERCH_MAX_PARTICLES 256 // When more are thrown, the oldest go.

// A handful of particles to throw.
typedef struct PerchBurst {
    PerchVec2 position;
    PerchVec2 area;     // The size of the box around `position` in which they start.
    PerchVec2 velocity; // Shared by all.
    float speed;        // The most that each adds, in a direction of its own.
    float gravity;
    float drag;        // Slows each: at 5, to about a third in a fifth of a second.
    float duration_ms; // 0 means 500. Each of several lasts from 60 to 100% of it.
    int count;         // 0 means 1.
    // Squares of this colour and size, which shrink. With no size, each plays the first row
    // of `asset`'s frames.
    PerchColor color;
    float size;
    int asset;
} PerchBurst;

// Its members are the engine's own.
typedef struct PerchParticles {
    PerchRandom random;
    int next;
    struct PerchParticle {
        PerchVec2 position, velocity;
        float gravity, drag, size;
        PerchColor color;
        int asset, ticks_left, ticks;
    } items[PERCH_MAX_PARTICLES];
} PerchParticles;

// Throws particles, in `animate`.
void perch_particles_burst(const PerchContext *context, PerchParticles *particles,
                           PerchBurst burst);
// Call it each tick, in `animate`.
void perch_particles_advance(const PerchContext *context, PerchParticles *particles);
// Draws them through the canvas's camera.
void perch_particles_draw(const PerchContext *context, const PerchParticles *particles);

#endif
