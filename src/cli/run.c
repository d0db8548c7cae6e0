// `run`: a game with no window, as fast as it goes.
#include "cli/cli.h"
#include "content/assets.h"
#include "content/sessions.h"
#include "content/skin_warnings.h"
#include "gfx/canvas.h"
#include "output/output.h"
#include "platform/system.h"

typedef struct Batch {
    const PerchCli *cli;
    const char *replay, *screenshot;
    int ticks;
    PerchSession *session;
    PerchAssets assets;
    PerchCanvas *canvas;
    PerchOutput recording, trace;
    PerchPath map_line;
    bool is_whole;
} Batch;

// Every input is read before any output is opened, so that bad input destroys nothing.
static bool open_batch(Batch *batch, PerchError *error) {
    const PerchContent *content = &batch->cli->content;
    const PerchOptions *options = &batch->cli->options;
    batch->session = perch_session_load(content, batch->replay, &options->overrides, error);
    if (!batch->session || !perch_assets_load(content, &batch->assets, error)) {
        return false;
    }
    perch_skin_warn(content, batch->session->run->setup.level.text);
    if (batch->ticks < 0 && !(batch->ticks = perch_session_length(batch->session))) {
        return PERCH_FAIL(
            error, perch_place_of(batch->replay),
            "run needs --ticks N, or a --replay that names a tick, to know when to stop");
    }
    batch->canvas = perch_run_new_canvas(batch->session->run, options->kernels);
    batch->map_line = perch_content_map_line(content, batch->session->run, options->record);
    perch_system_catch_stop(); // From here on there are files to finish.
    return (!options->frames || perch_folder_make(options->frames, error)) &&
           perch_options_check_outputs(options, content, error) &&
           perch_output_open(&batch->trace, PERCH_FILE_TRACE, options->trace, error) &&
           perch_output_open(&batch->recording, PERCH_FILE_REPLAY, options->record, error);
}

static bool write_frame(Batch *batch, const char *path, bool is_whole, PerchError *error) {
    perch_run_draw(batch->session->run, (PerchFrame){batch->canvas, batch->assets.art, .blend = 1});
    return perch_output_png(perch_canvas_image(batch->canvas), path,
                            is_whole ? NULL : &batch->cli->content.warner, error);
}

static bool run_batch(Batch *batch, PerchError *error) {
    const PerchOptions *options = &batch->cli->options;
    PerchSession *session = batch->session;
    session->map = batch->map_line.text;
    session->event_log = options->log ? batch->cli->out : NULL;
    session->recording = perch_output_writer(&batch->recording);
    session->trace = perch_output_writer(&batch->trace);
    session->unseen = !options->frames && !batch->screenshot;
    bool ok = true;
    perch_session_begin(session);
    while (ok && session->run->tick < batch->ticks && !perch_system_stop_requested() &&
           !batch->trace.writer.failed && !batch->recording.writer.failed) {
        perch_session_tick(session, NULL);
        if (session->run->failed) {
            *error = session->run->failure;
            ok = false;
        } else if (options->frames) {
            PerchPath path = perch_path_format("%s/%06d.png", options->frames, session->run->tick);
            ok = write_frame(batch, path.text, true, error);
        }
    }
    perch_session_end(session);
    batch->is_whole = ok && session->run->tick == batch->ticks;
    return ok &&
           (!batch->screenshot || write_frame(batch, batch->screenshot, batch->is_whole, error));
}

static bool finish(const Batch *batch, PerchOutput *output, PerchError *error) {
    return batch->is_whole ? perch_output_close(output, error)
                           : perch_output_abandon(output, batch->cli->content.warner, error);
}

static void write_summary(const PerchCli *cli, PerchRun *run) {
    PerchObservation observation;
    perch_run_observe(run, &observation);
    perch_write_format(cli->out, "after tick %d:", run->tick);
    perch_clauses_write(cli->out, &observation);
    perch_write(cli->out, "\n");
}

PerchExit perch_run_headless(const PerchCli *cli, const char *replay, int ticks,
                             const char *screenshot) {
    Batch batch = {cli, replay, screenshot, ticks};
    PerchError error;
    PerchError later;
    bool ok = open_batch(&batch, &error) && run_batch(&batch, &error);
    ok = finish(&batch, &batch.recording, ok ? &error : &later) && ok;
    ok = finish(&batch, &batch.trace, ok ? &error : &later) && ok;
    if (ok && !perch_options_take_standard_output(&cli->options)) {
        write_summary(cli, batch.session->run);
    }
    perch_canvas_free(batch.canvas);
    perch_assets_free(&batch.assets);
    perch_session_close(batch.session);
    return ok ? PERCH_EXIT_DONE : perch_cli_fail(cli, &error);
}

PerchExit perch_command_run(const PerchCli *cli) {
    return perch_run_headless(cli, cli->options.replay, cli->options.ticks,
                              cli->options.screenshot);
}
