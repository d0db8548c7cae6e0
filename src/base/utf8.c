#include "base/utf8.h"

#include <string.h>

uint32_t perch_utf8_take(PerchSpan *text) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text->start;
    text->start++;
    text->length--;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    size_t extra = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || extra > text->length) {
        return PERCH_REPLACEMENT_CHARACTER;
    }
    uint32_t code = bytes[0] & 0x3fu >> extra;
    for (size_t i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return PERCH_REPLACEMENT_CHARACTER;
        }
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    if (code < SMALLEST[extra] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
        return PERCH_REPLACEMENT_CHARACTER;
    }
    text->start += extra;
    text->length -= extra;
    return code;
}

size_t perch_utf8_put(uint32_t code, char out[4]) {
    static const uint32_t MARKS[] = {0, 0xc0, 0xe0, 0xf0};
    size_t extra = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = extra; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3f));
        code >>= 6;
    }
    out[0] = (char)(MARKS[extra] | code);
    return extra + 1;
}

size_t perch_utf8_valid_length(PerchSpan text) {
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
