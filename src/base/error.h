// base/ is what every other folder needs: errors, memory, text, paths, exact maths and random
// numbers. Each header stands alone.
//
// Filling in errors, and passing warnings to whoever shows them.
#pragma once

#include <perch/error.h>

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

// A place in a user's file. `file` may be NULL and `line` 0.
typedef struct PerchPlace {
    const char *file;
    int line;
} PerchPlace;

void perch_error_set(PerchError *error, PerchPlace place, const char *format, ...)
    PERCH_PRINTF(3, 4);
void perch_error_set_list(PerchError *error, PerchPlace place, const char *format, va_list values);
void perch_warner_say(PerchWarner warner, PerchPlace place, const char *format, ...)
    PERCH_PRINTF(3, 4);

// The last few warnings that have been passed on. It starts zeroed.
typedef struct PerchSaid {
    PerchWarner to;
    uint32_t hashes[32];
    unsigned count;
} PerchSaid;

// A warner that passes on what has not been said yet.
PerchWarner perch_warner_once(PerchSaid *said, PerchWarner to);

// Fills in the error and is false, for `return PERCH_FAIL(error, place, "...")`.
#define PERCH_FAIL(...) (perch_error_set(__VA_ARGS__), false)

#define PERCH_NOWHERE ((PerchPlace){0})

static inline PerchPlace perch_place_of(const char *file) {
    return (PerchPlace){file, 0};
}
