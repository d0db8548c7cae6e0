// Playing, and `watch`: opening all that the player needs, and closing it again.
#include "app/player.h"

#include "app/demo.h"
#include "app/last_run.h"
#include "app/report.h"
#include "app/skin_warnings.h"
#include "app/tunings.h"
#include "platform/system.h"
#include "platform/timer.h"

#include <stdlib.h>

static void warn_on_screen(void *user, const PerchError *warning) {
    PerchPlayer *player = user;
    perch_report(player->app.game->name, "warning", warning);
    const char *name = perch_path_name(warning->file);
    perch_player_notify(
        player, perch_path_format("%s%s%s", name, name[0] ? ": " : "", warning->cause).text);
}

// Whoever starts an exported game with files or values of their own is making something with it.
static bool is_only_played(const PerchApp *app) {
    const PerchOptions *options = &app->options;
    bool has_sets = false;
    for (int i = 0; i < app->game->tunables.count; i++) {
        has_sets = has_sets || options->sets.given[i];
    }
    return app->export_folder && !has_sets && !options->dev && !options->map && !options->tuning &&
           (!options->assets || options->project);
}

// The preset to begin with: the one asked for, else the one last chosen, else the first.
static int first_preset(const PerchPlayer *player) {
    const PerchGame *game = player->app.game;
    if (player->watching || player->app.options.tuning) {
        return player->watching ? -1 : perch_preset_find(game, player->app.options.tuning);
    }
    int remembered = perch_preset_find(game, player->settings.tuning);
    return remembered >= 0 ? remembered : perch_preset_find(game, "default");
}

static bool load(PerchPlayer *player, PerchError *error) {
    const PerchApp *app = &player->app;
    PerchStore nowhere = {0};
    player->store = perch_store_open(app->game, player->tell);
    if (!player->watching) {
        perch_last_run_rescue(&player->store);
    }
    // In a page a replay is watched from within the game, so the player's settings hold.
    perch_settings_load(player->watching && !PERCH_IN_PAGE ? &nowhere : &player->store, app->game,
                        &player->settings);
    perch_store_close(&nowhere);
    player->filed_settings = player->settings;
    // With no title to ask on, a game goes on from its save. The workbench starts at the start.
    player->continuing = !app->game->draw_title && !player->hooks;
    if (!perch_latch_start(&player->latch, app->game, error) ||
        !perch_player_load(player, first_preset(player), error)) {
        return false;
    }
    if (player->watching && !player->launch->replay.length && app->options.ticks < 0) {
        return PERCH_FAIL(error, perch_place_of(app->options.replay),
                          "it names no tick, so there is nothing to watch");
    }
    perch_skin_warn(app, player->launch->level.text);
    return perch_assets_load(app, &player->assets, error) && perch_outputs_check(app, error);
}

static void finish_files(void *user) {
    PerchPlayer *player = user;
    player->quitting = true;
    perch_player_end_run(player);
    perch_player_store(player);
}

static bool play(PerchPlayer *player, PerchError *error) {
    const PerchOptions *options = &player->app.options;
    if (!perch_player_open_sound(player, error) ||
        !perch_output_open(&player->trace, PERCH_FILE_TRACE, options->trace, error) ||
        !perch_output_open(&player->recording, PERCH_FILE_REPLAY, options->record, error)) {
        return false;
    }
    player->hud.bindings = &player->settings.bindings;
    player->hud.has_action_buttons = PERCH_IN_PAGE;
    player->menu.owner = player;
    player->menu.hud = &player->hud;
    bool at_title = perch_player_has_title(player) && !options->map && !player->hooks;
    perch_player_go_to(player, at_title ? &PERCH_TITLE_SCENE : NULL);
    if (player->hooks && !player->hooks->open(player, error)) {
        return false;
    }
    perch_player_apply_settings(player);
    player->last_frame_ns = perch_timer_now();
    perch_system_on_exit(finish_files, player);
    perch_window_loop(player->window, player->dev ? player->hooks->frame : perch_player_frame,
                      player);
    perch_system_on_exit(NULL, NULL);
    finish_files(player);
    return !options->screenshot ||
           perch_output_png(perch_canvas_image(player->canvas), options->screenshot, NULL, error);
}

