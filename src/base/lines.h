// Reading the files that people type, line by line. Nothing here allocates.
#pragma once

#include "base/error.h"
#include "base/span.h"

enum { PERCH_LONGEST_LINE = 4096 }; // In bytes, its comment aside.

typedef struct PerchLines {
    PerchSpan rest;
    PerchPlace place; // Of the current line.
    // The current line without comment and outer blanks. Typographic quotes, dashes and spaces and
    // full-width signs and digits have become their ASCII twins, except inside plain double quotes.
    PerchSpan line;
    PerchSpan source; // The same stretch as it stands in the file.
    // Its comment, if a ; began it. People also use that sign to join two lines into one.
    PerchSpan after_semicolon;
    bool failed;
    char buffer[PERCH_LONGEST_LINE];
} PerchLines;

void perch_lines_start(PerchLines *lines, PerchSpan text, const char *file);
// Moves to the next line that holds more than a comment. False at the end, or with `failed` set.
// Lines end in LF, CRLF or CR. Comments begin with # or ;, with // after a blank, or with ! at the
// start of a line or between blanks, but never inside double quotes.
bool perch_lines_next(PerchLines *lines, PerchError *error);
// Moves to the next "key = value" or "key: value", passing over [section] titles.
bool perch_lines_next_pair(PerchLines *lines, PerchSpan *key, PerchSpan *value, PerchError *error);
// Splits "key = value", "key: value" or "key value". False if either half is missing.
bool perch_pair_split(PerchSpan text, PerchSpan *key, PerchSpan *value);
