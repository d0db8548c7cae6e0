// `run`: a game with no window, as fast as it goes.
#include "cli/cli.h"
#include "cli/film.h"
#include "content/race.h"
#include "content/sharing.h"
#include "content/skin_warnings.h"
#include "gfx/canvas.h"
#include "kit/draw_ghost.h"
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
    PerchFilm film;
    PerchRace race;
    PerchLaps laps;
    PerchLap best; // For --link.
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
    PerchFilmPlan film = {options->video, options->from > 0 ? (int)options->from : 1,
                          options->zoom > 0 ? (int)options->zoom : 0};
    if (film.path && film.from > batch->ticks) {
        return PERCH_FAIL(error, perch_place_of("--from"),
                          "the run ends at tick %d, before the film would begin", batch->ticks);
    }
    if (options->ghost && !perch_race_open(&batch->race, content, options->ghost, error)) {
        return false;
    }
    if (options->makes_link) {
        perch_laps_open(&batch->laps);
    }
    batch->canvas = perch_run_new_canvas(batch->session->run, options->kernels);
    batch->map_line = perch_content_map_line(content, batch->session->run, options->record);
    perch_system_catch_stop(); // From here on there are files to finish.
    return (!options->frames || perch_folder_make(options->frames, error)) &&
           perch_options_check_outputs(options, content, error) &&
           perch_output_open(&batch->trace, PERCH_FILE_TRACE, options->trace, error) &&
           perch_output_open(&batch->recording, PERCH_FILE_REPLAY, options->record, error) &&
           (!film.path ||
            perch_film_open(&batch->film, film, batch->session->run, &batch->assets, error));
}

static const PerchImage *draw(Batch *batch, float blend) {
    PerchRun *run = batch->session->run;
    perch_run_draw_race(run, (PerchFrame){batch->canvas, batch->assets.art, blend,
                                          .ghost = perch_race_ghost(&batch->race, run)});
    return perch_canvas_image(batch->canvas);
}

static bool write_frame(Batch *batch, const char *path, bool is_whole, PerchError *error) {
    return perch_output_png(draw(batch, 1), path, is_whole ? NULL : &batch->cli->content.warner,
                            error);
}

static void offer_for_link(Batch *batch, const PerchLap *lap) {
    if (!batch->best.result.ticks || perch_lap_beats(lap->result, batch->best.result)) {
        batch->best.result = lap->result;
        perch_bytes_set(&batch->best.text, perch_bytes_span(lap->text).start, lap->text.size);
    }
}

// At tick 0, and after each tick.
static void follow_laps(Batch *batch) {
    PerchRun *run = batch->session->run;
    unsigned news = run->tick ? perch_laps_follow(&batch->laps, run) : PERCH_LAP_BEGAN;
    if (!run->tick) {
        perch_laps_begin(&batch->laps, run);
    }
    if (news & PERCH_LAP_ENDED) {
        offer_for_link(batch, perch_laps_ended(&batch->laps));
    }
    if (news & PERCH_LAP_BEGAN) {
        perch_race_meet(&batch->race, &batch->laps.current);
    }
    perch_race_keep_up(&batch->race, &batch->laps.current, run->tick);
}

// Likewise.
static bool follow(Batch *batch, PerchError *error) {
    const PerchOptions *options = &batch->cli->options;
    PerchRun *run = batch->session->run;
    bool ok = true;
    if (options->ghost || options->makes_link) {
        follow_laps(batch);
    }
    if (options->video) {
        perch_film_listen(&batch->film, run);
        for (float blend; ok && perch_film_wants(&batch->film, run, &blend);) {
            ok = perch_film_add(&batch->film, draw(batch, blend), error);
        }
    }
    return ok &&
           (!options->frames || !run->tick ||
            write_frame(batch, perch_path_format("%s/%06d.png", options->frames, run->tick).text,
                        true, error));
}

static bool write_link(Batch *batch, PerchError *error) {
    PerchLap last = perch_laps_so_far(&batch->laps, batch->session->run);
    PerchLinkText link;
    offer_for_link(batch, &last);
    perch_bytes_free(&last.text);
    if (!perch_link_make(&batch->cli->content, perch_bytes_span(batch->best.text), &link, error)) {
        return false;
    }
    perch_write(batch->cli->out, link.text);
    perch_write(batch->cli->out, "\n");
    return true;
}

static bool run_batch(Batch *batch, PerchError *error) {
    const PerchOptions *options = &batch->cli->options;
    PerchSession *session = batch->session;
    session->map = batch->map_line.text;
    session->event_log = options->log ? batch->cli->out : NULL;
    session->recording = perch_output_writer(&batch->recording);
    session->trace = perch_output_writer(&batch->trace);
    session->unseen = !options->frames && !batch->screenshot && !options->video;
    perch_session_begin(session);
    bool ok = follow(batch, error);
    while (ok && session->run->tick < batch->ticks && !perch_system_stop_requested() &&
           !batch->trace.writer.failed && !batch->recording.writer.failed) {
        perch_session_tick(session, NULL);
        if (session->run->failed) {
            *error = session->run->failure;
            ok = false;
        } else {
            ok = follow(batch, error);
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
    ok = perch_film_close(&batch.film, ok && batch.is_whole, ok ? &error : &later) && ok;
    if (ok && cli->options.makes_link) {
        ok = write_link(&batch, &error);
    } else if (ok && !perch_options_take_standard_output(&cli->options)) {
        write_summary(cli, batch.session->run);
    }
    perch_bytes_free(&batch.best.text);
    perch_laps_close(&batch.laps);
    perch_race_close(&batch.race);
    perch_canvas_free(batch.canvas);
    perch_assets_free(&batch.assets);
    perch_session_close(batch.session);
    return ok ? PERCH_EXIT_DONE : perch_cli_fail(cli, &error);
}

PerchExit perch_command_run(const PerchCli *cli) {
    return perch_run_headless(cli, cli->options.replay, cli->options.ticks,
                              cli->options.screenshot);
}
