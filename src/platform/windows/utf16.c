#include "platform/text.h"
#include "platform/windows/win32.h"

#include <stdlib.h>

bool perch_utf16_to_utf8(PerchSpan text, PerchBytes *out) {
    PerchBytes wide = {0};
    perch_bytes_append(&wide, text.start, text.length);
    if (text.start[0] == '\xfe') {
        _swab(wide.data, wide.data, (int)wide.size);
    }
    int count = (int)(text.length / 2) - 1;
    perch_bytes_reserve(out, 3 * (size_t)count);
    out->size = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS,
                                            (const wchar_t *)(void *)wide.data + 1, count,
                                            out->data, 3 * count, NULL, NULL);
    perch_bytes_free(&wide);
    return text.length % 2 == 0 && (out->size || !count);
}
