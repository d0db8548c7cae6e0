#include "base/encoding.h"

#include "base/utf8.h"

#include <string.h>

typedef enum Encoding { BYTES, UTF16_LITTLE, UTF16_BIG } Encoding;

static Encoding encoding_of(PerchSpan text) {
    const unsigned char *data = (const unsigned char *)text.start;
    if (text.length < 2) {
        return BYTES;
    }
    // Without a mark, the first character is as good as certain to be ASCII.
    if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && data[0] < 0x80 && !data[1])) {
        return UTF16_LITTLE;
    }
    if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1] && data[1] < 0x80)) {
        return UTF16_BIG;
    }
    return BYTES;
}

static uint32_t unit_at(PerchSpan text, size_t offset, Encoding encoding) {
    uint32_t first = (unsigned char)text.start[offset];
    uint32_t second = (unsigned char)text.start[offset + 1];
    return encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

PerchSpan perch_text_as_utf8(PerchSpan text, char *room) {
    Encoding encoding = encoding_of(text);
    if (encoding == BYTES) {
        return text;
    }
    size_t size = 0;
    for (size_t offset = 0; offset + 1 < text.length; offset += 2) {
        uint32_t code = unit_at(text, offset, encoding);
        uint32_t low = offset + 3 < text.length ? unit_at(text, offset + 2, encoding) : 0;
        if (code >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
            offset += 2;
        } else if (code >= 0xd800 && code < 0xe000) {
            code = PERCH_REPLACEMENT_CHARACTER;
        }
        size += perch_utf8_put(code, room + size);
    }
    room[size] = '\0';
    return (PerchSpan){room, size};
}

bool perch_text_decode(PerchBytes *text, const char *file, PerchError *error) {
    if (encoding_of(perch_bytes_span(*text)) != BYTES) {
        PerchBytes out = {0};
        if (!perch_bytes_reserve(&out, PERCH_DECODED_SIZE(text->size))) {
            return PERCH_FAIL(error, perch_place_of(file), "not enough memory to read it");
        }
        out.size = perch_text_as_utf8(perch_bytes_span(*text), out.data).length;
        perch_bytes_free(text);
        *text = out;
    }
    const char *zero = text->size ? memchr(text->data, 0, text->size) : NULL;
    if (!zero) {
        return true;
    }
    PerchSpan before = {text->data, (size_t)(zero - text->data)};
    PerchPlace place = {file, 1 + perch_span_count_lines(before)};
    return PERCH_FAIL(error, place, "this is not a text file: it holds a zero byte");
}

size_t perch_text_utf8_length(PerchSpan text) {
    PerchSpan rest = text;
    while (rest.length) {
        uint64_t eight = UINT64_MAX;
        if (rest.length >= sizeof eight) {
            memcpy(&eight, rest.start, sizeof eight);
        }
        const char *start = rest.start;
        if (!(eight & UINT64_C(0x8080808080808080))) {
            rest = (PerchSpan){start + sizeof eight, rest.length - sizeof eight};
        } else if (perch_utf8_take(&rest) == PERCH_REPLACEMENT_CHARACTER &&
                   (rest.start - start != 3 || memcmp(start, "\xef\xbf\xbd", 3) != 0)) {
            return (size_t)(start - text.start);
        }
    }
    return text.length;
}

bool perch_text_from_western(PerchBytes *text) {
    static const uint16_t SIGNS[32] = {
        // From 0x80 on. The rest is as in Unicode.
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    PerchBytes out = {0};
    for (size_t i = 0; i < text->size; i++) {
        unsigned code = (unsigned char)text->data[i];
        char letter[4];
        if (!perch_bytes_append(&out, letter,
                                perch_utf8_put(code >> 5 == 4 ? SIGNS[code & 31] : code, letter))) {
            perch_bytes_free(&out);
            return false;
        }
    }
    perch_bytes_free(text);
    *text = out;
    return true;
}
