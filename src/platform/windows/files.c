// Handles rather than the C library, which would allocate, and would turn "\n" into "\r\n".
#include "platform/files.h"

#include "platform/windows/win32.h"

#include <string.h>

enum { LARGEST_PIECE = 1 << 24 };

static bool is_standard(HANDLE handle) {
    return handle == GetStdHandle(STD_OUTPUT_HANDLE) || handle == GetStdHandle(STD_ERROR_HANDLE);
}

// Of a folder Windows says only that access is denied.
static bool fail_to_open(PerchError *error, const char *path, const char *deed) {
    DWORD code = GetLastError();
    return perch_path_kind(path) == PERCH_PATH_FOLDER
               ? PERCH_FAIL(error, perch_place_of(path), "cannot %s: it is a folder", deed)
               : perch_windows_fail(error, path, deed, code);
}

// Fills the buffer as far as the file goes, and sets `*size` to that. Returns 0 or the fault.
static DWORD read_fully(HANDLE handle, char *buffer, size_t *size) {
    size_t wanted = *size;
    DWORD count = 1;
    for (*size = 0; count && *size < wanted; *size += count) {
        DWORD piece = wanted - *size < LARGEST_PIECE ? (DWORD)(wanted - *size) : LARGEST_PIECE;
        if (!ReadFile(handle, buffer + *size, piece, &count, NULL)) {
            return GetLastError() == ERROR_BROKEN_PIPE ? 0 : GetLastError(); // How a pipe ends.
        }
    }
    return 0;
}

// Some drives number no files.
static uint64_t identity_of(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION facts = {0};
    GetFileInformationByHandle(handle, &facts);
    uint64_t index = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
    return index ? index ^ (uint64_t)facts.dwVolumeSerialNumber * 0x100000001b3u << 20 : 0;
}

uint64_t perch_file_identity(const char *path) {
    HANDLE handle = perch_windows_open(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return 0;
    }
    uint64_t identity = identity_of(handle);
    CloseHandle(handle);
    return identity;
}

static bool read_all(HANDLE handle, const char *path, size_t limit, PerchBytes *bytes,
                     PerchError *error) {
    LARGE_INTEGER size;
    bool sized = GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &size);
    uint64_t expected = sized ? (uint64_t)size.QuadPart : 0;
    perch_file_note_read(sized ? identity_of(handle) : 0);
    for (size_t piece = (size_t)expected + 1; expected <= limit; piece = 1 << 16) {
        size_t count = piece;
        perch_bytes_reserve(bytes, piece);
        DWORD fault = read_fully(handle, bytes->data + bytes->size, &count);
        if (fault) {
            return perch_windows_fail(error, path, "read it", fault);
        }
        expected = bytes->size += count;
        bytes->data[bytes->size] = '\0';
        if (count < piece && bytes->size <= limit) {
            return true;
        }
    }
    return PERCH_FAIL(error, perch_place_of(path), "the file is larger than the limit of %zu MiB",
                      limit >> 20);
}

bool perch_file_read(const char *path, size_t limit, PerchBytes *bytes, PerchError *error) {
    bool standard = strcmp(path, "-") == 0;
    HANDLE handle = standard ? GetStdHandle(STD_INPUT_HANDLE)
                             : perch_windows_open(path, GENERIC_READ, OPEN_EXISTING);
    *bytes = (PerchBytes){0};
    if (handle == INVALID_HANDLE_VALUE) {
        return fail_to_open(error, path, "read it");
    }
    bool done = read_all(handle, path, limit, bytes, error);
    if (!standard) {
        CloseHandle(handle);
    }
    if (!done) {
        perch_bytes_free(bytes);
    }
    return done;
}

bool perch_file_read_start(const char *path, void *buffer, size_t *size, PerchError *error) {
    HANDLE handle = perch_windows_open(path, GENERIC_READ, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        *size = 0;
        return fail_to_open(error, path, "read it");
    }
    DWORD fault = read_fully(handle, buffer, size);
    CloseHandle(handle);
    return !fault || perch_windows_fail(error, path, "read it", fault);
}

