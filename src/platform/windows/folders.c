// The half of platform/files.h that is about names, not contents.
#include "platform/files.h"
#include "platform/windows/win32.h"

#include <string.h>

PerchPathKind perch_path_kind(const char *path) {
    PerchWidePath wide = perch_path_widen(path);
    if (wcsncmp(wide.text, L"\\\\.\\", 4) == 0) { // What NUL, CON and pipes turn into.
        return PERCH_PATH_OTHER;
    }
    DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return PERCH_PATH_MISSING;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PERCH_PATH_FOLDER : PERCH_PATH_FILE;
}

PerchPath perch_path_real(const char *path) {
    HANDLE handle = perch_windows_open(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return perch_path_of(path);
    }
    PerchWidePath real;
    DWORD length = GetFinalPathNameByHandleW(handle, real.text, PERCH_PATH_ROOM, 0);
    CloseHandle(handle);
    // Some drives cannot tell: RAM disks, and a virtual machine's shared folders.
    if (length == 0 || length >= PERCH_PATH_ROOM) {
        real = perch_path_widen(path);
    }
    return perch_path_clean(perch_path_narrow(real.text).text);
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

uint64_t perch_file_stamp(const char *path) {
    HANDLE handle = perch_windows_open(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return 0;
    }
    BY_HANDLE_FILE_INFORMATION facts = {0};
    GetFileInformationByHandle(handle, &facts);
    CloseHandle(handle);
    uint64_t stamp =
        join(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    stamp = stamp * 1000003 + join(facts.nFileSizeHigh, facts.nFileSizeLow);
    stamp = stamp * 1000003 + join(facts.nFileIndexHigh, facts.nFileIndexLow);
    return stamp * 2 + 1;
}

bool perch_file_remove(const char *path) {
    PerchWidePath wide = perch_path_widen(path);
    return DeleteFileW(wide.text) || RemoveDirectoryW(wide.text);
}

bool perch_file_is_writable(const char *path) {
    return !(GetFileAttributesW(perch_path_widen(path).text) & FILE_ATTRIBUTE_READONLY);
}

bool perch_file_make_runnable(const char *path, PerchError *error) {
    return true;
}

bool perch_folder_make(const char *path, PerchError *error) {
    PerchPath part = perch_path_format("%s/", path);
    DWORD fault = ERROR_FILENAME_EXCED_RANGE;
    // Only the last counts: a drive, a server or a share cannot be made, and need not be.
    for (char *slash = strchr(part.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        fault = CreateDirectoryW(perch_path_widen(part.text).text, NULL) ? 0 : GetLastError();
        *slash = '/';
    }
    return !fault || perch_path_kind(path) == PERCH_PATH_FOLDER ||
           perch_windows_fail(error, path, "make this folder", fault);
}

bool perch_folder_each(const char *path, void (*visit)(void *user, const char *name), void *user,
                       PerchError *error) {
    WIN32_FIND_DATAW entry;
    PerchPath pattern = perch_path_join(path, "*");
    HANDLE search = FindFirstFileW(perch_path_widen(pattern.text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        DWORD fault = GetLastError(); // The root of an empty drive has not even a ".".
        return (fault == ERROR_FILE_NOT_FOUND && perch_path_kind(path) == PERCH_PATH_FOLDER) ||
               perch_windows_fail(error, path, "open this folder", fault);
    }
    do {
        PerchPath name = perch_path_narrow(entry.cFileName);
        if (strcmp(name.text, ".") != 0 && strcmp(name.text, "..") != 0) {
            visit(user, name.text);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

// A folder cannot be locked here, so a mutex that is named after it stands in.
PerchFile perch_folder_lock(const char *path, int milliseconds) {
    uint32_t hash = perch_hash_text(PERCH_HASH_START, perch_path_real(path).text);
    HANDLE mutex = CreateMutexA(NULL, FALSE, perch_path_format("perch-folder-%08x", hash).text);
    PerchFile lock = perch_file_of(mutex);
    if (mutex && WaitForSingleObject(mutex, (DWORD)milliseconds) == WAIT_TIMEOUT) {
        lock.fault = WAIT_TIMEOUT;
    }
    return lock;
}

void perch_folder_unlock(PerchFile *lock) {
    if (lock->handle > 0) {
        ReleaseMutex(perch_file_handle(lock));
        CloseHandle(perch_file_handle(lock));
    }
    lock->handle = -1;
}

bool perch_folder_mirror(const char *from, const char *to, int most) {
    return false;
}

bool perch_folder_exchange(const char *one, const char *other) {
    return false;
}
