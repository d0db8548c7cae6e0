// The kinds of file that options name, and telling by its contents whether a file is of one.
#pragma once

#include <stdbool.h>

typedef enum PerchFileKind {
    PERCH_FILE_NONE,
    PERCH_FILE_INPUT, // Any that is read. The rest are written.
    PERCH_FILE_REPLAY,
    PERCH_FILE_TRACE,
    PERCH_FILE_PICTURE,
    PERCH_FILE_REPORT,
    PERCH_FILE_LIST,
    PERCH_FILE_WORDS,
    PERCH_FILE_FILM,
} PerchFileKind;

// For messages: "replay".
const char *perch_file_kind_name(PerchFileKind kind);
// False too if it cannot be read.
bool perch_file_is_of_kind(const char *path, PerchFileKind kind);
