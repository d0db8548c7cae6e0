// What a game can tell the three bots: `solve`, `survey` and `playtest`. All of it is optional. The
// rest they learn from events (won, lost, hurt, collected, level), from the observed `score`, `x`,
// `y`, `vx` and `vy`, and from the camera of perch_follow. docs/bots-in-your-game.md has examples.
#ifndef PERCH_BOTS_H
#define PERCH_BOTS_H

#include <perch/context.h>
#include <perch/world.h>

// An action's bit in a move.
#define PERCH_BIT(action) (UINT32_C(1) << (action))

#define PERCH_MAX_MOVES 64 // On offer at once.
#define PERCH_MAX_GATES 16 // In sight at once. More are ignored.

// Something to do for a few ticks.
typedef struct PerchMove {
    uint32_t held;    // Down throughout.
    uint32_t pressed; // Pressed afresh in the first tick, and released after it unless `held`.
    int ticks;        // 0 means 1.
} PerchMove;

// None of these may change the state. They are called on several threads, each with its own run.
typedef struct PerchBots {
    // Offers the moves worth trying now, the likeliest first. None means that this state is lost.
    // Without it: doing nothing, and each action alone, for one tick.
    void (*moves)(PerchContext *context);
    // Says what tells states apart. Two with the same key count as one, so it decides how fast and
    // how thorough the search is. Without it, every byte of the state counts.
    void (*key)(PerchContext *context);
    // Less is nearer the goal. It only sets the order of the search.
    float (*distance)(PerchContext *context);
    // For `playtest` of a game in which each press starts the same arc of the observed `y`, as a
    // flap does. With both, it plans as well as can be; without, by trial and error. Gives the
    // gates that the player knows of now. The first is the whole height, for all time.
    void (*gates)(PerchContext *context);
    // How much `y` has grown, so many ticks after a press with no other since.
    float (*arc)(PerchContext *context, int ticks);
    // Whether an entity is something to collect.
    bool (*is_item)(PerchContext *context, PerchEntity entity);
    // What a point stands for in a game that has no end, such as "pipe". Its goal is then a score.
    const char *point;
    // How often `solve` halves its steps before it says that there is no route. It does so at least
    // until a move is one tick long.
    int refinements;

    // As `key`, but coarse enough for `survey` to cover a whole level with it.
    void (*coarse_key)(PerchContext *context);
    // Whether the hero stands or hangs on something, and takes input. With it, the bots see a level
    // as jumps from rest to rest, and measure each.
    bool (*is_at_rest)(PerchContext *context);
    // Whether touching an entity leaves or wins the level.
    bool (*is_goal)(PerchContext *context, PerchEntity entity);
    // A number for where a retry would begin now; 0 for the level's start.
    int (*checkpoint)(PerchContext *context);
    // The action that retries from there at once, as a PERCH_BIT.
    uint32_t retry;
    // A number for what has been done that changes where the hero can go: keys, switches,
    // abilities. It is part of every key, and the way to the goal is measured for each stage apart.
    uint32_t (*stage)(PerchContext *context);
    // Whether an item opens a way. If there is no route, `survey` names one that is out of reach.
    bool (*is_key)(PerchContext *context, PerchEntity entity);
} PerchBots;

// In `moves`: offers one.
void perch_bot_offer(PerchContext *context, PerchMove move);
// In `gates`: from so many ticks from now to so many, `y` must lie between `top` and `bottom`.
void perch_bot_gate(PerchContext *context, int first_tick, int last_tick, float top, float bottom);
// In a key: adds a value, in whole steps; a step of 0 takes it exactly. The name is for reports.
void perch_bot_key(PerchContext *context, const char *name, float value, float step);
// In a key: the same for a value that can be worth waiting for, such as where a platform is.
void perch_bot_key_phase(PerchContext *context, const char *name, float value, float step);
// In a key: a value of which more is never worse, such as health, from 0 to 255 steps. A state is
// tried unless one with its key and as much of this has been. Of at most two, the first weighs
// more.
void perch_bot_key_merit(PerchContext *context, const char *name, float value, float step);

#endif
