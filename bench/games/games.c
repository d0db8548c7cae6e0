#include "games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Game *game_open(const PerchGame *descriptor, const char *map, const char *replay) {
    Game *game = measure_allocate(sizeof *game);
    PerchError error;
    PerchContent content = {descriptor, strcmp(descriptor->name, "flappy") == 0
                                            ? SOURCE_FOLDER "/games/flappy/assets"
                                            : SOURCE_FOLDER "/games/burrow/assets"};
    game->session = perch_session_load(&content, replay, &(PerchOverrides){.map = map}, &error);
    if (!game->session || !perch_assets_load(&content, &game->assets, &error)) {
        fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.cause);
        exit(2);
    }
    game->run = game->session->run;
    game->canvas = perch_canvas_new(game->run->rules.view_width, game->run->rules.view_height);
    measure_require(game->canvas, "make a canvas");
    return game;
}

void game_close(Game *game) {
    perch_canvas_free(game->canvas);
    perch_assets_free(&game->assets);
    perch_session_close(game->session);
    free(game);
}

void game_draw(void *game) {
    const Game *own = game;
    perch_run_draw(own->run, (PerchFrame){own->canvas, own->assets.art, 0.5f});
}

PerchInput hands_next(Hands *hands, uint32_t actions) {
    uint32_t before = hands->held;
    for (int action = 0; actions >> action; action++) {
        hands->held ^= (uint32_t)!perch_random_int(&hands->random, 0, 20) << action;
    }
    return (PerchInput){hands->held, hands->held & ~before};
}
