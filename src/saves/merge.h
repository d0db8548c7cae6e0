// The rules by which the versions of a save are merged, in memory. save.c has the files.
#pragma once

#include "run/carry.h"
#include "saves/save.h"

bool perch_field_is_progress(const PerchGame *game, const PerchField *field);

// In these two, `from` may be NULL for a new game's.
void perch_saved_copy(const PerchGame *game, PerchSaved *to, const PerchSaved *from);
void perch_saved_copy_progress(const PerchGame *game, PerchSaved *to, const PerchSaved *from);
// The first level with nothing gained is no progress.
void perch_saved_settle_level(const PerchGame *game, PerchSaved *saved);

// Whether a value of `mine` differs from that of `agreed`.
bool perch_save_has_changed(const PerchSave *save, PerchCarried value);
// Lays what this copy has changed over `filed`, but for what is contested.
void perch_save_merge(PerchSave *save);
// After that has been written: brings `agreed` up to date.
void perch_save_note_agreement(PerchSave *save);

// ranking.c: whether two fields are the same, or are both in one array of structs.
bool perch_fields_share_table(const PerchField *a, const PerchField *b);
// Where both `filed` and `mine` have changed the table that a field ranks, adds the
// new rows of `mine` to `filed`, and marks the table's fields in `merged`.
void perch_save_merge_table(PerchSave *save, const PerchField *ranking, bool merged[]);
