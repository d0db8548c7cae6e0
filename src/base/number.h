// Reading and printing numbers, the same way on every system and in every locale.
#pragma once

#include "base/span.h"

#include <stdint.h>

typedef struct PerchNumberText {
    char text[32];
} PerchNumberText;

// Reads a whole span as a finite decimal number: "-1.5", ".5", "2e3".
bool perch_number_read(PerchSpan text, double *number);
// The same for what people type: also "0,42" and "0.42f". It must fit a float.
bool perch_number_read_typed(PerchSpan text, float *number);
// The same before it is rounded to a float, for sums that must round only once.
bool perch_number_read_unrounded(PerchSpan text, double *number);
// Reads digits alone, as a number that is at most `most`.
bool perch_number_read_whole(PerchSpan text, uint64_t most, uint64_t *number);
// Reads true, yes, on and 1, or false, no, off and 0, in any letter case.
bool perch_number_read_switch(PerchSpan text, bool *on);
// Short text that any reader takes back to exactly `number`; else "nan", "inf" or "-inf".
PerchNumberText perch_number_text(float number);
PerchNumberText perch_number_whole_text(int64_t number);
