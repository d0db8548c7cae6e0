// Pieces of text that are borrowed, not terminated, and compared without a locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct PerchSpan {
    const char *start;
    size_t length;
} PerchSpan;

// For printf's "%.*s". A long span is cut short, so that the rest of a message survives.
#define PERCH_SHOW(span) perch_span_shown_length(span), (span).start

PerchSpan perch_span_of(const char *text);
int perch_span_shown_length(PerchSpan span);
// Whether `span` is `text`, in any letter case.
bool perch_span_is(PerchSpan span, const char *text);
// Whether `span` starts with `prefix`, in any letter case. If so, the prefix is taken off.
bool perch_span_skip(PerchSpan *span, const char *prefix);
// Takes off and returns what comes before the first of the `stops`, or everything.
PerchSpan perch_span_take_until(PerchSpan *span, const char *stops);
// Takes off and returns the next run of characters between blanks.
PerchSpan perch_span_take_word(PerchSpan *span);
// Takes off and returns the next item of a list with commas, trimmed.
PerchSpan perch_span_take_item(PerchSpan *span);
PerchSpan perch_span_trim(PerchSpan span);
// The span without blanks and one pair of quotes around it.
PerchSpan perch_span_unquote(PerchSpan span);
// Copies what fits of a value that has lost its quotes into `room`, with a terminator. A doubled
// quote stands for one, and \xNN for a byte.
PerchSpan perch_span_unescape(PerchSpan span, char *room, size_t capacity);
// Copies the span as a terminated string. False, with the copy cut short, if it does not fit.
bool perch_span_copy(PerchSpan span, char *out, size_t capacity);
// How many line feeds it holds.
int perch_span_count_lines(PerchSpan span);

#define PERCH_HASH_START UINT32_C(2166136261)

// Adds text and its terminator to an FNV-1a hash. Saves are filed under these: it must not change.
uint32_t perch_hash_text(uint32_t hash, const char *text);

static inline int perch_lower(char letter) {
    int code = (unsigned char)letter;
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

static inline bool perch_is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// From 0 to 15, or -1.
static inline int perch_hex_digit(char letter) {
    int lower = perch_lower(letter);
    if (lower >= 'a' && lower <= 'f') {
        return lower - 'a' + 10;
    }
    return perch_is_digit(letter) ? lower - '0' : -1;
}

static inline bool perch_is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r' || letter == '\f';
}