// With no display, shows what it can: the demo, run headless, and a picture of its last frame.
static PerchExit play_unseen(const PerchPlayer *player, const PerchApp *app, const char *reason) {
    const PerchGame *game = app->game;
    const char *tuning = player->preset >= 0 ? game->presets.items[player->preset].name : "default";
    PerchPath demo = app->options.map ? (PerchPath){{0}} : perch_demo_path(app, tuning);
    PerchPath picture = perch_path_format("%s-demo.png", game->name);
    PerchApp headless = *app;
    PerchOptions *options = &headless.options;
    options->replay = demo.text[0] ? demo.text : NULL;
    options->ticks = demo.text[0] || options->ticks >= 0 ? options->ticks : 1;
    options->screenshot = options->screenshot ? options->screenshot : picture.text;
    perch_warner_say(app->warner, PERCH_NOWHERE, "%s, so %s runs headless instead", reason,
                     demo.text[0] ? "the demo replay" : "the game");
    PerchExit code = perch_command_run(&headless);
    if (code == PERCH_EXIT_DONE) {
        perch_write_format(app->out, "Screenshot: %s\n", options->screenshot);
    }
    return code;
}

static bool find_workbench(PerchPlayer *player, PerchError *error) {
    const PerchOptions *options = &player->app.options;
#ifdef PERCH_WORKBENCH
    player->hooks = options->dev ? &PERCH_DEV_HOOKS : NULL;
#endif
    if (options->dev && perch_is_standard_output(options->record)) {
        return PERCH_FAIL(error, perch_place_of("--record"),
                          "needs a file with --dev, since rewinding takes lines back");
    }
    return player->hooks || !options->dev ||
           PERCH_FAIL(error, perch_place_of("--dev"), "this build has no workbench");
}

static PerchExit open_and_play(PerchPlayer *player, const PerchApp *app) {
    const PerchGame *game = app->game;
    PerchError error;
    if (!find_workbench(player, &error) || !load(player, &error)) {
        return perch_app_fail(app, &error);
    }
    perch_system_catch_stop();
    int icon = perch_assets_with_role(game, PERCH_ROLE_ICON);
    player->window = perch_window_open(game->title ? game->title : game->name,
                                       icon >= 0 ? player->assets.art[icon].image : NULL,
                                       perch_player_look(player), &error);
    if (!player->window && !player->watching && !player->hooks) {
        return play_unseen(player, app, error.cause);
    }
    if (!player->window || !play(player, &error)) {
        return perch_app_fail(app, &error);
    }
    return player->failed ? PERCH_EXIT_BAD_INPUT : PERCH_EXIT_DONE;
}

PerchExit perch_command_play(const PerchApp *app) {
    PerchError error;
    PerchPlayer *player = calloc(1, sizeof *player);
    if (!player) {
        perch_error_set(&error, PERCH_NOWHERE, "not enough memory for the game");
        return perch_app_fail(app, &error);
    }
    player->app = *app;
    player->tell = (PerchWarner){warn_on_screen, player};
    player->app.warner = is_only_played(app) ? (PerchWarner){0} : player->tell;
    player->watching = app->options.command == PERCH_COMMAND_WATCH;
    perch_system_on_crash(perch_player_crashed, player);
    PerchExit code = open_and_play(player, app);
    perch_system_on_crash(NULL, NULL);

    perch_output_abandon(&player->trace, player->tell, &error); // Open only after an error.
    perch_output_abandon(&player->recording, player->tell, &error);
    perch_save_close(&player->save);
    perch_store_close(&player->store);
    perch_audio_close(player->audio);
    perch_window_close(player->window);
    perch_assets_free(&player->assets);
    perch_canvas_free(player->canvas);
    perch_launch_close(&player->demo);
    perch_player_drop_launch(player->launch);
    if (player->dev) {
        player->hooks->close(player);
    }
    free(player);
    return code;
}
