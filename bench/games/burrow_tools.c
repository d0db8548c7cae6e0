// What designers wait for: a step back in the workbench, and a search by the bots.
#include "bots/solve/solve.h"
#include "games.h"
#include "run/snapshot.h"
#include "workbench/history/history.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Rewind {
    PerchHistory history;
    PerchRun *run;
} Rewind;

static void step_back(void *user) {
    Rewind *rewind = user;
    perch_history_seek(&rewind->history, rewind->run, rewind->run->tick - 1);
}

// It plays for some minutes, with a retry in each, and steps back from places all through that.
bool burrow_rewind(bool quick) {
    enum { MINUTE = 3600, PLACES = 40 };
    Game *game = game_open(&burrow_game, MADE("meadow100"), NULL);
    Rewind *rewind = measure_allocate(sizeof *rewind);
    PerchRun *run = rewind->run = game->run;
    Hands hands = {perch_random_start(1, 0)};
    int ticks = quick ? 400 : 10 * MINUTE;
    size_t size = perch_snapshot_size(run);
    char *end = measure_allocate(2 * size);
    perch_session_begin(game->session);
    perch_history_begin(&rewind->history, run, (PerchBookmark){0});
    while (run->tick < ticks) {
        PerchInput input = hands_next(&hands, BURROW_MOVES);
        input.of[0].pressed |= run->tick % MINUTE == 100 ? BURROW_RETRY : 0;
        perch_session_tick(game->session, &input);
        measure_require(perch_history_add(&rewind->history, run), "keep the history");
        perch_history_mark(&rewind->history, run, (PerchBookmark){0});
    }
    perch_snapshot_take(run, end);
    Timings timings = {0};
    for (int place = PLACES; place > 0; place--) {
        perch_history_seek(&rewind->history, run, ticks * place / PLACES - place % 7);
        measure_once(&timings, step_back, rewind);
    }
    printf("\nA step back in 100 meadows\n");
    measure_result((Result){"Slowest step back, 100 meadows", measure_worst(&timings), "The limit",
                            50, "ms", .within = 1});
    perch_history_seek(&rewind->history, run, ticks);
    perch_snapshot_take(run, end + size);
    bool alike = memcmp(end, end + size, size) == 0;
    measure_check(alike, "%d keyframes in %d ticks; going on again must end in the same bytes.",
                  rewind->history.keyframe_count, ticks);
    perch_history_free(&rewind->history);
    free(rewind);
    free(end);
    game_close(game);
    return alike;
}

enum { MOST_STATES = 1000 };

typedef struct Search {
    PerchRun *run;
    PerchSolution solution;
} Search;

static bool goes_on(void *user, const char *level, const char *doing, long long states) {
    return states < MOST_STATES;
}

static void solve(void *user) {
    Search *search = user;
    PerchError error;
    PerchSolving solving = {.refinements = -1, .allowance = {(size_t)1 << 30, 1, .go_on = goes_on}};
    measure_require(perch_solve(search->run, &solving, &search->solution, &error), "search");
}

// The time for each of the first states that `solve` tries, on one core.
static double state_us(const char *map, int turns) {
    Timings timings = {0};
    double states = 0;
    for (int turn = 0; turn < turns; turn++) {
        Game *game = game_open(&burrow_game, map, NULL);
        Search search = {game->run};
        measure_once(&timings, solve, &search);
        states = (double)search.solution.levels.items[0].states;
        perch_solution_free(&search.solution);
        game_close(game);
    }
    measure_require(states > 0, "have the bots try a state");
    printf("  %.0f states, at %.0f a second.\n", states, states * 1000 / measure_median(&timings));
    return measure_median(&timings) * 1000 / states;
}

void burrow_bots(bool quick) {
    printf("\nThe bots, in one meadow and in ten\n");
    double one = state_us(SHIPPED("meadow"), quick ? 1 : 5);
    double ten = state_us(MADE("meadow10"), quick ? 1 : 5);
    measure_result((Result){"A state of `solve`, 10 meadows", ten, "One", one, "us"});
}
