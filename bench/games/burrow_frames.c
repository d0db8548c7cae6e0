// Whole frames of Burrow, from moments along its route, against pixman painting every layer in
// turn; and against themselves once a cell has changed.
#include "tracing.h"

#include "gfx/canvas.h"

#include <stdio.h>
#include <string.h>

enum { MOMENTS = 20, FRAMES_PER_TURN = 8, TICKS_APART = 400 };

static void draw_turn(Timings *timings, void (*draw)(void *user), void *user) {
    draw(user); // The caches have been another's.
    for (int frame = 0; frame < FRAMES_PER_TURN; frame++) {
        measure_once(timings, draw, user);
    }
}

// Fills or empties a cell over the hero's head, or puts it back.
static void change_cell(PerchRun *run, bool changes) {
    PerchWorld *world = &run->world;
    const PerchMap *map = perch_world_map(world);
    const PerchLayer *layer = perch_map_layer(map, "main");
    PerchVec2 hero = perch_entity_position(world, perch_run_hero(run));
    int column = perch_floor(hero.x) / map->tile_width;
    int row = perch_int_max(perch_floor(hero.y) / map->tile_height - 3, 0);
    uint32_t cell = perch_cells_at(&layer->index->cells, column, row);
    measure_require(perch_world_set_cell(world, layer, column, row, changes ? !cell : cell),
                    "change a cell");
}

bool burrow_frames(bool quick) {
    PerchGame descriptor = burrow_game;
    descriptor.world.cell_room = 1;
    Game *game = game_open(&descriptor, NULL, SOURCE_FOLDER "/tests/burrow/routes/all.replay");
    PerchRect frame = perch_image_rect(game->canvas->image);
    Timings timings[] = {{"Perch"}, {"pixman"}};
    Timings changed = {0};
    int moments = quick ? 2 : MOMENTS;
    int equal = 0;
    int draws = 0;
    perch_session_begin(game->session);
    for (int moment = 0; moment < moments; moment++) {
        for (int tick = 0; tick < TICKS_APART; tick++) {
            perch_session_tick(game->session, NULL);
        }
        Tracing *tracing = tracing_take(game);
        draw_turn(&timings[1], tracing_draw, tracing);
        draw_turn(&timings[0], game_draw, game);
        equal += memcmp(perch_canvas_bytes(game->canvas), tracing_bytes(tracing),
                        (size_t)frame.width * (size_t)frame.height * 4) == 0;
        draws += tracing_draw_count(tracing);
        tracing_free(tracing);
        change_cell(game->run, true);
        draw_turn(&changed, game_draw, game);
        change_cell(game->run, false);
    }
    measure_report("Burrow frame", timings, 2, 2);
    measure_result((Result){"Burrow frame, a cell changed", measure_median(&changed), "Before that",
                            measure_median(timings), "ms", .within = 1.1});
    printf("  Perch drew with its %s kernels.\n", game->canvas->kernels->name);
    game_close(game);
    return measure_check(equal == moments, "%d of %d frames are equal, with %d draws on average.",
                         equal, moments, draws / moments);
}
