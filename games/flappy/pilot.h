// Fair pipes, by construction. An unseen pilot flies ahead of the player, under the same physics
// and at a human tap rate, and each gap is put where the pilot goes through. Its one unbroken
// flight is the proof that the whole course can be flown, zigzags and all.
#ifndef FLAPPY_PILOT_H
#define FLAPPY_PILOT_H

#include "bird.h"

enum { HUMAN_TAPS_PER_SECOND = 7 };

// Ticks count from the round's first flap, which is tick 1.
typedef struct Pilot {
    Bird bird;
    int tick; // The last that it has flown.
    int last_flap_tick;
    float gap_y; // Of the last gate.
    float goal;  // The height that it made for there.
    bool goal_missed;
} Pilot;

// A pipe that needs a gap.
typedef struct Gate {
    int first_tick, last_tick; // The bird must be inside the gap after each of these ticks.
    int period;                // Ticks from this gate to the next.
    float gap;
    float highest, lowest; // Where the gap's centre may lie.
} Gate;

typedef enum Passage {
    PASSAGE_SURE,
    PASSAGE_LUCKY,  // Only a long search found a way. In a long round, one will not.
    PASSAGE_FAILED, // The gap lies anywhere, and the pilot starts afresh from it.
} Passage;

// The pilot after the round's first flap.
Pilot pilot_start(const Tuning *tuning);
// Flies through the gate at a random height, and sets its `gap_y` to that.
Passage pilot_pass(Pilot *pilot, Gate gate, const Tuning *tuning, PerchRandom *random);

#endif
