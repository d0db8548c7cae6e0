// Text files as editors save them.
#ifndef PERCH_BASE_ENCODING_H
#define PERCH_BASE_ENCODING_H

#include "base/bytes.h"
#include "base/error.h"

// Turns UTF-16, with or without a byte-order mark, into UTF-8, and refuses what is not text.
// Anything else stays as it is, so a comment in an older encoding does no harm.
bool perch_text_decode(PerchBytes *text, const char *file, PerchError *error);

// How many bytes from the start are sound UTF-8.
size_t perch_text_utf8_length(PerchSpan text);
// Turns Windows-1252, and with it Latin-1, into UTF-8. False when memory runs out.
bool perch_text_from_western(PerchBytes *text);

// The room that perch_text_as_utf8 needs for `size` bytes.
#define PERCH_DECODED_SIZE(size) ((size) / 2 * 3 + 4)

// The conversion alone, without allocating: returns `text` itself, or its UTF-8 in `room`.
PerchSpan perch_text_as_utf8(PerchSpan text, char *room);

#endif
