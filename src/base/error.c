#include "base/error.h"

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
