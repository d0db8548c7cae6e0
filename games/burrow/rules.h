// Burrow's state, and the parts of its rules.
#ifndef BURROW_RULES_H
#define BURROW_RULES_H

#include "assets.h"
#include "kinds.h"
#include "tuning.h"

enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_HURT,
    ACTION_RETRY,
    ACTION_RESTART,
};
enum { MACHINE_PLAYER, MACHINE_HOPPER };
enum { LAYER_THINGS = 1 };

typedef enum Phase { PHASE_PLAYING, PHASE_WON, PHASE_LOST } Phase;

typedef enum PlayerState {
    PLAYER_IDLE,
    PLAYER_WALK,
    PLAYER_JUMP,
    PLAYER_FALL,
    PLAYER_CLIMB,
    PLAYER_HURT,
    PLAYER_DEAD,
    PLAYER_STATE_COUNT,
} PlayerState;

enum { HOPPER_SIT, HOPPER_LEAP, HOPPER_STATE_COUNT };

// Every entity has one.
typedef struct Thing {
    PerchVec2 home;  // Where it started.
    float travelled; // By a platform, along its path.
    float cramp;     // How far a platform that has turned back must yet go to count as free.
    int waited;      // The ticks for which a platform has had something pinned.
    int heading;     // -1 or 1: left or right, a flyer's up or down, a platform's back or on.
    bool falls;
    bool art_faces_right;
    bool stomped; // By the player who still touches it.
} Thing;

// What has become of an object, in the level's part of the state.
typedef enum Fate { FATE_THERE, FATE_GONE, FATE_GONE_FOR_GOOD } Fate;

typedef struct Player {
    PerchEntity entity;
    int coyote_ticks; // How many more ticks a jump works in.
    int buffer_ticks; // How many more ticks a press waits for.
    bool grounded;
    bool can_cut;     // It is rising from a jump of its own.
    bool left_ladder; // By jumping, so holding up does not catch it again at once.
    bool in_wall;     // It started deep inside one.
} Player;

typedef struct State {
    // The carry: what the level was entered with, and then what it is left with.
    int health; // 0 for full.
    int score;
    int best;

    Phase phase;
    int phase_tick; // When it began.
    int points;     // The score as it is now.
    Player player;
    int checkpoint; // Its origin + 1, or 0 for the start.
    int checkpoint_points;
    PerchEntity sign; // The one being read.
    PerchFollower camera;
} State;

// A platform's way, in moves from where it starts.
typedef struct Path {
    const PerchVec2 *points; // There and back, or once round, ending where they begin.
    const float *lengths;    // From each to the next.
    int count;
    float length;
    float start;         // How far along it the platform starts.
    PerchVec2 origin;    // The point there.
    PerchVec2 low, high; // The corners of a box around it all, measured from there.
} Path;

// What is worked out once for each object that has a kind.
typedef struct Prepared {
    Path path;
    const char *exit;
} Prepared;

// rules.c
void rules_start(PerchContext *context);
void rules_step(PerchContext *context);
void rules_observe(PerchContext *context);
// Removes a pickup or an enemy, until a retry from before it was taken.
void rules_take_away(PerchContext *context, PerchEntity entity);
void rules_add_points(State *state, int points);
void rules_end(PerchContext *context, Phase phase);
// Emits an event for the effects.
void rules_announce(PerchContext *context, const char *name, PerchEntity entity);

// things.c: what all kinds share.

// Completes an entity that the engine has made of an object.
void thing_set_up(PerchContext *context, PerchEntity entity);
// The body that its tuning calls for now.
PerchBody thing_body(PerchContext *context, PerchEntity entity);
// Plays a clip, or `idle` if it has none of that name.
void thing_play(PerchWorld *world, PerchEntity entity, const char *clip);
void thing_face(PerchWorld *world, PerchEntity entity, int heading);
// Sets the speeds of all but the player, before the world moves.
void things_act(PerchContext *context);

// player.c
extern const PerchMachineState PLAYER_STATES[PLAYER_STATE_COUNT];
void player_start(PerchContext *context, PerchEntity entity);
// The one way in which the player takes damage. `other` is the box that dealt it.
void player_damage(PerchContext *context, int amount, const char *cause, PerchBox other);
// Takes all its health, even if it is invincible.
void player_kill(PerchContext *context, const char *cause, PerchBox other);
// Throws the player upward, as a stomp or a spring does.
void player_launch(PerchContext *context, float speed);

// enemies.c
extern const PerchMachineState HOPPER_STATES[HOPPER_STATE_COUNT];
void walker_act(PerchContext *context, PerchEntity entity);
void flyer_act(PerchContext *context, PerchEntity entity);

// platforms.c
void platform_prepare(PerchContext *context, PerchEntity entity, Path *path);
void platform_act(PerchContext *context, PerchEntity entity);

// touches.c: what the player has run into, after the world has moved.
void touches_resolve(PerchContext *context, bool was_airborne);

// level.c
void level_prepare(PerchContext *context);
void level_check(PerchContext *context);

static inline const Prepared *prepared_for(PerchContext *context, PerchEntity entity) {
    return (const Prepared *)perch_level_data(context) +
           perch_entity_origin(perch_world(context), entity);
}

#endif
