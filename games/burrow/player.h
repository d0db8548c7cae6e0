// What the files of the player's seven states share. Input sets the speed before the world moves,
// and each update picks the next state from what the move met.
#ifndef BURROW_PLAYER_H
#define BURROW_PLAYER_H

#include "rules.h"

static inline Player *player_of(PerchContext *context) {
    return &state_of(context)->player;
}

// Once the game is won, the player only stands there.
static inline bool is_held(PerchContext *context, int action) {
    return state_of(context)->phase == PHASE_PLAYING && perch_held(context, action);
}

static inline bool is_pressed(PerchContext *context, int action) {
    return is_held(context, action) && perch_pressed(context, action);
}

// -1, 0 or 1.
static inline int direction_held(PerchContext *context, int less, int more) {
    return is_held(context, more) - is_held(context, less);
}

static inline bool has_landed(PerchContext *context, PerchEntity entity) {
    return perch_body_contacts(perch_world(context), entity) & PERCH_CONTACT_BELOW;
}

// player.c: its start, its states' table, and being hurt.

// Gives it the body that its tuning calls for now, and has its surroundings carry it.
void player_be_carried(PerchContext *context, PerchEntity entity);
// Only the body.
void player_set_body(PerchContext *context, PerchEntity entity);
void player_turn(PerchContext *context, PerchEntity entity, int direction);
// After each move.
void player_note_ground(PerchContext *context, PerchEntity entity, bool grounded);

// player_running.c: idle, walk, jump and fall.
void running_input(PerchContext *context, PerchEntity entity);
void running_update(PerchContext *context, PerchEntity entity);
void player_jump(PerchContext *context, PerchEntity entity);

// player_abilities.c.
// True while a dash has the say over its speed.
bool player_dashes(PerchContext *context, PerchEntity entity);
// Spends a press of jump on a stroke, a wall or the air, if it can.
bool player_try_ability(PerchContext *context, PerchEntity entity, bool is_fresh);
// After each move: water and walls.
void player_note_surroundings(PerchContext *context, PerchEntity entity);

// player_climbing.c
bool catches_ladder(PerchContext *context, PerchEntity entity);
void climbing_input(PerchContext *context, PerchEntity entity);
void climbing_update(PerchContext *context, PerchEntity entity);

#endif
