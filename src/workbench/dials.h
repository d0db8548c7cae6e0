// The tunable values as the panel has them. They stand apart from the run's, which go back and
// forth with time.
#ifndef PERCH_WORKBENCH_DIALS_H
#define PERCH_WORKBENCH_DIALS_H

#include "base/bytes.h"
#include "run/run.h"

typedef struct PerchDials {
    PerchChanges wanted; // In force from the next new tick on. The others are the run's own.
    PerchValues filed;   // What the tuning file and the defaults give.
} PerchDials;

// The run's tuning with what is wanted laid over it.
PerchValues perch_dials_shown(const PerchDials *dials, const PerchRun *run);
// The same but for values that cannot change in the middle of a run.
PerchValues perch_dials_in_force(const PerchDials *dials, const PerchRun *run);
// Those that were set in the panel and differ from the file. What --set or a replay gave is not.
PerchChanges perch_dials_unsaved(const PerchDials *dials, const PerchRun *run);
void perch_dials_set(PerchDials *dials, int index, float value);
// Moves a value by so many of its steps, within its range. A switch goes on upward and off
// downward.
void perch_dials_turn(PerchDials *dials, const PerchRun *run, int index, int steps);
// Takes in what the file gives now, and wants each value that it has changed. Returns how many.
int perch_dials_refile(PerchDials *dials, PerchFields tunables, const PerchValues *filed);

// Puts a whole tuning into force, from the next tick on.
void perch_run_retune(PerchRun *run, const PerchValues *tuning);
// The field's own step, or else about a hundredth of its default.
float perch_field_step(const PerchField *field);
// The index of the field of the same name in another table, if it can take the value; else -1.
int perch_field_counterpart(const PerchField *field, float value, PerchFields others);
// The values that another table can take, at their places in that.
PerchChanges perch_changes_translate(const PerchChanges *changes, PerchFields from, PerchFields to);
// Every one of some values, as changes.
PerchChanges perch_changes_of(const PerchValues *values);

// tuning_file.c: a tuning file's text with new values in the place of the old, and all else as it
// was. Keys that it lacks go at its end. False if the text has a fault.
bool perch_tuning_rewrite(PerchFields tunables, PerchSpan text, const char *file,
                          const PerchChanges *changes, PerchBytes *rewritten, PerchError *error);

#endif
