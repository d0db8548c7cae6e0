// Blocks of bytes, and arrays that grow. Both are for loading, never for play.
#pragma once

#include "base/span.h"

// Owns its data.
typedef struct PerchBytes {
    char *data;
    size_t size;
    size_t capacity;
} PerchBytes;

// Makes room for `more` bytes and a terminator after them.
void perch_bytes_reserve(PerchBytes *bytes, size_t more);
// Adds to the end, keeping a terminator after it.
void perch_bytes_append(PerchBytes *bytes, const void *data, size_t size);
void perch_bytes_free(PerchBytes *bytes);

// Replaces what it holds, in the same room if that is enough.
static inline void perch_bytes_set(PerchBytes *bytes, const void *data, size_t size) {
    bytes->size = 0;
    perch_bytes_append(bytes, data, size);
}

static inline PerchSpan perch_bytes_span(PerchBytes bytes) {
    return (PerchSpan){bytes.data ? bytes.data : "", bytes.size};
}
