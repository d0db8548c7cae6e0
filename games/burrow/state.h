// Burrow's state: the game's own struct, each entity's, and the part that goes by the level's size.
#ifndef BURROW_STATE_H
#define BURROW_STATE_H

#include <perch/perch.h>

enum {
    MOST_LEVELS = 100,   // That are remembered as finished, and have a record.
    MOST_KEPT = 64,      // Signals that last across levels.
    MOST_TAKEN = 512,    // Objects that stay taken.
    MOST_ABILITIES = 24, // Tunable values that last across levels.
    MOST_POWERS = 32,    // In one level.
    MOST_CRATES = 16,    // Whose places a checkpoint keeps.
    MOST_SAVED = 4096,   // Things in a level whose checkpoints are saved.
    NAME_ROOM = 32,
};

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

// Every entity has one.
typedef struct Thing {
    PerchVec2 home;  // Where it started.
    float travelled; // Along its path.
    float cramp;     // How far one that has turned back must yet go to count as free.
    int waited;      // The ticks for which it has had something pinned.
    int timer;       // Its kind's own, in ticks.
    int8_t heading;  // -1 or 1: left or right, or a flyer's up or down.
    int8_t onward;   // -1 or 1: back or on along its path.
    int8_t facing;   // -1 or 1, as its sprite was last turned; or 0.
    bool falls;
    bool is_tough; // It began with more than one of health.
    bool art_faces_right;
    bool stomped; // By the player who still touches it.
    bool works;   // Its needs are met, and it is its turn.
    bool is_absent;
    bool has_told;   // Its story.
    bool is_touched; // In the last move.
    bool is_pressed; // A switch or a zone.
} Thing;

typedef struct Player {
    PerchEntity entity;
    int coyote_ticks; // How many more ticks a jump works in.
    int buffer_ticks; // How many more ticks a press waits for.
    int wall_ticks;   // How many more ticks a jump off the last wall works in.
    int pushed_ticks; // How many more it cannot be steered after that.
    int dash_ticks;   // Above 0 while it dashes, and below while it gets its breath back.
    int air_jumps;    // Since it last had a footing.
    float drift;      // The speed across that it has from the ground that it left.
    float footing;    // The height of that ground.
    int8_t wall;      // -1 or 1: the side on which the last wall is.
    bool slides;      // Down it.
    bool has_dashed;  // Since it last had a footing.
    bool swims;
    bool holds_jump;
    bool has_other_clip; // Than its state's.
    bool grounded;
    bool can_cut;     // It is rising from a jump of its own.
    bool left_ladder; // By jumping, so holding up does not catch it again at once.
    bool in_wall;     // It started deep inside one.
} Player;

// Levels and objects go by hashes of their names here. 0 is a free place.
typedef struct Result {
    uint32_t level;
    int ms, deaths;
    uint16_t gems, gem_count;
} Result;

typedef struct KeptSignal {
    char name[NAME_ROOM];
    int count; // Of its senders.
    int keys;  // How many of those show as keys.
} KeptSignal;

typedef struct Ability {
    char name[NAME_ROOM];
    float value;
} Ability;

// The last checkpoint, as a save has it.
typedef struct Mark {
    uint32_t layout; // Of its level; 0 for none.
    int checkpoint;  // Its origin + 1.
    int points, ticks, deaths;
    uint32_t done[MOST_SAVED / 32]; // A bit for each origin.
    int powers[MOST_POWERS];
    float crates[MOST_CRATES][2];
} Mark;

typedef struct State {
    // The carry: what the level was entered with, and then what it is left with.
    int health; // 0 for full.
    int score;
    int best;
    uint32_t finished[MOST_LEVELS];
    uint32_t taken[MOST_TAKEN];
    KeptSignal signals[MOST_KEPT];
    Ability abilities[MOST_ABILITIES];
    Result last, records[MOST_LEVELS];
    Mark mark;

    Phase phase;
    int phase_tick; // When it began.
    int clock;      // The ticks of this try, by which periods and shots go.
    int stop_ticks; // Left of a hit's stop.
    int points;     // The score as it is now.
    int ticks, deaths, gems;
    int ability_tunables[MOST_ABILITIES]; // Each one's index + 1, or 0.
    int powers[MOST_POWERS];              // The origin + 1 of each that was taken, in that order.
    int story;      // The origin + 1 of the last that was told; 0 for the map's.
    int sign_turns; // Of its pages.
    float look_down;
    Player player;
    PerchEntity sign; // The one being read.
    PerchEntity room; // The zone that holds the camera.
    PerchEntity exit; // That was touched in this tick.
    PerchFollower camera;
} State;

// What has become of an object. These are bits.
enum { FATE_GONE = 1, FATE_DONE = 2 }; // Done is taken, beaten or switched on.

// In the level's part of the state, for each origin.
typedef struct Memory {
    PerchEntity entity;
    uint32_t fate, marked; // Now, and at the checkpoint.
} Memory;

// Likewise for each signal: how many send it.
typedef struct Tally {
    int here, elsewhere;
} Tally;

// Likewise, a few for each thing that fires.
typedef struct Shot {
    PerchVec2 position, velocity;
    int ticks; // Left; 0 for a free place.
    int damage;
} Shot;

#endif
