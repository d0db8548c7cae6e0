// probe_GAME KERNELS ASSETS REPLAY...: prints each replay's trace, with some of its frames as raw
// pixels and the checksum of each level. `run --frames` would spend its time on making PNG files.
#include "app/launch.h"
#include "app/outputs.h"
#include "app/report.h"
#include "gfx/image.h"

#include <string.h>

enum { SHORT_REPLAY = 1000, SHORT_STRIDE = 7, LONG_STRIDE = 37 };

static void write_frame(PerchWriter *out, PerchRun *run, PerchShot shot) {
    const PerchImage *image = perch_canvas_image(shot.canvas);
    size_t size = (size_t)image->width * (size_t)image->height * sizeof(PerchPixel);
    shot.blend = (float)(run->tick % 4 + 1) / 4; // Frames between two ticks must agree too.
    perch_run_draw(run, shot);
    perch_write_format(out, "frame %zu\n", size);
    perch_writer_flush(out);
    out->sink(out->user, image->pixels, size);
}

static void note_miss(void *out, const PerchMiss *miss) {
    perch_write(out, "missed\n");
}

static bool play(const PerchApp *app, const char *file, const PerchArt *art, PerchError *error) {
    PerchLaunch launch;
    if (!perch_launch_open(app, file, &launch, error)) {
        return false;
    }
    PerchRun *run = launch.run;
    PerchCanvas *canvas = perch_output_canvas(app, run, error);
    PerchSession session = perch_launch_session(app, &launch);
    int length = launch.replay.length;
    session.trace = session.user = app->out;
    session.missed = note_miss;
    perch_write_format(app->out, "replay %s\n", perch_path_name(file));
    perch_session_begin(&session);
    while (canvas && run->tick < length && !run->failed) {
        perch_session_tick(&session, NULL);
        if (run->tick == length ||
            run->tick % (length < SHORT_REPLAY ? SHORT_STRIDE : LONG_STRIDE) == 1) {
            write_frame(app->out, run, (PerchShot){canvas, art});
        }
    }
    for (int i = 0; i < launch.levels.count; i++) {
        perch_write_format(app->out, "level %08x\n",
                           (unsigned)perch_level_checksum(perch_levels_at(&launch.levels, i)));
    }
    bool sound = canvas && !run->failed;
    *error = run->failed ? run->failure : *error;
    perch_canvas_free(canvas);
    perch_launch_close(&launch);
    return sound;
}

int main(int count, char **arguments) {
    PerchError error;
    PerchFile file;
    PerchWriter out;
    PerchAssets assets;
    const char *kernels = strcmp(arguments[1], "best") != 0 ? arguments[1] : NULL;
    PerchApp app = {&perch_game, {.kernels = kernels}, arguments[2], &out};
    perch_file_create("-", &file, &error);
    perch_writer_start(&out, perch_file_write, &file);
    bool sound = perch_assets_load(&app, &assets, &error);
    for (int i = 3; sound && i < count; i++) {
        sound = play(&app, arguments[i], assets.art, &error);
    }
    perch_writer_flush(&out);
    perch_assets_free(&assets);
    if (!sound) {
        perch_report("probe", "error", &error);
    }
    return !sound;
}
