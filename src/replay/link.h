// The code in a link: a lap's replay in few letters. It is text in and text out, so that a link is
// read by the same reader as any replay.
//
// The code is "1", a list of lines in base64url, a dot, the timed lines, and two letters of
// checksum. The list has the header, and then each distinct line without its tick. A timed line is
// one letter if it is the line that followed the last one before, and soon enough.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#define PERCH_LINK_MARK "#run="

enum { PERCH_LONGEST_LINK = 2000, PERCH_MOST_LINK_TICKS = 36000 };

typedef struct PerchLinkCode {
    char text[PERCH_LONGEST_LINK + 1];
} PerchLinkCode;

// What follows the mark in a link, or NULL for any other text.
const char *perch_link_code_in(const char *text);
// `header` is one line. Of `replay`, only the timed lines count, which must be in order. False if
// it is too long.
bool perch_link_encode(const char *header, PerchSpan replay, PerchLinkCode *code);
// Fills in the header, and appends the timed lines to `replay`.
bool perch_link_decode(const char *code, PerchLinkCode *header, PerchBytes *replay,
                       PerchError *error);
