#include "app/outputs.h"

#include "gfx/canvas.h"

#include <string.h>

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

bool perch_output_open(PerchOutput *output, const char *path, PerchError *error) {
    output->open = path && perch_file_create(path, &output->file, error);
    if (output->open) {
        output->path = perch_path_format("%s", strcmp(path, "-") == 0 ? "<stdout>" : path);
        perch_writer_start(&output->writer, perch_file_write, &output->file);
    }
    return output->open || !path;
}

PerchWriter *perch_output_writer(PerchOutput *output) {
    return output->open ? &output->writer : NULL;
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
    const PerchKernels *kernels =
        name && strcmp(name, "avx2") == 0 ? perch_kernels_avx2() : &perch_kernels_portable;
    if (name && (!kernels || strcmp(name, kernels->name) != 0)) {
        perch_error_set(error, perch_place_of("--kernels"),
                        "this machine has portable%s, not \"%s\"",
                        perch_kernels_avx2() ? " and avx2" : "", name);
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
