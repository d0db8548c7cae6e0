// What a program writes: files here, and messages.h and progress.h for the terminal.
//
// An output replaces only a file of its own kind that this command
// does not read, and only once the new one is whole.
#pragma once

#include "base/writer.h"
#include "gfx/image.h"
#include "output/file_kinds.h"
#include "platform/files.h"

#define PERCH_AMONG_ASSETS "this picture is among the game's assets, so it is not overwritten"

// It must stay where it was opened. One that is all zeros is closed.
typedef struct PerchOutput {
    bool open;
    PerchFileKind kind;
    PerchPath path;
    // Where it is written while an older file has its name: NAME-unfinished-1. Else empty.
    PerchPath draft;
    PerchFile file;
    PerchWriter writer;
    uint64_t flushed; // How many bytes have left the writer.
} PerchOutput;

// Checks that a file may be written, so that a slip is found before the work is done. Call it once
// the inputs have been read. Opening and closing check again.
bool perch_output_check(PerchFileKind kind, const char *path, PerchError *error);
bool perch_is_standard_output(const char *path);
// Whether there is something to lose there.
bool perch_output_is_occupied(const char *path);
// "run.png" and 2 give "run-2.png".
PerchPath perch_output_numbered(const char *path, int number);
// The first of those from `number` on that is not there yet.
PerchPath perch_output_vacant(const char *path, int number);

// A NULL path leaves it closed, which is no failure.
bool perch_output_open(PerchOutput *output, PerchFileKind kind, const char *path,
                       PerchError *error);
// NULL when it is closed.
PerchWriter *perch_output_writer(PerchOutput *output);
// How many bytes have been written to it.
uint64_t perch_output_size(const PerchOutput *output);
// Takes back all but the first `size` of them. False for a pipe or a terminal.
bool perch_output_cut(PerchOutput *output, uint64_t size);
// Puts it in its place. False if anything could not be written.
bool perch_output_close(PerchOutput *output, PerchError *error);
// The same for one that was cut short: an older file stays, and `warner` hears where this one is.
bool perch_output_abandon(PerchOutput *output, PerchWarner warner, PerchError *error);

// With a warner, it is of work that was cut short, and is abandoned.
bool perch_output_png(const PerchImage *image, const char *path, const PerchWarner *cut_short,
                      PerchError *error);
