// probe_GAME KERNELS ASSETS REPLAY...: prints each replay's trace, with some of its frames as raw
// pixels and the checksum of each level. `run --frames` would spend its time on making PNG files.
#include "content/assets.h"
#include "content/sessions.h"
#include "gfx/image.h"
#include "gfx/kernels.h"
#include "output/messages.h"
#include "output/output.h"

#include <string.h>

enum { SHORT_REPLAY = 1000, SHORT_STRIDE = 7, LONG_STRIDE = 37 };

static void write_frame(PerchWriter *out, PerchRun *run, PerchFrame shot) {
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

static bool play(const PerchContent *content, const char *file, const PerchKernels *kernels,
                 const PerchArt *art, PerchWriter *out, PerchError *error) {
    PerchSession *session = perch_session_load(content, file, &(PerchOverrides){0}, error);
    if (!session) {
        return false;
    }
    PerchRun *run = session->run;
    PerchLevels *levels = perch_session_levels(session);
    PerchCanvas *canvas = perch_run_new_canvas(run, kernels);
    int length = perch_session_length(session);
    session->trace = session->user = out;
    session->missed = note_miss;
    perch_write_format(out, "replay %s\n", perch_path_name(file));
    perch_session_begin(session);
    while (canvas && run->tick < length && !run->failed) {
        perch_session_tick(session, NULL);
        if (run->tick == length ||
            run->tick % (length < SHORT_REPLAY ? SHORT_STRIDE : LONG_STRIDE) == 1) {
            write_frame(out, run, (PerchFrame){canvas, art});
        }
    }
    for (int i = 0; i < levels->count; i++) {
        perch_write_format(out, "level %08x\n",
                           (unsigned)perch_level_checksum(perch_levels_at(levels, i)));
    }
    bool ok = canvas && !run->failed;
    *error = run->failed ? run->failure : *error;
    perch_canvas_free(canvas);
    perch_session_close(session);
    return ok;
}

int main(int count, char **arguments) {
    PerchError error;
    PerchFile file;
    PerchWriter out;
    PerchAssets assets;
    PerchKernelSets sets = perch_kernel_sets();
    const PerchKernels *kernels = NULL; // For "best".
    for (int i = 0; i < sets.count; i++) {
        kernels = strcmp(arguments[1], sets.items[i]->name) == 0 ? sets.items[i] : kernels;
    }
    PerchContent content = {&perch_game, arguments[2]};
    perch_file_create("-", &file, &error);
    perch_writer_start(&out, perch_file_write, &file);
    bool ok = perch_assets_load(&content, &assets, &error);
    for (int i = 3; ok && i < count; i++) {
        ok = play(&content, arguments[i], kernels, assets.art, &out, &error);
    }
    perch_writer_flush(&out);
    perch_assets_free(&assets);
    if (!ok) {
        perch_report("probe", "error", &error);
    }
    return !ok;
}
