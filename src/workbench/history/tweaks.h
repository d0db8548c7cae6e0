// The tunable values as the panel has them. They stand apart from the run's, which go back and
// forth with time.
#pragma once

#include "base/bytes.h"
#include "run/run.h"

typedef struct PerchTweaks {
    PerchChanges wanted; // In force from the next new tick on. The others are the run's own.
    PerchValues filed;   // What the tuning file and the defaults give.
} PerchTweaks;

// The run's tuning with what is wanted laid over it.
PerchValues perch_tweaks_shown(const PerchTweaks *tweaks, const PerchRun *run);
// The same but for values that cannot change in the middle of a run.
PerchValues perch_tweaks_in_force(const PerchTweaks *tweaks, const PerchRun *run);
// Those that were set in the panel and differ from the file. What --set or a replay gave is not.
PerchChanges perch_tweaks_unsaved(const PerchTweaks *tweaks, const PerchRun *run);
void perch_tweaks_set(PerchTweaks *tweaks, int index, float value);
// Moves a value by so many of its steps, within its range. A switch goes on upward and off
// downward.
void perch_tweaks_turn(PerchTweaks *tweaks, const PerchRun *run, int index, int steps);
// Takes in what the file gives now, and wants each value that it has changed. Returns how many.
int perch_tweaks_refile(PerchTweaks *tweaks, PerchFields tunables, const PerchValues *filed);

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
