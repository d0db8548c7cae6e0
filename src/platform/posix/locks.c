// flock is older than POSIX's own locks, but they need a file that is open for writing.
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "platform/files.h"

#ifdef __wasi__

PerchFile perch_folder_lock(const char *path) {
    return (PerchFile){-1};
}

void perch_folder_unlock(PerchFile *lock) {
}

#else

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

PerchFile perch_folder_lock(const char *path) {
    PerchFile lock = {open(path, O_RDONLY | O_CLOEXEC)};
    for (int tries = 0; lock.handle >= 0 && tries < 1000; tries++) {
        if (flock(lock.handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            break;
        }
        usleep(2000);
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
