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
        player->app.warner.warn(player->app.warner.user, &message);
    }
    player->replay_strayed = true;
}

bool perch_player_can_continue(const PerchPlayer *player) {
    return player->save.level.text[0];
}

// A map from the command line is played for itself: it neither reads the save nor writes it.
static bool keeps_saves(const PerchPlayer *player) {
    return !player->watching && !player->app.options.map;
}

static bool load_saved_level(PerchPlayer *player) {
    PerchLaunch *launch = player->launch;
    PerchError trouble;
    // Beside the first level, so that the working folder plays no part.
    if (perch_levels_find(&launch->levels, player->save.level.text, launch->level.text,
                          PERCH_NOWHERE, &launch->level, &trouble) &&
        perch_levels_get(&launch->levels, launch->level.text, launch->run->setup.seed, &trouble)) {
        return true;
    }
    perch_warner_say(player->app.warner, (PerchPlace){trouble.file, trouble.line},
                     "the saved game cannot go on: %s", trouble.cause);
    perch_player_notify(player, "The saved level is missing or broken. This game is not saved.");
    return false;
}

static void choose_start(PerchPlayer *player) {
    PerchLaunch *launch = player->launch;
    PerchError unused; // It has been found before.
    bool wanted = player->continuing && perch_player_can_continue(player);
    bool continues = wanted && load_saved_level(player);
    player->stranded = wanted && !continues;
    launch->run->setup.carry =
        continues ? player->save.carry : perch_save_fresh_carry(&player->save, player->app.game);
    if (!continues && launch->run->level) {
        perch_launch_find_level(&player->app, &launch->levels, NULL, &launch->level, &unused);
    }
}

void perch_player_restart(PerchPlayer *player) {
    const PerchOptions *options = &player->app.options;
    PerchRun *run = player->launch->run;
    perch_player_end_run(player);
    if (!player->watching) {
        run->setup.seed = options->has_seed ? options->seed : perch_system_fresh_seed();
    }
    if (keeps_saves(player)) {
        choose_start(player);
    }
    perch_launch_rewind(player->launch);
    if (run->failed) { // Only a level that is made in code can fail here, and then none is left.
        perch_player_fail(player, &run->failure);
        player->quitting = player->levelless = true;
        return;
    }
    player->session = perch_launch_session(&player->app, player->launch);
    player->session.missed = note_miss;
    player->session.user = player;
    player->clock = perch_clock_start(run->rules.tick_rate, run->rules.catch_up_ms);
    player->stale = true;
}

static void drop_launch(PerchLaunch *launch) {
    if (launch) {
        perch_launch_close(launch);
        free(launch);
    }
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
        drop_launch(launch);
        return false;
    }
    perch_player_end_run(player);
    drop_launch(player->launch);
    perch_launch_close(&player->demo);
    perch_canvas_free(player->canvas);
    player->launch = launch;
    player->canvas = canvas;
    player->preset = preset;
    player->level_sounds_loaded = 0;
    if (keeps_saves(player)) {
        PerchPath name = perch_tunings_name_of(&app, &launch->run->tuning);
        perch_save_load(&player->save, &player->store, app.game, name.text);
        if (app.game->draw_title) {
            perch_demo_open(&app, name.text, launch->run, &player->demo);
        }
    }
    perch_player_restart(player);
    return true;
}

// A file holds one run. A later run of the same sitting goes to NAME-2, NAME-3 and so on, taking a
// number that is still free.
static void open_next(PerchPlayer *player, PerchOutput *output, const char *first) {
    if (!first || strcmp(first, "-") == 0) {
        return;
    }
    const char *extension = perch_path_extension(first);
    PerchPath path;
    int number = player->runs_begun;
    do {
        path = perch_path_format("%.*s-%d%s", (int)(extension - first), first, number++, extension);
    } while (perch_path_kind(path.text) != PERCH_PATH_MISSING);
    PerchError error;
    if (perch_output_open(output, path.text, &error)) {
        perch_write_format(player->app.out, "This run goes to %s\n", path.text);
    } else {
        perch_player_fail(player, &error);
    }
}

static void begin_run(PerchPlayer *player) {
    if (++player->runs_begun > 1) {
        open_next(player, &player->recording, player->app.options.record);
        open_next(player, &player->trace, player->app.options.trace);
    }
    player->session.recording = perch_output_writer(&player->recording);
    player->session.trace = perch_output_writer(&player->trace);
    player->begun = true;
    perch_session_begin(&player->session);
}

void perch_player_load_level_sounds(PerchPlayer *player) {
    const PerchLevels *levels = &player->launch->levels;
    while (player->audio && player->level_sounds_loaded < levels->sound_count) {
        int index = player->level_sounds_loaded++;
        PerchError trouble;
        if (!perch_assets_load_sound(player->audio, player->app.game->assets.count + index,
                                     levels->sounds[index].path, levels->sounds[index].is_music,
                                     &trouble)) {
            player->app.warner.warn(player->app.warner.user, &trouble);
        }
    }
}

static void follow_events(PerchPlayer *player) {
    const PerchRun *run = player->launch->run;
    perch_player_load_level_sounds(player);
    for (int i = 0; player->audio && i < run->event_count; i++) {
        if (run->events[i].type == PERCH_EVENT_SOUND) {
            perch_audio_play(player->audio, run->events[i].asset);
        }
    }
    if (keeps_saves(player) && !player->stranded) {
        perch_save_follow(&player->save, &player->store, run);
    }
    if (perch_run_emitted(run, PERCH_EVENT_WON)) {
        perch_player_show_won(player);
    }
}

// The next level cannot be had. The message stays on the screen, over a fresh start.
static void stop_at_failure(PerchPlayer *player) {
    perch_player_fail(player, &player->launch->run->failure);
    player->quitting = player->quitting || player->app.options.ticks >= 0;
    player->continuing = true;
    perch_player_restart(player);
    perch_player_pause(player);
}

void perch_player_tick(PerchPlayer *player) {
    const PerchLaunch *launch = player->launch;
    if (!player->begun) {
        begin_run(player);
        follow_events(player); // Those of `start`.
    }
    int limit = player->app.options.ticks >= 0 ? player->app.options.ticks : PERCH_LAST_TICK;
    if (launch->run->tick < limit) {
        PerchInput input = perch_player_take_input(player);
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
    } else if (player->watching && player->app.options.ticks < 0 &&
               launch->run->tick >= launch->replay.length) {
        perch_player_end_run(player);
        perch_player_go_to(player, &PERCH_REPLAY_OVER_SCENE);
    }
}

void perch_player_end_run(PerchPlayer *player) {
    // A sitting in which nobody played still leaves a recording that can be read.
    if (player->quitting && !player->runs_begun && player->launch && !player->levelless) {
        begin_run(player);
    }
    if (!player->begun) {
        return;
    }
    player->begun = false;
    perch_session_end(&player->session);
    PerchError error;
    if (!perch_output_close(&player->recording, &error)) {
        perch_player_fail(player, &error);
    }
    if (!perch_output_close(&player->trace, &error)) {
        perch_player_fail(player, &error);
    }
    perch_player_store(player);
}
