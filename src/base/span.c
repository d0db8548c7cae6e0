#include "base/span.h"

#include <string.h>

PerchSpan perch_span_of(const char *text) {
    return text ? (PerchSpan){text, strlen(text)} : (PerchSpan){"", 0};
}

int perch_span_shown_length(PerchSpan span) {
    if (span.length <= 60) {
        return (int)span.length;
    }
    int length = 60;
    while (length > 0 && ((unsigned char)span.start[length] & 0xc0) == 0x80) {
        length--; // Never cut inside a UTF-8 character.
    }
    return length;
}

static PerchSpan take(PerchSpan *span, size_t length) {
    PerchSpan taken = {span->start, length};
    span->start += length;
    span->length -= length;
    return taken;
}

bool perch_span_skip(PerchSpan *span, const char *prefix) {
    size_t length = 0;
    for (; prefix[length]; length++) {
        if (length == span->length ||
            perch_lower(span->start[length]) != perch_lower(prefix[length])) {
            return false;
        }
    }
    take(span, length);
    return true;
}

bool perch_span_is(PerchSpan span, const char *text) {
    return perch_span_skip(&span, text) && span.length == 0;
}

PerchSpan perch_span_take_until(PerchSpan *span, const char *stops) {
    size_t length = 0;
    while (length < span->length && !(span->start[length] && strchr(stops, span->start[length]))) {
        length++;
    }
    return take(span, length);
}

PerchSpan perch_span_take_word(PerchSpan *span) {
    *span = perch_span_trim(*span);
    PerchSpan word = perch_span_take_until(span, " \t");
    *span = perch_span_trim(*span);
    return word;
}

PerchSpan perch_span_take_item(PerchSpan *span) {
    PerchSpan item = perch_span_take_until(span, ",");
    perch_span_skip(span, ",");
    return perch_span_trim(item);
}

PerchSpan perch_span_trim(PerchSpan span) {
    while (span.length && perch_is_blank(span.start[0])) {
        take(&span, 1);
    }
    while (span.length && perch_is_blank(span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

PerchSpan perch_span_unquote(PerchSpan span) {
    span = perch_span_trim(span);
    bool quoted = span.length >= 2 && (span.start[0] == '"' || span.start[0] == '\'') &&
                  span.start[span.length - 1] == span.start[0];
    return quoted ? perch_span_trim((PerchSpan){span.start + 1, span.length - 2}) : span;
}

PerchSpan perch_span_unescape(PerchSpan span, char *room, size_t capacity) {
    size_t length = 0;
    for (size_t at = 0; at < span.length && length + 1 < capacity; at++) {
        const char *next = span.start + at;
        bool is_byte = at + 3 < span.length && next[0] == '\\' && next[1] == 'x' &&
                       perch_hex_digit(next[2]) >= 0 && perch_hex_digit(next[3]) >= 0;
        room[length++] =
            (char)(is_byte ? perch_hex_digit(next[2]) * 16 + perch_hex_digit(next[3]) : next[0]);
        at += is_byte ? 3 : at + 1 < span.length && next[0] == '"' && next[1] == '"';
    }
    room[length] = '\0';
    return (PerchSpan){room, length};
}

bool perch_span_copy(PerchSpan span, char *out, size_t capacity) {
    size_t length = span.length < capacity ? span.length : capacity - 1;
    if (length) {
        memmove(out, span.start, length);
    }
    out[length] = '\0';
    return length == span.length;
}

int perch_span_count_lines(PerchSpan span) {
    int count = 0;
    for (size_t i = 0; i < span.length; i++) {
        count += span.start[i] == '\n';
    }
    return count;
}

uint32_t perch_hash_text(uint32_t hash, const char *text) {
    do {
        hash = (hash ^ (unsigned char)*text) * 16777619u;
    } while (*text++);
    return hash;
}
