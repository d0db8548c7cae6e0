// Writing a run down as a replay, line by line as it happens. Nothing here allocates.
#pragma once

#include "base/writer.h"
#include "run/run.h"

// The header, for a run at tick 0. `map` is how to find its level, or NULL.
void perch_record_start(PerchWriter *out, const PerchRun *run, const char *map);
// The same for one that would begin in its present level, from another setup.
void perch_record_header(PerchWriter *out, const PerchRun *run, const PerchSetup *setup,
                         const char *map);
// A level's checksum line, without its line break.
void perch_record_checksum(PerchWriter *out, const PerchLevel *level);
// A tunable value, as it is now, that changes before the next tick.
void perch_record_tuning(PerchWriter *out, const PerchRun *run, int index);
// How the input for a tick differs from the last.
void perch_record_input(PerchWriter *out, const PerchGame *game, int tick, const PerchInput *last,
                        const PerchInput *input);
// The observed values, as those of a tick.
void perch_record_expectation(PerchWriter *out, PerchRun *run, int tick);
// After each tick. Once a second it writes the observed values and flushes.
void perch_record_tick(PerchWriter *out, PerchRun *run);
// The observed values, unless this tick has had them.
void perch_record_values(PerchWriter *out, PerchRun *run);
// The end alone.
void perch_record_stop(PerchWriter *out, int tick);
// The last observed values and the end.
void perch_record_end(PerchWriter *out, PerchRun *run);
