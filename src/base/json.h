// A pull parser for JSON. It builds nothing and does not allocate, so a large file costs only its
// own bytes. Beyond the standard it takes a byte-order mark, a comma before a closing bracket, and
// line breaks and tabs inside strings, all of which people type.
#pragma once

#include "base/error.h"
#include "base/span.h"

enum { PERCH_JSON_DEEPEST = 256 };

typedef enum PerchJsonKind {
    PERCH_JSON_FAILED, // Once it has failed, it stays so.
    PERCH_JSON_END,    // Of the object, the array or the text.
    PERCH_JSON_OBJECT, // Its members follow, and then an end.
    PERCH_JSON_ARRAY,
    PERCH_JSON_STRING,
    PERCH_JSON_NUMBER,
    PERCH_JSON_BOOL,
    PERCH_JSON_NULL,
} PerchJsonKind;

typedef struct PerchJson {
    PerchSpan rest;
    PerchPlace place;
    PerchError *error;
    // Of the value last read, as they stand in the text without quotes. See perch_json_unescape.
    PerchSpan key, text;
    int depth;
    bool has_value; // The present object, array or text has had one.
    bool failed;
    bool in_object[PERCH_JSON_DEEPEST + 1];
} PerchJson;

void perch_json_start(PerchJson *json, PerchSpan text, const char *file, PerchError *error);
// Reads the next value, with its key if it lies in an object.
PerchJsonKind perch_json_next(PerchJson *json);
// In an array that has just begun: if it holds nothing but digits, commas and blanks, passes over
// it and its end, and sets `text` to those. The caller has to check their order.
bool perch_json_take_digits(PerchJson *json);
// Writes what a key or string means, and a terminator. `out` needs `text.length + 1` bytes.
size_t perch_json_unescape(PerchSpan text, char *out);
