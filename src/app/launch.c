#include "app/launch.h"

#include "app/places.h"
#include "app/tunings.h"
#include "platform/files.h"

static bool read_replay(const PerchApp *app, const char *file, PerchLaunch *launch,
                        PerchError *error) {
    launch->has_replay = true;
    return perch_app_read_text(file, &launch->text, error) &&
           perch_replay_read(app->game, perch_bytes_span(launch->text), file, &launch->replay,
                             error) &&
           perch_playback_open(&launch->playback, &launch->replay, error);
}

static bool settle_setup(const PerchApp *app, const PerchReplay *replay, PerchSetup *setup,
                         PerchError *error) {
    const PerchOptions *options = &app->options;
    PerchPlace place = {replay->file.text, replay->tuning_line};
    PerchChanges named;
    PerchChanges overrides;
    if (!perch_tunings_read(app, place.line ? replay->tuning.text : "default",
                            perch_path_folder(place.file).text, place, &named, error) ||
        !perch_tunings_read_overrides(app, &overrides, error)) {
        return false;
    }
    *setup = perch_setup_defaults(app->game);
    setup->seed = options->has_seed ? options->seed : replay->seed;
    setup->is_placed = replay->place_line;
    setup->place = replay->place;
    setup->carry = replay->carry;
    perch_changes_apply(&named, &setup->tuning);
    perch_changes_apply(&replay->sets, &setup->tuning);
    perch_changes_apply(&overrides, &setup->tuning);
    return true;
}

bool perch_launch_setup(const PerchApp *app, PerchSetup *setup, PerchError *error) {
    return settle_setup(app, &(PerchReplay){0}, setup, error);
}

PerchLevels perch_launch_levels(const PerchApp *app) {
    return (PerchLevels){app->game,
                         &perch_disk,
                         {app->options.assets, app->asset_folder},
                         .warner = app->warner,
                         .faults = app->warner};
}

bool perch_launch_find_level(const PerchApp *app, const PerchLevels *levels, const char *name,
                             PerchPath *path, PerchError *error) {
    const PerchGame *game = app->game;
    if (name && perch_span_is(perch_span_of(perch_path_extension(name)), ".replay")) {
        return PERCH_FAIL(error, perch_place_of(name),
                          "this is no map; use \"%s watch FILE\" or --replay FILE", game->name);
    }
    if (name) {
        return perch_levels_find(levels, name, NULL, PERCH_NOWHERE, path, error);
    }
    *path = game->maps ? perch_path_clean(perch_asset_path(app, game->first_level).text)
                       : perch_path_format("%s", game->first_level ? game->first_level : "");
    return true;
}

static bool settle_level(const PerchApp *app, PerchLaunch *launch, PerchSetup *setup,
                         PerchError *error) {
    const PerchReplay *replay = &launch->replay;
    if (!perch_game_has_levels(app->game)) {
        return true;
    }
    if ((app->game->make_map || app->options.assets) &&
        !perch_assets_load(app, &launch->assets, error)) {
        return false;
    }
    launch->levels = perch_launch_levels(app);
    launch->levels.art = launch->assets.art;
    setup->levels = &launch->levels;
    setup->level = launch->level.text;
    PerchPath named =
        app->game->maps ? perch_place_reveal(app->game, replay->map.text) : replay->map;
    return replay->map_line && !app->options.map
               ? perch_levels_find(setup->levels, named.text, replay->file.text,
                                   (PerchPlace){replay->file.text, replay->map_line},
                                   &launch->level, error)
               : perch_launch_find_level(app, setup->levels, app->options.map, &launch->level,
                                         error);
}

bool perch_launch_open(const PerchApp *app, const char *replay_file, PerchLaunch *launch,
                       PerchError *error) {
    *launch = (PerchLaunch){0};
    PerchSetup setup;
    if ((!replay_file || read_replay(app, replay_file, launch, error)) &&
        settle_setup(app, &launch->replay, &setup, error) &&
        settle_level(app, launch, &setup, error)) {
        launch->run = perch_run_new(app->game, &setup, error);
    }
    if (!launch->run) {
        perch_launch_close(launch);
        return false;
    }
    return true;
}

void perch_launch_close(PerchLaunch *launch) {
    perch_run_free(launch->run);
    perch_levels_clear(&launch->levels);
    perch_assets_free(&launch->assets);
    perch_playback_close(&launch->playback);
    perch_replay_free(&launch->replay);
    perch_bytes_free(&launch->text);
    launch->run = NULL;
}

bool perch_launch_check_expectations(PerchLaunch *launch, PerchError *error) {
    PerchObservation observation;
    perch_run_observe(launch->run, &observation);
    return perch_expectations_check(&launch->replay, &observation, error);
}

void perch_launch_rewind(PerchLaunch *launch) {
    PerchSetup setup = launch->run->setup;
    perch_run_restart(launch->run, &setup);
    if (launch->has_replay) {
        perch_playback_rewind(&launch->playback);
    }
}

// How a recording finds the first level: by name if it is the game's own, else by its path from the
// recording.
static PerchPath map_line_for(const PerchApp *app, const PerchRun *run, const char *record) {
    if (!app->game->maps || perch_levels_name_in(run->setup.levels, 1, run->level->path).text[0] ||
        (app->options.project && run->level->shipped_name[0])) {
        return perch_path_format("%s", run->level->shipped_name);
    }
    PerchPath folder = perch_path_real(perch_path_folder(record).text);
    const char *map = run->level->real_path;
    // Two that share no folder will not be moved together, and where standard output ends up is not
    // known. Then the path is given whole.
    bool together =
        !perch_is_standard_output(record) && perch_paths_share_a_folder(folder.text, map);
    return together ? perch_path_from(folder.text, map) : perch_path_format("%s", map);
}

PerchSession perch_launch_session(const PerchApp *app, PerchLaunch *launch) {
    if (app->options.record && launch->run->level) {
        launch->map_line = map_line_for(app, launch->run, app->options.record);
    }
    if (launch->run->level) {
        launch->whole_map_line = map_line_for(app, launch->run, "-");
    }
    return (PerchSession){
        .run = launch->run,
        .playback = launch->has_replay ? &launch->playback : NULL,
        .event_log = app->options.log ? app->out : NULL,
        .warner = app->warner,
        .map = launch->map_line.text,
        .copy_map = launch->whole_map_line.text,
    };
}
