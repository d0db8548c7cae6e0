// flock is older than POSIX's own locks, but they need a file that is open for writing.
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "platform/files.h"

#ifdef __wasi__

PerchFile perch_folder_lock(const char *path, int milliseconds) {
    return (PerchFile){-1};
}

void perch_folder_unlock(PerchFile *lock) {
}

#else

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

PerchFile perch_folder_lock(const char *path, int milliseconds) {
    PerchFile lock = {open(path, O_RDONLY | O_CLOEXEC)};
    while (lock.handle >= 0 && !lock.fault && flock(lock.handle, LOCK_EX | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK) {
        lock.fault = milliseconds-- > 0 ? 0 : EWOULDBLOCK;
        usleep(1000);
    }
    return lock;
}

void perch_folder_unlock(PerchFile *lock) {
    if (lock->handle >= 0) {
        close(lock->handle);
    }
    lock->handle = -1;
}

#endif
