// A ghost: a replay that runs beside a player's run, lap by lap, in a session of its own.
#pragma once

#include "content/sessions.h"
#include "replay/lap.h"

// All zeros is no race, with which every call does nothing.
typedef struct PerchRace {
    PerchSession *session;
    PerchBytes laps;  // Of PerchLap, with no text.
    PerchLap best;    // Among them.
    bool has_strayed; // It has failed an expectation, or is from another version of the game.

    const PerchLap *lap; // The one that is being raced, or NULL.
    PerchFrameGhost ghost;
} PerchRace;

static inline bool perch_game_has_ghosts(const PerchGame *game) {
    return game->hero || game->draw_ghost;
}

// Reads a replay or a link in place of any other, and plays it through once. So every level that it
// needs is loaded here, and none later.
bool perch_race_open(PerchRace *race, const PerchContent *content, const char *file,
                     PerchError *error);
void perch_race_close(PerchRace *race);
// Finds the ghost's lap that goes with the player's, and takes it to its start.
void perch_race_meet(PerchRace *race, const PerchLap *own);
// After each of the player's ticks: brings the ghost as far.
void perch_race_keep_up(PerchRace *race, const PerchLap *own, int tick);
// For a frame of the player's run; or NULL.
PerchFrameGhost *perch_race_ghost(PerchRace *race, PerchRun *own);
