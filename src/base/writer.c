#include "base/writer.h"

#include "base/bytes.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void perch_writer_start(PerchWriter *writer, PerchSink *sink, void *user) {
    writer->sink = sink;
    writer->user = user;
    writer->failed = false;
    writer->used = 0;
}

bool perch_sink_bytes(void *user, const void *data, size_t size) {
    perch_bytes_append(user, data, size);
    return true;
}

bool perch_writer_flush(PerchWriter *writer) {
    if (writer->used && !writer->failed) {
        writer->failed = !writer->sink || !writer->sink(writer->user, writer->buffer, writer->used);
    }
    writer->used = 0;
    return !writer->failed;
}

void perch_write_span(PerchWriter *writer, PerchSpan text) {
    while (text.length) {
        if (writer->used == sizeof writer->buffer) {
            perch_writer_flush(writer);
        }
        size_t room = sizeof writer->buffer - writer->used;
        size_t size = text.length < room ? text.length : room;
        memcpy(writer->buffer + writer->used, text.start, size);
        writer->used += size;
        text.start += size;
        text.length -= size;
    }
}

void perch_write(PerchWriter *writer, const char *text) {
    perch_write_span(writer, perch_span_of(text));
}

void perch_write_format(PerchWriter *writer, const char *format, ...) {
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    perch_write(writer, text);
}

void perch_write_escaped(PerchWriter *writer, PerchSpan bytes) {
    bool plain = bytes.length;
    for (size_t i = 0; i < bytes.length; i++) {
        int letter = perch_lower(bytes.start[i]);
        plain = plain && ((letter >= 'a' && letter <= 'z') || perch_is_digit(bytes.start[i]) ||
                          (letter && strchr("_-.", letter)) || (i && letter == '/'));
    }
    perch_write(writer, plain ? "" : "\"");
    for (PerchSpan rest = bytes; rest.length;) {
        const char *start = rest.start;
        uint32_t code = perch_utf8_take(&rest);
        bool trimmed = code == ' ' && (start == bytes.start || !rest.length);
        bool escaped = code < ' ' || code == '"' || code == '\\' || code == 0x7f || trimmed ||
                       code == PERCH_REPLACEMENT_CHARACTER;
        for (; start < rest.start; start++) {
            perch_write_format(writer, escaped ? "\\x%02x" : "%c", (unsigned char)*start);
        }
    }
    perch_write(writer, plain ? "" : "\"");
}

void perch_write_json(PerchWriter *writer, const char *text) {
    perch_write(writer, "\"");
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        uint32_t code = perch_utf8_take(&rest);
        if (code == '"' || code == '\\') {
            perch_write_format(writer, "\\%c", (int)code);
        } else if (code < ' ' || code == 0x2028 || code == 0x2029) {
            perch_write_format(writer, "\\u%04x", (unsigned)code);
        } else {
            char bytes[4];
            perch_write_span(writer, (PerchSpan){bytes, perch_utf8_put(code, bytes)});
        }
    }
    perch_write(writer, "\"");
}

void perch_write_html(PerchWriter *writer, const char *text) {
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        uint32_t code = perch_utf8_take(&rest);
        char bytes[4];
        if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
            perch_write_format(writer, "&#%u;", (unsigned)code);
        } else {
            code = code < ' ' && code != '\n' ? ' ' : code;
            perch_write_span(writer, (PerchSpan){bytes, perch_utf8_put(code, bytes)});
        }
    }
}

void perch_write_base64(PerchWriter *writer, PerchSpan bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.length; at += 3) {
        uint32_t bits = 0;
        char four[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < bytes.length ? (uint8_t)bytes.start[at + i] : 0u);
        }
        for (size_t i = 0; i < 4 && at + i <= bytes.length; i++) {
            four[i] = DIGITS[bits >> (18 - 6 * i) & 63];
        }
        perch_write_span(writer, (PerchSpan){four, 4});
    }
}

void perch_write_harmless(PerchWriter *writer, const char *text) {
    for (; *text; text++) {
        bool control = ((unsigned char)*text < ' ' && *text != '\t') || *text == 0x7f;
        perch_write_span(writer, (PerchSpan){control ? "?" : text, 1});
    }
}
