// `run`: a game with no window, as fast as it goes.
#include "app/assets.h"
#include "app/launch.h"
#include "app/outputs.h"
#include "app/skin_warnings.h"
#include "platform/system.h"
#include "run/clause.h"

typedef struct Batch {
    const PerchApp *app;
    PerchLaunch launch;
    PerchAssets assets;
    PerchCanvas *canvas;
    PerchOutput recording, trace;
    int ticks;
    bool is_whole;
} Batch;

// Every input is read before any output is opened, so that bad input destroys nothing.
static bool open_batch(Batch *batch, PerchError *error) {
    const PerchApp *app = batch->app;
    const PerchOptions *options = &app->options;
    if (!perch_launch_open(app, options->replay, &batch->launch, error) ||
        !perch_assets_load(app, &batch->assets, error)) {
        return false;
    }
    perch_skin_warn(app, batch->launch.level.text);
    batch->ticks = options->ticks >= 0 ? options->ticks : batch->launch.replay.length;
    if (options->ticks < 0 && batch->ticks == 0) {
        return PERCH_FAIL(
            error, perch_place_of(options->replay),
            "run needs --ticks N, or a --replay that names a tick, to know when to stop");
    }
    batch->canvas = perch_output_canvas(app, batch->launch.run, error);
    perch_system_catch_stop(); // From here on there are files to finish.
    return batch->canvas && (!options->frames || perch_folder_make(options->frames, error)) &&
           perch_outputs_check(app, error) &&
           perch_output_open(&batch->trace, PERCH_FILE_TRACE, options->trace, error) &&
           perch_output_open(&batch->recording, PERCH_FILE_REPLAY, options->record, error);
}

static bool write_frame(Batch *batch, const char *path, bool is_whole, PerchError *error) {
    perch_run_draw(batch->launch.run, (PerchShot){batch->canvas, batch->assets.art, .blend = 1});
    return perch_output_png(perch_canvas_image(batch->canvas), path,
                            is_whole ? NULL : &batch->app->warner, error);
}

static bool run_batch(Batch *batch, PerchError *error) {
    const PerchOptions *options = &batch->app->options;
    PerchSession session = perch_launch_session(batch->app, &batch->launch);
    session.recording = perch_output_writer(&batch->recording);
    session.trace = perch_output_writer(&batch->trace);
    session.unseen = !options->frames && !options->screenshot;
    bool sound = true;
    perch_session_begin(&session);
    while (sound && session.run->tick < batch->ticks && !perch_system_stop_requested() &&
           !batch->trace.writer.failed && !batch->recording.writer.failed) {
        perch_session_tick(&session, NULL);
        if (session.run->failed) {
            *error = session.run->failure;
            sound = false;
        } else if (options->frames) {
            PerchPath path = perch_path_format("%s/%06d.png", options->frames, session.run->tick);
            sound = write_frame(batch, path.text, true, error);
        }
    }
    perch_session_end(&session);
    batch->is_whole = sound && session.run->tick == batch->ticks;
    return sound && (!options->screenshot ||
                     write_frame(batch, options->screenshot, batch->is_whole, error));
}

static bool finish(const Batch *batch, PerchOutput *output, PerchError *error) {
    return batch->is_whole ? perch_output_close(output, error)
                           : perch_output_abandon(output, batch->app->warner, error);
}

static void write_summary(const PerchApp *app, PerchRun *run) {
    PerchObservation observation;
    perch_run_observe(run, &observation);
    perch_write_format(app->out, "after tick %d:", run->tick);
    perch_clauses_write(app->out, &observation);
    perch_write(app->out, "\n");
}

PerchExit perch_command_run(const PerchApp *app) {
    Batch batch = {.app = app};
    PerchError error;
    PerchError later;
    bool sound = open_batch(&batch, &error) && run_batch(&batch, &error);
    sound = finish(&batch, &batch.recording, sound ? &error : &later) && sound;
    sound = finish(&batch, &batch.trace, sound ? &error : &later) && sound;
    if (sound && !perch_options_take_standard_output(&app->options)) {
        write_summary(app, batch.launch.run);
    }
    perch_canvas_free(batch.canvas);
    perch_assets_free(&batch.assets);
    perch_launch_close(&batch.launch);
    return sound ? PERCH_EXIT_DONE : perch_app_fail(app, &error);
}
