#include "platform/windows/win32.h"

#include <string.h>
#include <wchar.h>

// These lift the limit of MAX_PATH, for a drive and for a server's share.
#define LONG_DRIVE L"\\\\?\\"
#define LONG_SHARE L"\\\\?\\UNC\\"

PerchWidePath perch_path_widen(const char *path) {
    PerchWidePath given;
    PerchWidePath full;
    DWORD room = PERCH_PATH_ROOM - (DWORD)wcslen(LONG_SHARE);
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, PERCH_PATH_ROOM)
                       ? GetFullPathNameW(given.text, room, full.text, NULL)
                       : 0;
    if (length == 0 || length >= room) {
        return (PerchWidePath){{0}};
    }
    // A folder must leave room for a name of twelve letters. Other programs prefer the plain form.
    if (length < MAX_PATH - 12 || wcsncmp(full.text, LONG_DRIVE, wcslen(LONG_DRIVE)) == 0) {
        return full;
    }
    bool on_share = full.text[0] == L'\\';
    const wchar_t *prefix = on_share ? LONG_SHARE : LONG_DRIVE;
    size_t skipped = on_share ? 2 : 0;
    wmemcpy(given.text, prefix, wcslen(prefix));
    wmemcpy(given.text + wcslen(prefix), full.text + skipped, length + 1 - skipped);
    return given;
}

PerchPath perch_path_narrow(const wchar_t *path) {
    PerchPath narrow;
    if (!WideCharToMultiByte(CP_UTF8, 0, path, -1, narrow.text, PERCH_PATH_ROOM, NULL, NULL)) {
        return (PerchPath){{0}};
    }
    for (char *slash = narrow.text; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    PerchSpan rest = perch_span_of(narrow.text);
    if (perch_span_skip(&rest, "//?/UNC/")) {
        return perch_path_format("//%s", rest.start);
    }
    return perch_span_skip(&rest, "//?/") && perch_path_is_absolute(rest.start)
               ? perch_path_of(rest.start)
               : narrow;
}

bool perch_windows_wait_for_holder(int tries) {
    enum { MOST_TRIES = 20, PAUSE_MS = 25 };
    if (tries < MOST_TRIES) {
        Sleep(PAUSE_MS);
    }
    return tries < MOST_TRIES;
}

HANDLE perch_windows_open(const char *path, DWORD access, DWORD disposition) {
    // Asking for no access is how a folder, too, is looked at.
    DWORD flags = access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS;
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    PerchWidePath wide = perch_path_widen(path);
    for (int tries = 1;; tries++) {
        HANDLE handle = CreateFileW(wide.text, access, sharing, NULL, disposition, flags, NULL);
        if (handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION ||
            !perch_windows_wait_for_holder(tries)) {
            return handle;
        }
    }
}

bool perch_windows_fail(PerchError *error, const char *path, const char *deed, DWORD code) {
    enum { LONGEST = 160 };
    wchar_t wide[LONGEST];
    char words[3 * LONGEST];
    DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    int length = (int)FormatMessageW(flags, NULL, code, 0, wide, LONGEST, NULL);
    while (length && wcschr(L". \r\n", wide[length - 1])) {
        length--;
    }
    length = WideCharToMultiByte(CP_UTF8, 0, wide, length, words, sizeof words, NULL, NULL);
    return length ? PERCH_FAIL(error, perch_place_of(path), "cannot %s: %.*s", deed, length, words)
                  : PERCH_FAIL(error, perch_place_of(path), "cannot %s: Windows error %lu", deed,
                               code);
}
