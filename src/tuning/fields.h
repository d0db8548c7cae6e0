// The values of a table of fields: a tuning or the settings. carry.h has the carry's.
#pragma once

#include "base/error.h"
#include "base/number.h"

#include <perch/game.h>

// One float for each field, in the table's order, whatever the field's type.
typedef struct PerchValues {
    float of[PERCH_MAX_FIELDS];
} PerchValues;

// Some of a table's values, to lay over others.
typedef struct PerchChanges {
    PerchValues values;
    bool given[PERCH_MAX_FIELDS];
} PerchChanges;

PerchValues perch_fields_defaults(PerchFields fields);
void perch_changes_apply(const PerchChanges *changes, PerchValues *values);
void perch_changes_merge(const PerchChanges *later, PerchChanges *changes);
bool perch_changes_any(const PerchChanges *changes);
bool perch_values_equal(PerchFields fields, const PerchValues *a, const PerchValues *b);

// Gives those that are older than some of the fields the defaults of these: see `is_added`.
void perch_changes_complete(PerchFields fields, PerchChanges *changes);
// The index of the field that `is_scale`, or -1; and its value, or 1.
int perch_fields_find_scale(PerchFields fields);
float perch_fields_scale(PerchFields fields, const PerchValues *values);

// Copies values into the struct that the fields describe, and out of it.
void perch_field_store(const PerchField *field, float value, float scale, void *target);
void perch_fields_store(PerchFields fields, const PerchValues *values, void *target);
PerchValues perch_fields_fetch(PerchFields fields, const void *source);

// The index of the field called `name`. If there is none: -1, and an error that calls the table's
// fields `noun`s and names the nearest.
int perch_fields_find(PerchFields fields, const char *noun, PerchSpan name, PerchPlace place,
                      PerchError *error);
// Reads a value for `field`, and checks its type and range.
bool perch_field_read(const PerchField *field, PerchSpan text, PerchPlace place, float *value,
                      PerchError *error);
// A value as files spell it.
PerchNumberText perch_field_text(const PerchField *field, float value);
// What both its type and its `min` and `max` allow.
void perch_field_limits(const PerchField *field, double *min, double *max);
// Those limits for a value that is kept as a float.
void perch_field_range(const PerchField *field, float *min, float *max);
