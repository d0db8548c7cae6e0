// Text files as editors save them.
#ifndef PERCH_BASE_ENCODING_H
#define PERCH_BASE_ENCODING_H

#include "base/bytes.h"
#include "base/error.h"

// Turns UTF-16, with or without a byte-order mark, into UTF-8, and refuses what is not text.
// Anything else stays as it is, so a comment in an older encoding does no harm.
bool perch_text_decode(PerchBytes *text, const char *file, PerchError *error);

// The room that perch_text_as_utf8 needs for `size` bytes.
#define PERCH_DECODED_SIZE(size) ((size) / 2 * 3 + 4)

// The conversion alone, without allocating: returns `text` itself, or its UTF-8 in `room`.
PerchSpan perch_text_as_utf8(PerchSpan text, char *room);

#endif
