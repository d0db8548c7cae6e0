#include "base/error.h"

#include "base/span.h"

#include <stdio.h>
#include <string.h>

void perch_error_set_list(PerchError *error, PerchPlace place, const char *format, va_list values) {
    // Through a copy, since the old cause may be one of the values.
    char cause[sizeof error->cause] = "";
    vsnprintf(cause, sizeof cause, format, values);
    memcpy(error->cause, cause, sizeof cause);
    if (place.file != error->file) {
        snprintf(error->file, sizeof error->file, "%s", place.file ? place.file : "");
    }
    error->line = place.line;
}

void perch_error_set(PerchError *error, PerchPlace place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    perch_error_set_list(error, place, format, values);
    va_end(values);
}

void perch_warner_say(PerchWarner warner, PerchPlace place, const char *format, ...) {
    if (!warner.warn) {
        return;
    }
    PerchError warning;
    va_list values;
    va_start(values, format);
    perch_error_set_list(&warning, place, format, values);
    va_end(values);
    warner.warn(warner.user, &warning);
}

static void say_once(void *user, const PerchError *warning) {
    PerchSaid *said = user;
    const unsigned room = sizeof said->hashes / sizeof said->hashes[0];
    uint32_t hash =
        perch_hash_text(perch_hash_text(PERCH_HASH_START, warning->file), warning->cause);
    for (unsigned i = 0; i < said->count && i < room; i++) {
        if (said->hashes[i] == hash) {
            return;
        }
    }
    said->hashes[said->count++ % room] = hash;
    said->to.warn(said->to.user, warning);
}

PerchWarner perch_warner_once(PerchSaid *said, PerchWarner to) {
    said->to = to;
    return (PerchWarner){to.warn ? say_once : NULL, said};
}
