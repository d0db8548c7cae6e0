// Flappy's state and rules. Nothing here knows what the game looks like.
#ifndef FLAPPY_RULES_H
#define FLAPPY_RULES_H

#include "course.h"

enum { ACTION_FLAP };

enum {
    POINTS_PER_MEDAL = 10,
    MEDAL_COUNT = 4,
    RESULT_SHOWN_MS = 700, // How long after the crash the result board has come to rest.
};

typedef enum Phase { PHASE_READY, PHASE_PLAYING, PHASE_GAME_OVER } Phase;

// All that a new round replaces.
typedef struct Round {
    Phase phase;
    int phase_ticks; // Since the phase began.
    int last_flap_tick;
    bool new_best;
    Bird bird;
    Course course;
} Round;

typedef struct State {
    int best;
    int rounds; // How many have been set up, which picks the course.
    Round round;
} State;

void rules_start(PerchContext *context);
void rules_step(PerchContext *context);
void rules_observe(PerchContext *context);

// From 0 for none to MEDAL_COUNT.
static inline int medal_for(int score) {
    return score / POINTS_PER_MEDAL < MEDAL_COUNT ? score / POINTS_PER_MEDAL : MEDAL_COUNT;
}

#endif
