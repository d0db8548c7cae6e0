#include "app/player.h"

#include "app/demo.h"
#include "app/tunings.h"
#include "platform/system.h"
#include "platform/timer.h"

#include <stdlib.h>
#include <string.h>

void perch_player_fail(PerchPlayer *player, const PerchError *error) {
    perch_app_fail(&player->app, error);
    perch_player_notify(player, error->cause);
    player->failed = true;
}

static void note_miss(void *user, const PerchMiss *miss) {
    PerchPlayer *player = user;
    if (!player->replay_strayed) {
        PerchError message;
        perch_miss_describe(&player->launch->replay, miss, &message);
        player->tell.warn(player->tell.user, &message);
    }
    player->replay_strayed = true;
}

void perch_player_rewind(PerchPlayer *player) {
    PerchRun *run = player->launch->run;
    player->starting = true;
    perch_launch_rewind(player->launch);
    player->starting = false;
    if (run->failed) { // Only a level that is made in code can fail here.
        perch_player_fail(player, &run->failure);
        player->quitting = true;
    }
    player->session = perch_launch_session(&player->app, player->launch);
    player->session.missed = note_miss;
    player->session.user = player;
    player->clock = perch_clock_start(run->rules.tick_rate, run->rules.catch_up_ms);
    player->stale = true;
}

void perch_player_restart(PerchPlayer *player) {
    const PerchOptions *options = &player->app.options;
    perch_player_end_run(player);
    if (!player->watching) {
        player->launch->run->setup.seed =
            options->has_seed ? options->seed : perch_system_fresh_seed();
    }
    if (perch_player_reads_save(player)) {
        perch_player_choose_start(player);
    }
    if (player->dev) {
        player->hooks->starting(player);
    }
    perch_player_rewind(player);
}

void perch_player_drop_launch(PerchLaunch *launch) {
    if (launch) {
        perch_launch_close(launch);
        free(launch);
    }
}

void perch_player_adopt(PerchPlayer *player, PerchLaunch *launch, PerchCanvas *canvas) {
    perch_player_drop_launch(player->launch);
    perch_launch_close(&player->demo);
    perch_canvas_free(player->canvas);
    player->launch = launch;
    player->canvas = canvas;
    player->level_sounds_loaded = 0;
}

bool perch_player_load(PerchPlayer *player, int preset, PerchError *error) {
    PerchApp app = player->app;
    if (preset >= 0) {
        app.options.tuning = app.game->presets.items[preset].name;
    }
    PerchLaunch *launch = calloc(1, sizeof *launch);
    PerchCanvas *canvas = NULL;
    if (!launch) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the game");
    }
    if (!perch_launch_open(&app, app.options.replay, launch, error) ||
        !perch_launch_check_expectations(launch, error) ||
        !(canvas = perch_output_canvas(&app, launch->run, error))) {
        perch_player_drop_launch(launch);
        return false;
    }
    perch_player_end_run(player);
    perch_player_adopt(player, launch, canvas);
    player->preset = preset;
    if (perch_player_reads_save(player)) {
        PerchPath name = perch_tunings_name_of(&app, &launch->run->tuning);
        perch_save_close(&player->save);
        if (!perch_save_open(&player->save, &player->store, app.game, name.text)) {
            player->quitting = true;
            return PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the save");
        }
        if (app.game->draw_title) {
            perch_demo_open(&app, name.text, launch->run, &player->demo);
        }
    }
    perch_player_restart(player);
    return true;
}

static void follow_events(PerchPlayer *player) {
    const PerchRun *run = player->launch->run;
    perch_player_sound(player);
    perch_player_follow_save(player);
    if (perch_run_emitted(run, PERCH_EVENT_WON)) {
        perch_player_show_won(player);
    }
}

// The next level cannot be had. The message stays on the screen, over a fresh start.
static void stop_at_failure(PerchPlayer *player) {
    perch_player_fail(player, &player->launch->run->failure);
    if (player->app.export_folder) {
        perch_player_notify(player, "The next level could not be loaded.");
    }
    player->quitting = player->quitting || player->app.options.ticks >= 0;
    player->continuing = true;
    perch_player_restart(player);
    perch_player_pause(player);
}

void perch_player_tick(PerchPlayer *player) {
    const PerchLaunch *launch = player->launch;
    if (!player->begun) {
        perch_player_begin(player);
        follow_events(player); // Those of `start`.
    }
    int limit = player->app.options.ticks >= 0 ? player->app.options.ticks : PERCH_LAST_TICK;
    if (launch->run->tick < limit) {
        PerchInput input = perch_player_take_input(player);
        input.news = player->dev ? NULL : perch_save_news(&player->save, launch->run->state);
        perch_session_tick(&player->session, &input);
        if (launch->run->failed) {
            stop_at_failure(player);
            return;
        }
        follow_events(player);
        // Loading takes time, which the game must not make up for.
        if (launch->run->level_tick == launch->run->tick) {
            player->last_frame_ns = perch_timer_now();
        }
    }
    if (launch->run->tick >= limit) {
        player->quitting = true;
    } else if (player->watching && !player->dev && player->app.options.ticks < 0 &&
               launch->run->tick >= launch->replay.length) {
        perch_player_end_run(player);
        perch_player_go_to(player, &PERCH_REPLAY_OVER_SCENE);
    }
}
