#include "platform/text.h"

#include "platform/files.h"

#include <string.h>

bool perch_text_decode(PerchBytes *text, const char *file, PerchError *error) {
    if (perch_text_is_utf16(perch_bytes_span(*text))) {
        PerchBytes utf8 = {0};
        bool is_whole = perch_utf16_to_utf8(perch_bytes_span(*text), &utf8);
        perch_bytes_append(&utf8, "", 0);
        perch_bytes_free(text);
        *text = utf8;
        if (!is_whole) {
            return PERCH_FAIL(error, perch_place_of(file),
                              "its UTF-16 cannot be read; save it as UTF-8");
        }
    }
    const char *zero = text->size ? memchr(text->data, 0, text->size) : NULL;
    if (!zero) {
        return true;
    }
    PerchSpan before = {text->data, (size_t)(zero - text->data)};
    PerchPlace place = {file, 1 + perch_span_count_lines(before)};
    return PERCH_FAIL(error, place, "this is not a text file in UTF-8: it holds a zero byte");
}

bool perch_file_read_text(const char *path, PerchBytes *text, PerchError *error) {
    const size_t limit = (size_t)64 << 20; // Days of play, recorded.
    if (perch_file_read(path, limit, text, error) && perch_text_decode(text, path, error)) {
        return true;
    }
    perch_bytes_free(text);
    return false;
}

const PerchDisk perch_disk = {perch_path_kind,   perch_path_real,   perch_file_read,
                              perch_folder_each, perch_text_decode, perch_file_read_late};
