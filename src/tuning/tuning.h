// tuning/ is the values that a designer can change without code. fields.h has their tables.
//
// Tuning files, and the few tunable values that the engine itself reads.
#pragma once

#include "base/bytes.h"
#include "base/writer.h"
#include "tuning/fields.h"

// What stays fixed for a run.
typedef struct PerchFrameRules {
    int view_width, view_height;
    float tick_rate;
    float catch_up_ms;
} PerchFrameRules;

PerchFrameRules perch_tuning_frame_rules(const PerchGame *game, const PerchValues *tuning);
// Whether a tunable value is one of those, and so cannot change in the middle of a run.
bool perch_tunable_is_fixed(const PerchField *tunable);

// Adds one value to `changes`, and returns its index, or -1.
int perch_tuning_set(const PerchGame *game, PerchSpan key, PerchSpan value, PerchPlace place,
                     PerchChanges *changes, PerchError *error);
// Adds the values of a tuning file to `changes`.
bool perch_tuning_read(const PerchGame *game, PerchSpan text, const char *file, PerchWarner warner,
                       PerchChanges *changes, PerchError *error);
// Writes every value, with its help and range, as a tuning file.
void perch_tuning_write(const PerchGame *game, const PerchValues *tuning, PerchWriter *out);
// rewrite.c: a tuning file's text with new values in the place of the old, and all else as it
// was. Keys that it lacks go at its end. False if the text has a fault.
bool perch_tuning_rewrite(PerchFields tunables, PerchSpan text, const char *file,
                          const PerchChanges *changes, PerchBytes *rewritten, PerchError *error);
