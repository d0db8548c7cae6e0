#include "base/json.h"

#include "base/utf8.h"

#include <string.h>

void perch_json_start(PerchJson *json, PerchSpan text, const char *file, PerchError *error) {
    perch_span_skip(&text, "\xef\xbb\xbf");
    *json = (PerchJson){text, {file, 1}, error};
}

// The byte `ahead` of the next; 0 beyond the end.
static char peek(const PerchJson *json, size_t ahead) {
    if (ahead < json->rest.length) {
        return json->rest.start[ahead];
    }
    return '\0';
}

static PerchSpan take(PerchJson *json, size_t length) {
    PerchSpan taken = {json->rest.start, length};
    json->rest = (PerchSpan){taken.start + length, json->rest.length - length};
    return taken;
}

static void skip_blanks(PerchJson *json) {
    for (char next; perch_is_blank(next = peek(json, 0)) && next != '\f'; take(json, 1)) {
        json->place.line += next == '\n';
    }
}

static bool skip(PerchJson *json, char sign) {
    skip_blanks(json);
    return peek(json, 0) == sign && take(json, 1).length;
}

static PerchJsonKind fail(PerchJson *json, const char *wanted) {
    PerchSpan rest = json->rest;
    PerchSpan found = perch_span_take_until(&rest, "\r\n");
    json->failed = true;
    if (json->rest.length) {
        perch_error_set(json->error, json->place, "the JSON needs %s here, not: %.*s", wanted,
                        PERCH_SHOW(found));
    } else {
        perch_error_set(json->error, json->place, "the JSON is cut short: it ends before %s",
                        wanted);
    }
    return PERCH_JSON_FAILED;
}

// The value of four hexadecimal digits, or -1.
static int code_unit(PerchSpan text, size_t at) {
    int code = 0;
    for (size_t i = at; i < at + 4; i++) {
        if (i >= text.length || perch_hex_digit(text.start[i]) < 0) {
            return -1;
        }
        code = code * 16 + perch_hex_digit(text.start[i]);
    }
    return code;
}

// After the opening quote.
static PerchJsonKind read_string(PerchJson *json, PerchSpan *text) {
    size_t length = 0;
    int lines = 0;
    for (char next; (next = peek(json, length)) != '"'; length++) {
        char after = peek(json, length + 1);
        bool escape = next == '\\' && after &&
                      (after == 'u' ? code_unit(json->rest, length + 2) >= 0
                                    : strchr("\"\\/bfnrt", after) != NULL);
        if (next == '\\' ? !escape : (unsigned char)next < ' ' && !perch_is_blank(next)) {
            take(json, length);
            json->place.line += lines;
            return fail(json, next == '\\' ? "an escape such as \\\\ or \\n" : "a closing quote");
        }
        length += escape;
        lines += next == '\n';
    }
    *text = take(json, length);
    take(json, 1);
    json->place.line += lines;
    return PERCH_JSON_STRING;
}

static size_t after_digits(const PerchJson *json, size_t at) {
    while (perch_is_digit(peek(json, at))) {
        at++;
    }
    return at;
}

static PerchJsonKind read_number(PerchJson *json) {
    size_t from = peek(json, 0) == '-';
    size_t end = peek(json, from) == '0' ? from + 1 : after_digits(json, from);
    if (end > from && peek(json, end) == '.') {
        from = end + 1;
        end = after_digits(json, from);
    }
    if (end > from && perch_lower(peek(json, end)) == 'e') {
        from = end + 1 + (peek(json, end + 1) == '+' || peek(json, end + 1) == '-');
        end = after_digits(json, from);
    }
    if (end == from) {
        return fail(json, "a value");
    }
    json->text = take(json, end);
    return PERCH_JSON_NUMBER;
}

static bool take_word(PerchJson *json, const char *word) {
    size_t length = strlen(word);
    if (json->rest.length < length || memcmp(json->rest.start, word, length) != 0) {
        return false;
    }
    json->text = take(json, length);
    return true;
}

