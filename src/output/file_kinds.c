#include "output/file_kinds.h"

#include "base/lines.h"
#include "base/number.h"
#include "platform/files.h"
#include "platform/text.h"
#include "replay/replay.h"

#include <string.h>

enum { LOOKED_AT = 8192 };

static const struct {
    const char *name, *start, *mark;
    const char *format_1_mark; // Where that is another.
} KINDS[] = {
    [PERCH_FILE_REPLAY] = {"replay"},
    [PERCH_FILE_TRACE] = {"trace", "{\"tick\":", ""},
    [PERCH_FILE_PICTURE] = {"PNG picture", "\x89PNG\r\n\x1a\n", ""},
    [PERCH_FILE_REPORT] = {"report", "<!doctype html>",
                           "<meta name=\"generator\" content=\"Perch\">", "<title>Playtest of "},
    [PERCH_FILE_LIST] = {"list of files", "# The files of ", ""},
    [PERCH_FILE_WORDS] = {"template of words", "# The words of ", ""},
    [PERCH_FILE_FILM] = {"film"},
};

const char *perch_file_kind_name(PerchFileKind kind) {
    return KINDS[kind].name;
}

// A numbered list looks like a typed replay, so one needs its `format` line or its extension.
static bool is_replay(PerchSpan bytes, const char *path) {
    PerchBytes text = {0};
    PerchSpan extension = perch_span_of(perch_path_extension(perch_path_real(path).text));
    bool says_so = perch_span_is(extension, ".replay");
    PerchError unused;
    PerchLines lines;
    bool fits = !perch_text_is_utf16(bytes) || perch_utf16_to_utf8(bytes, &text);
    perch_lines_start(&lines, text.data ? perch_bytes_span(text) : bytes, path);
    // The last line of all that was looked at may be only part of one.
    while (fits && perch_lines_next(&lines, &unused) &&
           (lines.rest.length || bytes.length < LOOKED_AT)) {
        PerchSpan rest = lines.line;
        fits = perch_replay_may_have(lines.line);
        uint64_t format;
        says_so = says_so || (perch_span_is(perch_span_take_word(&rest), "format") &&
                              perch_number_read_whole(perch_span_trim(rest), UINT64_MAX, &format));
    }
    perch_bytes_free(&text);
    return fits && says_so && !lines.failed;
}

bool perch_file_is_of_kind(const char *path, PerchFileKind kind) {
    char start[LOOKED_AT + 1] = {0};
    size_t size = LOOKED_AT;
    PerchError unused;
    if (!perch_file_read_start(path, start, &size, &unused)) {
        return false;
    }
    PerchSpan bytes = {start, size};
    if (kind == PERCH_FILE_FILM) {
        return !memcmp(start, "GIF8", 4) || !memcmp(start + 4, "ftyp", 4) ||
               !memcmp(start, "\x1a\x45\xdf\xa3", 4);
    }
    return kind == PERCH_FILE_REPLAY
               ? is_replay(bytes, path)
               : perch_span_skip(&bytes, KINDS[kind].start) &&
                     (strstr(start, KINDS[kind].mark) ||
                      (KINDS[kind].format_1_mark && strstr(start, KINDS[kind].format_1_mark)));
}
