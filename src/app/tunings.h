// Finding tunings by name or file, and laying them over one another.
#ifndef PERCH_APP_TUNINGS_H
#define PERCH_APP_TUNINGS_H

#include "app/app.h"

// The preset that `name` stands for, or -1. "default" stands for the first.
int perch_preset_find(const PerchGame *game, const char *name);
// A file among the assets, such as "tunings/floaty.tuning", from --assets if that has it.
PerchPath perch_asset_path(const PerchApp *app, const char *file);

// The file among the assets that a name stands for, if it is a preset's or "default"; else empty. A
// game with no presets reads tunings/default.tuning, if it has that.
PerchPath perch_tunings_file_of(const PerchGame *game, const char *name);

// Reads a preset or a tuning file. A file is looked for from `folder` if that is given. `named_at`
// is blamed if there is no such tuning.
//
// Presets are alternatives: one also undoes whatever the others change.
bool perch_tunings_read(const PerchApp *app, const char *name_or_file, const char *folder,
                        PerchPlace named_at, PerchChanges *changes, PerchError *error);
// What the command line changes: --tuning, and --set over that.
bool perch_tunings_read_overrides(const PerchApp *app, PerchChanges *changes, PerchError *error);
// A name for these values that is fit for a file: the preset's that gives just them, else "custom-"
// and a hash of what differs from the defaults.
PerchPath perch_tunings_name_of(const PerchApp *app, const PerchValues *values);

#endif
