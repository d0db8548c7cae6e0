// Buffered output to wherever the owner sends it. Nothing here allocates.
#pragma once

#include "base/span.h"

#include <perch/error.h>

// Takes bytes away, or returns false.
typedef bool PerchSink(void *user, const void *data, size_t size);

typedef struct PerchWriter {
    PerchSink *sink; // Without one, the buffer is all the room there is.
    void *user;
    const struct PerchLanguage *language; // Of whoever will read it; or NULL.
    bool failed;                          // Once set, nothing more is written.
    size_t used;
    char buffer[8192];
} PerchWriter;

void perch_writer_start(PerchWriter *writer, PerchSink *sink, void *user);
// A sink that appends to the PerchBytes given as `user`. This one does allocate.
bool perch_sink_bytes(void *user, const void *data, size_t size);

void perch_write_span(PerchWriter *writer, PerchSpan text);
void perch_write(PerchWriter *writer, const char *text);
// Writes at most 1023 bytes. Floats go through perch_number_text, never through %f.
void perch_write_format(PerchWriter *writer, const char *format, ...) PERCH_PRINTF(2, 3);
// Writes text from a user's file, whose control characters must not reach the terminal.
void perch_write_harmless(PerchWriter *writer, const char *text);
// Writes any bytes as one value of a line, which perch_span_unescape reads back: bare if they are
// plain, else in double quotes, with \xNN for each byte that would not survive there.
void perch_write_escaped(PerchWriter *writer, PerchSpan bytes);
// Writes text as a JSON string with its quotes. Malformed UTF-8 becomes U+FFFD.
void perch_write_json(PerchWriter *writer, const char *text);
// Writes text for a page, inside an element or a quoted attribute. Of control characters, only line
// feeds are kept.
void perch_write_html(PerchWriter *writer, const char *text);
void perch_write_base64(PerchWriter *writer, PerchSpan bytes);
// Hands what is buffered to the sink. False if anything so far could not be written.
bool perch_writer_flush(PerchWriter *writer);
