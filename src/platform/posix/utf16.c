#include "platform/text.h"

#include <iconv.h>

bool perch_utf16_to_utf8(PerchSpan text, PerchBytes *out) {
    size_t room = text.length / 2 * 3;
    perch_bytes_reserve(out, room);
    char *from = (char *)text.start;
    char *to = out->data;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return false;
    }
    iconv(converter, &from, &text.length, &to, &room);
    iconv_close(converter);
    out->size = (size_t)(to - out->data);
    return !text.length;
}
