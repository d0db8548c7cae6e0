// Files, time, threads and programs on Windows, which speaks UTF-16 and backslashes. Perch does
// not.
#pragma once

#include "platform/files.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// The length of a PerchPath, and of a wide one, with its terminator.
enum { PERCH_PATH_ROOM = sizeof(PerchPath) };

typedef struct PerchWidePath {
    wchar_t text[PERCH_PATH_ROOM];
} PerchWidePath;

// The path from the root, in a form that Windows takes at any length. Empty if it does not fit.
PerchWidePath perch_path_widen(const char *path);
// The way back. Empty if it does not fit.
PerchPath perch_path_narrow(const wchar_t *path);

// Windows keeps its handles within 32 bits, so they fit a PerchFile.
static inline PerchFile perch_file_of(HANDLE handle) {
    return (PerchFile){HandleToLong(handle), 0};
}

static inline HANDLE perch_file_handle(const PerchFile *file) {
    return LongToHandle(file->handle);
}

// Editors, virus scanners and indexers hold a file for a moment when it is written. This waits a
// little, or is false if there have been tries enough.
bool perch_windows_wait_for_holder(int tries);
// CreateFileW, leaving others free to read, write and replace the file meanwhile.
HANDLE perch_windows_open(const char *path, DWORD access, DWORD disposition);
// Fills in "cannot DEED: " and Windows' words for `code`, and is false.
bool perch_windows_fail(PerchError *error, const char *path, const char *deed, DWORD code);
// Makes perch_system_stop_requested true in the Perch program that has this id. False if it is no
// such program, or has not called perch_system_catch_stop.
bool perch_windows_request_stop(DWORD process_id);

// Closes the console if Windows opened one just for this program, as on a double-click.
void perch_console_leave_if_unwanted(void);
bool perch_console_is(HANDLE handle);
// Shows UTF-8 that was written to a standard stream, if that is a console or leads nowhere. False
// if it is a file or a pipe, which gets the bytes as they are.
bool perch_console_write(HANDLE handle, PerchSpan text);
