#include "app/outputs.h"

#include "gfx/canvas.h"
#include "platform/system.h"

#include <string.h>

static const char STANDARD_OUTPUT[] = "<stdout>";

static bool check_path(const char *path, PerchError *error) {
    if (!path || strcmp(path, "-") == 0) {
        return true;
    }
    if (perch_path_kind(path) == PERCH_PATH_FOLDER) {
        return PERCH_FAIL(error, perch_place_of(path), "cannot write it: it is a folder");
    }
    PerchPath folder = perch_path_folder(path);
    return perch_path_kind(folder.text) == PERCH_PATH_FOLDER ||
           PERCH_FAIL(error, perch_place_of(path), "cannot write it: there is no folder \"%s\"",
                      folder.text);
}

bool perch_outputs_check(const PerchOptions *options, PerchError *error) {
    return check_path(options->trace, error) && check_path(options->record, error) &&
           check_path(options->screenshot, error) && check_path(options->picture, error) &&
           check_path(options->report, error);
}

PerchPath perch_output_numbered(const char *path, int number) {
    const char *extension = perch_path_extension(path);
    return perch_path_format("%.*s-%d%s", (int)(extension - path), path, number, extension);
}

static bool pass_on(void *user, const void *data, size_t size) {
    PerchOutput *output = user;
    output->flushed += size;
    return perch_file_write(&output->file, data, size);
}

bool perch_output_open(PerchOutput *output, const char *path, PerchError *error) {
    output->open = path && perch_file_create(path, &output->file, error);
    if (output->open) {
        output->path = perch_path_format("%s", strcmp(path, "-") == 0 ? STANDARD_OUTPUT : path);
        output->flushed = 0;
        perch_writer_start(&output->writer, pass_on, output);
    }
    return output->open || !path;
}

PerchWriter *perch_output_writer(PerchOutput *output) {
    return output->open ? &output->writer : NULL;
}

uint64_t perch_output_size(const PerchOutput *output) {
    return output->open ? output->flushed + output->writer.used : 0;
}

bool perch_output_cut(PerchOutput *output, uint64_t size) {
    // Standard output may be a file that held something else before.
    bool cut = output->open && strcmp(output->path.text, STANDARD_OUTPUT) != 0 &&
               perch_writer_flush(&output->writer) && perch_file_cut(&output->file, size);
    output->flushed = cut ? size : output->flushed;
    return cut;
}

bool perch_output_close(PerchOutput *output, PerchError *error) {
    if (!output->open) {
        return true;
    }
    output->open = false;
    perch_writer_flush(&output->writer);
    return perch_file_close(&output->file, output->path.text, error);
}

PerchCanvas *perch_output_canvas(const PerchApp *app, const PerchRun *run, PerchError *error) {
    const char *name = app->options.kernels;
    PerchKernelSets sets = perch_kernel_sets();
    const PerchKernels *kernels = NULL;
    for (int i = 0; name && i < sets.count; i++) {
        kernels = strcmp(name, sets.items[i]->name) == 0 ? sets.items[i] : kernels;
    }
    if (name && !kernels) {
        static const char *const OTHERS[] = {"", " and avx2", ", avx2 and avx512"};
        perch_error_set(error, perch_place_of("--kernels"),
                        "this machine has portable%s, not \"%s\"", OTHERS[sets.count - 1], name);
        return NULL;
    }
    PerchCanvas *canvas = perch_canvas_new(run->rules.view_width, run->rules.view_height);
    if (!canvas) {
        perch_error_set(error, PERCH_NOWHERE, "not enough memory for the frame");
    } else if (name) {
        canvas->kernels = kernels;
    }
    return canvas;
}

bool perch_output_png(const PerchImage *image, const char *path, PerchError *error) {
    if (PERCH_IN_PAGE) { // The browser takes screenshots, and the encoder is left out.
        return PERCH_FAIL(error, perch_place_of(path), "a page cannot write pictures");
    }
    PerchBytes png = {0};
    PerchOutput output;
    bool done = (perch_image_encode_png(image, &png) ||
                 PERCH_FAIL(error, perch_place_of(path), "not enough memory for the picture")) &&
                perch_output_open(&output, path, error);
    if (done) {
        perch_file_write(&output.file, png.data, png.size);
        done = perch_output_close(&output, error);
    }
    perch_bytes_free(&png);
    return done;
}
