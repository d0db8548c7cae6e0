// What the files of solve/ share. level.c solves one level, and the other two string levels
// together: solve.c enters each once, and quest.c goes back and forth.
#pragma once

#include "bots/solve/solve.h"

typedef struct PerchSolver {
    PerchRun *run;
    const PerchSolving *solving;
    PerchError *error;
    bool failed;
    long long most_effort; // For one level, or 0.
} PerchSolver;

// Which exits count, beside the win. With no `takes_exit`, all do.
typedef struct PerchExitChoice {
    bool (*takes_exit)(void *user, PerchSearch *search, PerchArrival *arrival);
    void *user;
    const char *lack; // Why none could, or NULL.
} PerchExitChoice;

// level.c
// Searches from the run as it is, and leaves that at the end of the result's route.
PerchLevelResult perch_solve_level(PerchSolver *solver, const PerchVisit *visit,
                                   PerchExitChoice choice);
void perch_level_result_free(PerchLevelResult *result);
// From the end of a route that has come to an exit, into the next level.
bool perch_solver_go_through_exit(PerchSolver *solver);

// quest.c
// Looks for a route from the run as it is to the win, and adds its levels if it finds one.
bool perch_solve_quest(PerchSolver *solver, PerchSolution *solution);
