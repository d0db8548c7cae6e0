#include "base/lines.h"

#include "base/utf8.h"

#include <string.h>

// The ASCII character that word processors, web pages or a Chinese keyboard turned into `code`;
// 0 if there is none.
static char ascii_twin(uint32_t code) {
    if (code >= 0xff01 && code <= 0xff5e) {
        return (char)(code - 0xff01 + '!');
    }
    if (code >= 0x2000 && code <= 0x200b) {
        return ' ';
    }
    switch (code) {
    case 0x00a0:
    case 0x202f:
    case 0x3000:
    case 0xfeff: // The byte-order mark.
    case 0x001a: // The end-of-file mark of DOS.
    case '\f': return ' ';
    case 0x2010:
    case 0x2011:
    case 0x2013:
    case 0x2014:
    case 0x2212: return '-';
    case 0x2018:
    case 0x2019: return '\'';
    case 0x201c:
    case 0x201d: return '"';
    case 0x3002: return '.';
    default: return (char)(code < 0x80 ? code : 0);
    }
}

static bool starts_comment(char letter, PerchSpan before, PerchSpan after) {
    bool after_blank = !before.length || perch_is_blank(before.start[before.length - 1]);
    bool alone = after_blank && (!after.length || perch_is_blank(after.start[0]));
    return letter == '#' || letter == ';' || (letter == '!' && (alone || !before.length)) ||
           (letter == '/' && after_blank && perch_span_skip(&after, "/"));
}

// Fills in `line` and `source` from one raw line. False if it is too long.
static bool clean(PerchLines *lines, PerchSpan raw) {
    PerchSpan kept = {lines->buffer, 0};
    uint32_t quote = 0; // The character that opened the quotation that we are in.
    lines->source = (PerchSpan){raw.start, 0};
    lines->after_semicolon = lines->source;
    while (raw.length) {
        const char *start = raw.start;
        uint32_t code = perch_utf8_take(&raw);
        char twin = ascii_twin(quote == '"' && code >= 0x80 ? 0 : code);
        size_t size = twin ? 1 : (size_t)(raw.start - start);
        if (!quote && starts_comment(twin, kept, raw)) {
            if (twin == ';') {
                lines->after_semicolon = perch_span_trim(perch_span_take_until(&raw, "#"));
            }
            break;
        }
        if (twin == '"') {
            quote = quote ? 0 : code;
        }
        if (!kept.length && perch_is_blank(twin)) {
            lines->source.start = raw.start;
            continue;
        }
        if (kept.length + size > sizeof lines->buffer) {
            return false;
        }
        memcpy(lines->buffer + kept.length, twin ? &twin : start, size);
        kept.length += size;
        if (!perch_is_blank(twin)) {
            lines->source.length = (size_t)(raw.start - lines->source.start);
        }
    }
    lines->line = perch_span_trim(kept);
    return true;
}

void perch_lines_start(PerchLines *lines, PerchSpan text, const char *file) {
    lines->rest = text;
    lines->place = perch_place_of(file);
    lines->failed = false;
}

bool perch_lines_next(PerchLines *lines, PerchError *error) {
    while (lines->rest.length) {
        PerchSpan raw = perch_span_take_until(&lines->rest, "\r\n");
        lines->place.line++;
        perch_span_skip(&lines->rest, "\r");
        perch_span_skip(&lines->rest, "\n");
        if (memchr(raw.start, 0, raw.length)) {
            lines->failed = true;
            return PERCH_FAIL(error, lines->place, "this is not a text file: it holds a zero byte");
        }
        if (!clean(lines, raw)) {
            lines->failed = true;
            return PERCH_FAIL(error, lines->place, "the line is longer than %d bytes",
                              PERCH_LONGEST_LINE);
        }
        if (lines->line.length) {
            return true;
        }
    }
    return false;
}

bool perch_pair_split(PerchSpan text, PerchSpan *key, PerchSpan *value) {
    PerchSpan rest = text;
    *key = perch_span_take_until(&rest, "=:");
    if (!perch_span_skip(&rest, "=") && !perch_span_skip(&rest, ":")) {
        rest = text;
        *key = perch_span_take_word(&rest);
    }
    *key = perch_span_unquote(*key);
    *value = perch_span_unquote(rest);
    return key->length && value->length;
}

bool perch_lines_next_pair(PerchLines *lines, PerchSpan *key, PerchSpan *value, PerchError *error) {
    while (perch_lines_next(lines, error)) {
        PerchSpan line = lines->line;
        if (line.start[0] == '[' && line.start[line.length - 1] == ']') {
            continue;
        }
        if (perch_pair_split(line, key, value)) {
            return true;
        }
        lines->failed = true;
        return PERCH_FAIL(error, lines->place, "expected \"key = value\", but found \"%.*s\"",
                          PERCH_SHOW(line));
    }
    return false;
}
