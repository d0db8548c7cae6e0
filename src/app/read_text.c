// Apart from main.c, so that the `perch` command can have it without a window.
#include "app/app.h"
#include "base/encoding.h"
#include "platform/files.h"

bool perch_app_read_text(const char *path, PerchBytes *text, PerchError *error) {
    const size_t limit = (size_t)64 << 20; // About four days of Flappy, recorded.
    if (perch_file_read(path, limit, text, error) && perch_text_decode(text, path, error)) {
        return true;
    }
    perch_bytes_free(text);
    return false;
}
