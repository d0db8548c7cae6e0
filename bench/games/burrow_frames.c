// Whole frames of Burrow, from moments along its route, against the same draws through pixman.
#include "tracing.h"

#include "gfx/canvas.h"

#include <stdio.h>
#include <string.h>

enum { MOMENTS = 20, FRAMES_PER_TURN = 8, TICKS_APART = 400 };

static bool compare(const char *title, int width, int height, int moments, double lead) {
    Game *game = game_open(&burrow_game, NULL, SOURCE_FOLDER "/tests/burrow/routes/all.replay");
    game_set_view(game, width, height);
    PerchSession session = *game->session;
    Timings timings[] = {{"Perch"}, {"pixman"}};
    int equal = 0;
    int draws = 0;
    perch_session_begin(&session);
    for (int moment = 0; moment < moments; moment++) {
        for (int tick = 0; tick < TICKS_APART; tick++) {
            perch_session_tick(&session, NULL);
        }
        Tracing *tracing = tracing_take(game);
        tracing_draw(tracing); // Its frame's memory is new.
        for (int frame = 0; frame < FRAMES_PER_TURN; frame++) {
            measure_once(&timings[1], tracing_draw, tracing);
        }
        for (int frame = 0; frame < FRAMES_PER_TURN; frame++) {
            measure_once(&timings[0], game_draw, game);
        }
        equal += memcmp(perch_canvas_bytes(game->canvas), tracing_bytes(tracing),
                        (size_t)width * (size_t)height * 4) == 0;
        draws += tracing_draw_count(tracing);
        tracing_free(tracing);
    }
    measure_report(title, timings, 2, lead);
    printf("  Perch drew with its %s kernels.\n", game->canvas->kernels->name);
    game_close(game);
    return measure_check(equal == moments, "%d of %d frames are equal, with %d draws on average.",
                         equal, moments, draws / moments);
}

bool burrow_frames(bool quick) {
    int moments = quick ? 2 : MOMENTS;
    bool agreed = compare("Burrow frame, 1920x1080", 1920, 1080, moments, 2);
    return compare("Burrow frame, its own 384x216", 384, 216, moments, 0) && agreed;
}