bool perch_file_create(const char *path, PerchFile *file, PerchError *error) {
    if (strcmp(path, "-") == 0) {
        *file = perch_file_of(GetStdHandle(STD_OUTPUT_HANDLE));
        return true;
    }
    HANDLE handle = perch_windows_open(path, GENERIC_WRITE, CREATE_ALWAYS);
    *file = perch_file_of(handle);
    return handle != INVALID_HANDLE_VALUE || fail_to_open(error, path, "write it");
}

PerchFile perch_file_standard_error(void) {
    return perch_file_of(GetStdHandle(STD_ERROR_HANDLE));
}

bool perch_file_write(void *file, const void *data, size_t size) {
    PerchFile *target = file;
    HANDLE handle = perch_file_handle(target);
    if (is_standard(handle) && perch_console_write(handle, (PerchSpan){data, size})) {
        return true;
    }
    DWORD count;
    for (const char *rest = data; size && !target->fault; rest += count, size -= count) {
        DWORD piece = size < LARGEST_PIECE ? (DWORD)size : LARGEST_PIECE;
        if (!WriteFile(handle, rest, piece, &count, NULL)) {
            DWORD fault = GetLastError();
            bool unread = fault == ERROR_NO_DATA || fault == ERROR_PIPE_NOT_CONNECTED;
            target->fault = (int)(unread ? ERROR_BROKEN_PIPE : fault);
        }
    }
    if (target->fault == ERROR_BROKEN_PIPE) {
        perch_windows_request_stop(GetCurrentProcessId());
    }
    return !target->fault;
}

bool perch_file_cut(PerchFile *file, uint64_t size) {
    HANDLE handle = perch_file_handle(file);
    return GetFileType(handle) == FILE_TYPE_DISK &&
           SetFilePointerEx(handle, (LARGE_INTEGER){.QuadPart = (LONGLONG)size}, NULL,
                            FILE_BEGIN) &&
           SetEndOfFile(handle);
}

bool perch_file_close(PerchFile *file, const char *path, PerchError *error) {
    HANDLE handle = perch_file_handle(file);
    if (handle != INVALID_HANDLE_VALUE && !is_standard(handle) && !CloseHandle(handle) &&
        !file->fault) {
        file->fault = (int)GetLastError();
    }
    file->handle = -1;
    // A reader that has seen enough, as `more` may have, is no failure.
    return !file->fault || file->fault == ERROR_BROKEN_PIPE ||
           perch_windows_fail(error, path, "write it", (DWORD)file->fault);
}

// Returns 0 or the fault.
static DWORD move(const char *from, const char *to) {
    for (int tries = 1;; tries++) {
        if (MoveFileExW(perch_path_widen(from).text, perch_path_widen(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return 0;
        }
        DWORD fault = GetLastError();
        bool held = fault == ERROR_SHARING_VIOLATION || fault == ERROR_ACCESS_DENIED;
        if (!held || !perch_windows_wait_for_holder(tries)) {
            return fault;
        }
    }
}

// Not ReplaceFileW, which takes the old file away before it puts the new one there.
bool perch_file_commit(PerchFile *file, const char *draft, const char *target, PerchError *error) {
    if (!file->fault && !FlushFileBuffers(perch_file_handle(file))) {
        file->fault = (int)GetLastError();
    }
    bool done = perch_file_close(file, target, error);
    DWORD fault = done ? move(draft, target) : 0;
    if (!done || fault) {
        perch_file_remove(draft);
    }
    return done && (!fault || perch_windows_fail(error, target, "replace it", fault));
}

bool perch_file_replace(const char *path, const void *data, size_t size, PerchError *error) {
    PerchPath target = perch_path_real(path);
    PerchPath draft = perch_path_format("%s.%lu.new", target.text, GetCurrentProcessId());
    HANDLE handle = perch_windows_open(draft.text, GENERIC_WRITE, CREATE_ALWAYS);
    if (handle == INVALID_HANDLE_VALUE) {
        return fail_to_open(error, path, "write it");
    }
    PerchFile file = perch_file_of(handle);
    perch_file_write(&file, data, size);
    return perch_file_commit(&file, draft.text, target.text, error);
}

bool perch_file_rename(const char *from, const char *to, PerchError *error) {
    DWORD fault = move(from, to);
    return !fault || perch_windows_fail(error, from, "rename it", fault);
}
