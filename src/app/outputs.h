// The files that a run writes: recording, trace and pictures.
#ifndef PERCH_APP_OUTPUTS_H
#define PERCH_APP_OUTPUTS_H

#include "app/app.h"
#include "platform/files.h"
#include "run/run.h"

// It must stay where it was opened. One that is all zeros is closed.
typedef struct PerchOutput {
    bool open;
    PerchPath path;
    PerchFile file;
    PerchWriter writer;
    uint64_t flushed; // How many bytes have left the writer.
} PerchOutput;

// Checks that each file that the options ask for has a folder to go in. Opening one empties it, so
// a mistyped path has to be found before the first is opened.
bool perch_outputs_check(const PerchOptions *options, PerchError *error);
// "run.png" and 2 give "run-2.png".
PerchPath perch_output_numbered(const char *path, int number);
// A NULL path leaves it closed, which is no failure.
bool perch_output_open(PerchOutput *output, const char *path, PerchError *error);
// NULL when it is closed.
PerchWriter *perch_output_writer(PerchOutput *output);
// How many bytes have been written to it.
uint64_t perch_output_size(const PerchOutput *output);
// Takes back all but the first `size` of them. False for a pipe or a terminal.
bool perch_output_cut(PerchOutput *output, uint64_t size);
// False if anything could not be written.
bool perch_output_close(PerchOutput *output, PerchError *error);

// A canvas of the run's view size, with the kernels that --kernels names.
PerchCanvas *perch_output_canvas(const PerchApp *app, const PerchRun *run, PerchError *error);
bool perch_output_png(const PerchImage *image, const char *path, PerchError *error);

#endif
