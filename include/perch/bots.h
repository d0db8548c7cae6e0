// What a game can tell the two bots, `solve` and `playtest`. All of it is optional. The rest they
// learn from events (won, lost, hurt, collected, level) and from the observed `score`, `x` and `y`.
// docs/bots.md has an example.
#ifndef PERCH_BOTS_H
#define PERCH_BOTS_H

#include <perch/context.h>
#include <perch/world.h>

// An action's bit in a move.
#define PERCH_BIT(action) (UINT32_C(1) << (action))

#define PERCH_MAX_MOVES 64 // On offer at once.

// Something to do for a few ticks.
typedef struct PerchMove {
    uint32_t held;    // Down throughout.
    uint32_t pressed; // Pressed afresh in the first tick, and released after it unless `held`.
    int ticks;        // 0 means 1.
} PerchMove;

// None of these may change the state.
typedef struct PerchBots {
    // Offers the moves worth trying now, the likeliest first. None means that this state is lost.
    // Without it: doing nothing, and each action alone, for one tick.
    void (*moves)(PerchContext *context);
    // Says what tells states apart. Two with the same key count as one, so it decides how fast and
    // how thorough the search is. Without it, every byte of the state counts.
    void (*key)(PerchContext *context);
    // Less is nearer the goal. It only sets the order of the search.
    float (*distance)(PerchContext *context);
    // For `playtest`: how much room there is between the player and what would end the round, and
    // below 0, by how much it has been missed. Without it, presses are timed for the widest window.
    float (*margin)(PerchContext *context);
    // For `playtest`: how far ahead a person can see what is coming. Without it, two seconds.
    float (*sight_ms)(PerchContext *context);
    // For `solve --items`: whether an entity is something to collect.
    bool (*is_item)(PerchContext *context, PerchEntity entity);
    // What a point stands for in a game that has no end, such as "pipe". Its goal is then a score.
    const char *point;
    // How often `solve` halves its steps and tries again, before it says that there is no route.
    int refinements;
} PerchBots;

// In `moves`: offers one.
void perch_bot_offer(PerchContext *context, PerchMove move);
// In `key`: adds a value, in whole steps; a step of 0 takes it exactly. The name is for reports.
void perch_bot_key(PerchContext *context, const char *name, float value, float step);

#endif
