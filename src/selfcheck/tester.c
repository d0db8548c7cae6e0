#include "selfcheck/tester.h"

#include "base/memory.h"
#include "bots/probe.h"
#include "platform/system.h"
#include "run/hearing.h"
#include "selfcheck/monkey.h"
#include "ui/menu.h"

enum {
    MONKEY_STREAM = 0x6d6f6e6b,
    SELDOM = 20, // Ticks between calls of what is not called in each.
    PRESSES_IN_MENU = 3,
};

typedef struct Tester {
    const PerchTest *test;
    PerchRun *run;
    PerchMonkey monkey;
    PerchRandom chooser; // Of rows in menus.
    PerchCanvas *canvas;
    PerchBindings bindings;
    PerchHud hud;
    PerchMenu menu;
    PerchProbe probe;
    bool has_ended;
} Tester;

static void call_hooks(PerchRun *run, void *user) {
    const PerchBots *bots = &run->game->bots;
    PerchProbe *probe = user;
    perch_probe_moves(probe);
    for (int coarse = 0; bots->key && coarse < 2; coarse++) {
        probe->resolution.coarse = coarse;
        perch_probe_key(probe);
    }
    if (bots->gates) {
        perch_probe_gates(probe);
    }
    perch_probe_ask(run, bots->distance, 0);
    perch_probe_is_at_rest(run);
    perch_probe_checkpoint(run);
    if (bots->arc) {
        bots->arc(run, 1);
    }
    for (PerchEntity entity = run->level ? perch_entity_next(&run->world, 0) : 0; entity;
         entity = perch_entity_next(&run->world, entity)) {
        if (bots->is_goal) {
            bots->is_goal(run, entity);
        }
        if (bots->is_item) {
            bots->is_item(run, entity);
        }
    }
}

static void work_scene(Tester *tester, const PerchScene *scene, PerchFrame frame) {
    PerchMenu *menu = &tester->menu;
    perch_menu_reset(menu, scene);
    for (int i = 0; i < PRESSES_IN_MENU && menu->depth; i++) {
        perch_menu_list(menu, tester->run);
        if (menu->depth) {
            frame.hud = menu->hud;
            perch_menu_draw(menu, frame);
        }
        int row = perch_random_int(&tester->chooser, 0, PERCH_MAX_MENU_ROWS * 100);
        if (menu->depth && menu->count && perch_menu_can_select(menu, row % menu->count)) {
            perch_menu_tell(menu, (PerchRowAction){true, row % menu->count, 1});
        }
    }
}

static void show(Tester *tester, bool is_seldom) {
    PerchRun *run = tester->run;
    const PerchGame *game = run->game;
    PerchFrame frame = {tester->canvas, tester->test->art, (float)(run->tick % 5) / 4};
    perch_run_draw(run, frame);
    if (tester->test->is_brief) {
        return;
    }
    if (!run->tick && game->draw_title) {
        perch_run_draw_with(run, frame, "draw_title", game->draw_title);
    }
    if (game->won && perch_run_emitted(run, PERCH_EVENT_WON)) {
        work_scene(tester, game->won, frame);
    } else if (is_seldom && game->scenes.count) {
        work_scene(tester, &game->scenes.items[run->tick / SELDOM % game->scenes.count], frame);
    }
}

static void call_the_rest(Tester *tester) {
    PerchRun *run = tester->run;
    PerchObservation observation;
    bool is_seldom = run->tick % SELDOM == 0;
    perch_run_observe(run, &observation);
    tester->has_ended |= perch_run_emitted(run, PERCH_EVENT_WON) ||
                         perch_run_emitted(run, PERCH_EVENT_LOST) || run->next_level;
    // These may go by a clock, which only the monitor can tell from the rules' doing so.
    if (run->setup.monitor && (is_seldom || !tester->test->is_brief)) {
        perch_run_music(run);
        perch_run_loops(run, &(PerchLoops){0});
        if (tester->canvas) {
            show(tester, is_seldom);
        }
    }
    if (is_seldom && run->game->hero) {
        perch_run_hero(run);
    }
    if (is_seldom && !tester->has_ended) {
        perch_run_errand(run, PERCH_PHASE_BOT, "a hook in .bots", call_hooks, &tester->probe);
    }
}

static void tick(Tester *tester, PerchSession *session) {
    const PerchTest *test = tester->test;
    PerchRun *run = tester->run;
    const PerchScript *script = test->script;
    PerchInput input = !script                     ? perch_monkey_input(&tester->monkey, run)
                       : run->tick < script->count ? script->inputs[run->tick]
                                                   : (PerchInput){0};
    for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
        input.of[player].pressed = input.of[player].held & ~run->input.of[player].held;
    }
    if (test->played && run->tick % 1024 == 0) {
        test->played->inputs =
            perch_reallocate(test->played->inputs, (size_t)(run->tick + 1024) * sizeof input);
    }
    if (test->played) {
        test->played->inputs[run->tick] = input;
        test->played->count = run->tick + 1;
    }
    perch_session_tick(session, &input);
}

static bool has_finding(const PerchRun *run) {
    return run->setup.monitor && perch_selfcheck_finding(perch_selfcheck_of(run->setup.monitor));
}

void perch_test_play(PerchSession *session, const PerchTest *test) {
    PerchRun *run = session->run;
    Tester *tester = perch_allocate(1, sizeof *tester);
    tester->test = test;
    tester->run = tester->probe.run = run;
    tester->monkey.random = perch_random_start(run->setup.seed, MONKEY_STREAM);
    tester->chooser = perch_random_start(run->setup.seed, MONKEY_STREAM + 1);
    tester->canvas = test->art ? perch_run_new_canvas(run, NULL) : NULL;
    perch_bindings_default(&tester->bindings, run->game, &(PerchError){0});
    tester->hud.bindings = &tester->bindings;
    tester->menu.hud = &tester->hud;
    perch_run_check_tuning(run, (PerchWarner){0});
    while (!has_finding(run) && !run->failed) {
        call_the_rest(tester);
        if (run->tick >= test->ticks || has_finding(run) || (test->is_brief && run->next_level) ||
            perch_system_stop_requested()) {
            break;
        }
        tick(tester, session);
    }
    perch_canvas_free(tester->canvas);
    free(tester);
}
