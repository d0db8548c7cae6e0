// The carry, value by value. It is kept in blocks that are laid out as the game's state is, of
// which only the carry's fields count. Files hold it by name: "scores[2].points".
#pragma once

#include "base/error.h"
#include "base/writer.h"

#include <perch/game.h>

// One number, switch or string.
typedef struct PerchCarried {
    const PerchField *field;
    size_t row, column;
    size_t offset, size; // In a block.
} PerchCarried;

#define PERCH_EACH_CARRIED(value, fields) \
    for (PerchCarried value = {0}; perch_carry_next(fields, &(value));)

bool perch_carry_next(PerchFields fields, PerchCarried *value);
// False if the field has no such row or column.
bool perch_carried_at(const PerchField *field, size_t row, size_t column, PerchCarried *value);
// How many values a field has, and how many bytes they reach from its offset.
size_t perch_field_count(const PerchField *field);
size_t perch_field_reach(const PerchField *field);
// The most that the carry can take up as lines of text.
size_t perch_carry_text_size(PerchFields fields);

// A block of the defaults, to be freed.
void *perch_carry_new(const PerchGame *game);
// `from` is a state or a block, or NULL for the defaults.
void perch_carry_copy(PerchFields fields, void *to, const void *from);
// Brings each number into its range, so that a file can hold it.
void perch_carry_clamp(PerchFields fields, void *block);
// Copies the values that another version of the game has too, each brought into its range there.
void perch_carry_translate(PerchFields to_fields, void *to, PerchFields fields, const void *from);

// In these three as well, the last block may be NULL for the defaults.
void perch_carried_copy(PerchCarried value, void *to, const void *from);
bool perch_carried_equal(PerchCarried value, const void *a, const void *b);
// 0 for a string.
double perch_carried_number(PerchCarried value, const void *block);
// Within the field's range. A string becomes empty.
void perch_carried_set(PerchCarried value, void *block, double number);

// False if no value has that name.
bool perch_carry_find(PerchFields fields, PerchSpan name, PerchCarried *value);
// Reads text that has lost its quotes. A number out of range or a string that is too long is an
// error, unless `fit` has it brought in. `block` may be NULL, to check only.
bool perch_carried_read(PerchCarried value, PerchSpan text, bool fit, PerchPlace place, void *block,
                        PerchError *error);
// The same for any number of "name=value" clauses, as replays have them.
bool perch_carry_read(PerchFields fields, PerchSpan clauses, PerchPlace place, void *block,
                      PerchError *error);

// Writes a line: `before`, the name, `sign` and the value.
void perch_carried_write(PerchWriter *out, PerchCarried value, const void *block,
                         const char *before, const char *sign);
// That for all, but for strings and elements of arrays that are blank and would be so by default.
void perch_carry_write(PerchWriter *out, PerchFields fields, const void *block, const char *before,
                       const char *sign);
