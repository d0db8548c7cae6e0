#include "app/launch.h"

#include "app/tunings.h"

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
    perch_changes_apply(&replay->carry, &setup->carry);
    perch_changes_apply(&named, &setup->tuning);
    perch_changes_apply(&replay->sets, &setup->tuning);
    perch_changes_apply(&overrides, &setup->tuning);
    return true;
}

bool perch_launch_open(const PerchApp *app, const char *replay_file, PerchLaunch *launch,
                       PerchError *error) {
    *launch = (PerchLaunch){0};
    PerchSetup setup;
    if ((!replay_file || read_replay(app, replay_file, launch, error)) &&
        settle_setup(app, &launch->replay, &setup, error)) {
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

PerchSession perch_launch_session(const PerchApp *app, PerchLaunch *launch) {
    return (PerchSession){
        .run = launch->run,
        .playback = launch->has_replay ? &launch->playback : NULL,
        .event_log = app->options.log ? app->out : NULL,
        .warner = app->warner,
    };
}
