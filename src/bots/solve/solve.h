// Whether a level, or a whole game, can be finished.
#pragma once

#include "bots/solve/route.h"
#include "replay/session.h"

// What an object of the level has for the player: a pickup, or a way out.
typedef struct PerchTarget {
    int origin;
    const PerchObject *object;
    PerchBox box;
    bool is_goal, is_key;
    PerchVerdict reach; // Solved if it can be had.
} PerchTarget;

typedef PERCH_LIST_OF(PerchTarget) PerchTargets;

typedef struct PerchLevelResult {
    PerchGoals goals; // With its level.
    PerchVerdict verdict;
    const char *lack;   // Why it has no goal at all, or NULL.
    const char *advice; // For an unknown, or NULL.
    PerchRoute route;   // To the goal, or else as near to it as any got.
    PerchPoints trail;  // The position after each of its ticks.
    PerchVec2 end;
    float best_score;
    long long states;
    char resolution[512]; // Without a route, the finest at which all was tried; or "".
    bool out_of_memory;
    bool depends_on_carry; // It has no route as it was entered, but may have with another carry.
    const PerchTargets *items; // Whoever wants them in the report sets this.
} PerchLevelResult;

typedef struct PerchSolving {
    int goal;          // The score, in an endless game.
    const char *named; // See PerchGoals.
    bool all, no_damage;
    int refinements; // -1 for as many as the game needs.
    PerchAllowance allowance;
} PerchSolving;

typedef struct PerchSolution {
    PerchVerdict verdict;
    // First those of the route in the order of play, of which the last is the trouble if there is
    // any. Then all others that an exit leads to, each from a fresh start.
    PERCH_LIST_OF(PerchLevelResult) levels;
    int played;  // How many are of the route.
    bool is_won; // The route goes through to the end.
} PerchSolution;

// Searches from the run as it is, and leaves it in any state. False if a level on the way cannot be
// loaded, or lacks the goal that is named. Free the solution either way.
bool perch_solve(PerchRun *run, const PerchSolving *solving, PerchSolution *solution,
                 PerchError *error);
void perch_solution_free(PerchSolution *solution);
// Plays moves in a session, and returns the PERCH_SAW_HURT bit if one hurt.
unsigned perch_route_play(const PerchRoute *route, PerchSession *session);
// Plays the routes in a session at the search's start, and returns whether they end at the goal.
bool perch_solution_play(const PerchSolution *solution, const PerchSolving *solving,
                         PerchSession *session);

// Whether what the player brings to a tour's levels can decide if they have a route.
bool perch_tour_has_quest(const PerchTour *tour, const PerchGame *game);
// quest.c: whether a carried value is a thing to be had, such as a key: neither health, a score nor
// a record.
bool perch_field_is_thing(const PerchField *field);

// report.c
void perch_solution_write(const PerchSolution *solution, const PerchSolving *solving,
                          const PerchGame *game, float tick_rate, PerchWriter *out);
void perch_solution_write_json(const PerchSolution *solution, const PerchSolving *solving,
                               const PerchGame *game, PerchWriter *out);
// "unknown", "solved" or "no-route".
const char *perch_verdict_name(PerchVerdict verdict);
// Its class, or else its name.
const char *perch_object_word(const PerchObject *object);
