// Finding tunings by name or file, and laying them over one another.
#pragma once

#include "content/content.h"
#include "tuning/fields.h"

// What a person has chosen over what the game or a replay says.
typedef struct PerchOverrides {
    bool has_seed;
    uint64_t seed;
    const char *map, *tuning; // As they were named, or NULL.
    PerchChanges sets;        // Single values, over that tuning.
} PerchOverrides;

// The preset that `name` stands for, or -1. "default" stands for the first.
int perch_preset_find(const PerchGame *game, const char *name);
// A file among the assets, such as "tunings/floaty.tuning", from --assets if that has it.
PerchPath perch_asset_path(const PerchContent *content, const char *file);

// The file among the assets that a name stands for, if it is a preset's or "default"; else empty. A
// game with no presets reads tunings/default.tuning, if it has that.
PerchPath perch_tunings_file_of(const PerchGame *game, const char *name);
// Where that is. A project does not inherit the default one, so its feel outlasts an update.
PerchPath perch_tunings_path(const PerchContent *content, const char *name);

// Reads a preset or a tuning file. A file is looked for from `folder` if that is given. `named_at`
// is blamed if there is no such tuning.
//
// Presets are alternatives: one also undoes whatever the others change.
bool perch_tunings_read(const PerchContent *content, const char *name_or_file, const char *folder,
                        PerchPlace named_at, PerchChanges *changes, PerchError *error);
// The overrides' tuning, and their single values over that.
bool perch_tunings_read_overrides(const PerchContent *content, const PerchOverrides *overrides,
                                  PerchChanges *changes, PerchError *error);
// A name for these values that is fit for a file: the preset's that gives just them, else "custom-"
// and a hash of what differs from the defaults.
PerchPath perch_tunings_name_of(const PerchContent *content, const PerchValues *values);