static PerchJsonKind read_value(PerchJson *json) {
    json->has_value = true;
    bool object = skip(json, '{');
    if (object || skip(json, '[')) {
        if (json->depth == PERCH_JSON_DEEPEST) {
            json->failed = true;
            perch_error_set(json->error, json->place, "the JSON nests deeper than the limit of %d",
                            PERCH_JSON_DEEPEST);
            return PERCH_JSON_FAILED;
        }
        json->in_object[++json->depth] = object;
        json->has_value = false;
        return object ? PERCH_JSON_OBJECT : PERCH_JSON_ARRAY;
    }
    if (skip(json, '"')) {
        return read_string(json, &json->text);
    }
    if (take_word(json, "true") || take_word(json, "false")) {
        return PERCH_JSON_BOOL;
    }
    return take_word(json, "null") ? PERCH_JSON_NULL : read_number(json);
}

static PerchJsonKind leave(PerchJson *json) {
    json->depth--;
    json->has_value = true;
    return PERCH_JSON_END;
}

PerchJsonKind perch_json_next(PerchJson *json) {
    json->key = json->text = (PerchSpan){"", 0};
    if (json->failed) {
        return PERCH_JSON_FAILED;
    }
    if (json->depth == 0) {
        skip_blanks(json);
        return !json->has_value    ? read_value(json)
               : json->rest.length ? fail(json, "nothing more")
                                   : PERCH_JSON_END;
    }
    bool object = json->in_object[json->depth];
    bool separated = !json->has_value || skip(json, ',');
    if (skip(json, object ? '}' : ']')) {
        return leave(json);
    }
    if (!separated) {
        return fail(json, object ? "a comma or }" : "a comma or ]");
    }
    if (object && !skip(json, '"')) {
        return fail(json, "a name in double quotes");
    }
    if (object && !read_string(json, &json->key)) {
        return PERCH_JSON_FAILED;
    }
    return !object || skip(json, ':') ? read_value(json) : fail(json, "a colon");
}

static bool is_all_digits(PerchSpan text) {
    unsigned char other = 0;
    for (size_t i = 0; i < text.length; i++) { // With no branch or way out, so that it vectorises.
        unsigned char byte = (unsigned char)text.start[i];
        unsigned char not_digit = (unsigned char)(byte - '0') > 9 ? 0xff : 0;
        unsigned char is_comma = byte == ',' ? 0xff : 0;
        unsigned char is_blank = byte <= ' ' ? 0xff : 0;
        other |= (unsigned char)(not_digit & ~is_comma & ~is_blank);
    }
    return !other;
}

bool perch_json_take_digits(PerchJson *json) {
    const char *end = memchr(json->rest.start, ']', json->rest.length);
    PerchSpan inside = {json->rest.start, end ? (size_t)(end - json->rest.start) : 0};
    if (!end || !is_all_digits(inside)) {
        return false;
    }
    json->text = take(json, inside.length);
    json->place.line += perch_span_count_lines(inside);
    take(json, 1);
    leave(json);
    return true;
}

// Takes off the digits of a \u escape, and the second escape of a surrogate pair.
static uint32_t take_code(PerchSpan text, size_t *at) {
    int code = code_unit(text, *at);
    *at += 4;
    bool another = *at + 1 < text.length && memcmp(text.start + *at, "\\u", 2) == 0;
    int low = another ? code_unit(text, *at + 2) : 0;
    if (code >= 0xd800 && code < 0xdc00 && low >= 0xdc00 && low < 0xe000) {
        *at += 6;
        return (uint32_t)(0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff)));
    }
    // A zero would end the C string early.
    return code <= 0 || (code >= 0xd800 && code < 0xe000) ? PERCH_REPLACEMENT_CHARACTER
                                                          : (uint32_t)code;
}

size_t perch_json_unescape(PerchSpan text, char *out) {
    static const char NAMES[] = "\"\\/bfnrt";
    static const char MEANINGS[] = "\"\\/\b\f\n\r\t";
    size_t size = 0;
    for (size_t at = 0; at < text.length;) {
        char letter = text.start[at++];
        if (letter != '\\') {
            out[size++] = letter;
        } else if (text.start[at++] == 'u') {
            size += perch_utf8_put(take_code(text, &at), out + size);
        } else {
            out[size++] = MEANINGS[strchr(NAMES, text.start[at - 1]) - NAMES];
        }
    }
    out[size] = '\0';
    return size;
}
