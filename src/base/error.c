#include "base/error.h"

#include <stdio.h>

void perch_error_set_list(PerchError *error, PerchPlace place, const char *format, va_list values) {
    if (place.file != error->file) {
        snprintf(error->file, sizeof error->file, "%s", place.file ? place.file : "");
    }
    error->line = place.line;
    vsnprintf(error->cause, sizeof error->cause, format, values);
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
