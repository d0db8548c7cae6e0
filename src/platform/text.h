// Text files. They are UTF-8, or UTF-16 where a byte-order mark says so.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

// Reads and decodes a file that a person may have typed.
bool perch_file_read_text(const char *path, PerchBytes *text, PerchError *error);
// Makes it UTF-8 if it is UTF-16, and refuses what is not text. Other bytes stay as they are, so a
// comment in an older encoding does no harm. It allocates only for UTF-16.
bool perch_text_decode(PerchBytes *text, const char *file, PerchError *error);

static inline bool perch_text_is_utf16(PerchSpan text) {
    return perch_span_skip(&text, "\xff\xfe") || perch_span_skip(&text, "\xfe\xff");
}

// Each system's own. `text` begins with its mark. False if it is malformed.
bool perch_utf16_to_utf8(PerchSpan text, PerchBytes *out);
