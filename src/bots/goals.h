// What counts as finishing a level, and which levels a game has.
#pragma once

#include "bots/probe.h"
#include "bots/tables.h"

typedef struct PerchGoals {
    const PerchLevel *level; // NULL in a game without them.
    int score;               // In an endless game.
    // The only one that counts: "win", or an exit by its own name or its level's. Or NULL.
    const char *named;
    const PerchLevelExit *entrance; // The way back, which does not count. Or NULL.
    // If not all count: where some that do are, since the game's `distance` may lead to the others.
    PerchVec2 places[8];
    int place_count;
    bool is_on_tour; // The level is not taken by itself.
} PerchGoals;

typedef struct PerchVisit {
    const PerchLevel *level, *from; // `from` is NULL for the first.
} PerchVisit;

// For the run's level, with the hero at its start. `visit` is NULL unless it is known how a player
// comes there.
PerchGoals perch_goals_of(PerchRun *run, int score, const char *named, const PerchVisit *visit);
// False if nothing in the level has the name.
bool perch_goals_check(const PerchGoals *goals, PerchError *error);
// Whether a tick that saw this has reached one. `exit` is the name of the level that it asked for.
bool perch_goals_are_met(const PerchGoals *goals, unsigned seen, const char *exit);
// Why no search could reach one, or NULL.
const char *perch_goals_lack(const PerchGoals *goals);
// The name of the level that an exit leads to, without folder or extension.
PerchSpan perch_exit_name(const char *path);

enum { PERCH_MOST_VISITS = 256 };

// Levels in the order in which exits lead to them, each once.
typedef struct PerchTour {
    PerchVisit items[PERCH_MOST_VISITS];
    int count;
} PerchTour;

// Adds the level that `from` asks for by `name`, if it is new. False if it cannot be loaded.
bool perch_tour_follow(PerchTour *tour, PerchLevels *levels, const PerchLevel *from,
                       const char *name, PerchError *error);
// The same for all the exits of a level that lead somewhere.
bool perch_tour_extend(PerchTour *tour, PerchLevels *levels, const PerchLevel *from,
                       PerchError *error);
// Begins a run anew in a level, as playing that map alone does. It can fail.
void perch_run_begin_in(PerchRun *run, const PerchLevel *level);
// Begins one in a run's level, with all that its exits lead to. From the first level, that takes in
// the level select too.
bool perch_tour_open(PerchTour *tour, const PerchRun *run, PerchError *error);
