// Counts the process's allocations while each game is played at random and every tick is drawn.
#include "support/allocations.h"
#include "games.h"

#include <stdio.h>

static bool play(const PerchGame *descriptor, int ticks) {
    long unopened = allocations_so_far();
    Game *game = game_open(descriptor, NULL, NULL);
    Hands hands = {perch_random_start(1, 0)};
    long before = allocations_so_far();
    int losses = 0;
    for (int tick = 0; tick < ticks; tick++) {
        PerchInput input = hands_next(&hands, (1u << descriptor->actions.count) - 1);
        perch_run_advance(game->run, &input);
        losses += perch_run_emitted(game->run, PERCH_EVENT_LOST);
        game_draw(game);
    }
    long count = allocations_so_far() - before;
    game_close(game);
    char title[64];
    snprintf(title, sizeof title, "Allocations in play, %s", descriptor->title);
    measure_result((Result){title, (double)count, "The limit", 0, "calls", .within = 1});
    return measure_check(before > unopened && count == 0,
                         "%s: %ld while loading, and %ld in %d ticks and frames with %d losses.",
                         descriptor->title, before - unopened, count, ticks, losses);
}

bool allocations(bool quick) {
    printf("\nAllocations\n");
    bool agreed = play(&flappy_game, quick ? 1000 : 100000);
    return play(&burrow_game, quick ? 1000 : 100000) && agreed;
}
