// UTF-8, one character at a time.
#pragma once

#include "base/span.h"

#include <stdint.h>

enum { PERCH_REPLACEMENT_CHARACTER = 0xfffd };

// Takes the first character off a span that is not empty. A malformed byte reads as U+FFFD.
uint32_t perch_utf8_take(PerchSpan *text);
// How many bytes from the start are valid UTF-8.
size_t perch_utf8_valid_length(PerchSpan text);
// Writes a character and returns its length in bytes.
size_t perch_utf8_put(uint32_t code, char out[4]);
