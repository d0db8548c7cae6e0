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
    PerchPlace place = {file, 1};
    for (const char *letter = text->data; letter < zero; letter++) {
        place.line += *letter == '\n';
    }
    return PERCH_FAIL(error, place, "this is not a text file: it holds a zero byte");
}
