// Whether a level, or a whole game, can be finished.
#pragma once

#include "base/writer.h"
#include "replay/session.h"

typedef enum PerchVerdict { PERCH_UNKNOWN, PERCH_SOLVED, PERCH_NO_ROUTE } PerchVerdict;

enum { PERCH_SPOT_SIZE = 8 };

typedef struct PerchItem {
    int origin;
    const PerchObject *object;
    PerchBox box;
    bool reached;
} PerchItem;

typedef struct PerchLevelResult {
    const PerchLevel *level; // NULL in a game without them.
    PerchVerdict verdict;
    const char *lack; // Why it has no goal at all, or NULL.
    PerchBytes route; // Of PerchMove: to the goal, or else as near to it as any got.
    int ticks;
    PerchVec2 end; // Where that route ends.
    float best_score;
    long long states;
    char resolution[512];
    bool out_of_memory;
    bool depends_on_carry; // It has no route as it was entered, but has one from a fresh start.

    PerchItem *items;
    int item_count;
    PerchVerdict items_verdict; // With no route, those not reached cannot be.
    PerchBytes spots;           // Of PerchVec2: one position in each square that was reached.
    PerchBytes trail;           // Of PerchVec2: the position after each tick of the route.
} PerchLevelResult;

typedef struct PerchSolving {
    int goal; // The score, in an endless game.
    bool all, no_damage, items;
    bool survey; // Also finds where the hero can get to, for a picture.
    int refinements;
    size_t memory;
    // Called often. False ends the search.
    bool (*go_on)(void *user, const PerchLevelResult *so_far);
    void *user;
} PerchSolving;

enum { PERCH_MOST_SOLVED_LEVELS = 256 };

typedef struct PerchSolution {
    PerchVerdict verdict;
    PerchLevelResult *levels; // In the order of play. Unless it is solved, the last is the trouble.
    int level_count;
} PerchSolution;

// Searches from the run as it is, and leaves it in any state. False if a level on the way cannot be
// loaded. Free the solution either way.
bool perch_solve(PerchRun *run, const PerchSolving *solving, PerchSolution *solution,
                 PerchError *error);
void perch_solution_free(PerchSolution *solution);
// Plays the routes in a session at the search's start, and returns whether they end at the goal.
bool perch_solution_play(const PerchSolution *solution, const PerchSolving *solving,
                         PerchSession *session);

// report.c
void perch_solution_write(const PerchSolution *solution, const PerchSolving *solving,
                          const PerchGame *game, float tick_rate, PerchWriter *out);
void perch_solution_write_json(const PerchSolution *solution, const PerchSolving *solving,
                               const PerchGame *game, PerchWriter *out);

// picture.c: a level's map with what was found in it.
PerchCanvas *perch_solution_picture(const PerchLevelResult *result);
