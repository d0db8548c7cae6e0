// Having one folder stand in for another. Only Linux's way to exchange them is used.
#undef _XOPEN_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "platform/files.h"

#ifdef __linux__

#include "base/path.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct Mirror {
    const char *from, *to;
    int *room; // For more entries. Below 0 once it has failed.
} Mirror;

static void mirror_entry(void *user, const char *name);

static void mirror(Mirror job) {
    struct stat status;
    bool done = --*job.room >= 0 && lstat(job.from, &status) == 0;
    if (done && S_ISDIR(status.st_mode)) {
        done = mkdir(job.to, 0700) == 0 &&
               perch_folder_each(job.from, mirror_entry, &job, &(PerchError){0}) &&
               chmod(job.to, (status.st_mode & 07777) | 0700) == 0;
    } else if (done) {
        done = linkat(AT_FDCWD, job.from, AT_FDCWD, job.to, 0) == 0;
    }
    *job.room = done ? *job.room : -1;
}

static void mirror_entry(void *user, const char *name) {
    const Mirror *folder = user;
    mirror((Mirror){perch_path_join(folder->from, name).text,
                    perch_path_join(folder->to, name).text, folder->room});
}

bool perch_folder_mirror(const char *from, const char *to, int most) {
    int room = most + 1;
    mirror((Mirror){from, to, &room});
    return room >= 0;
}

bool perch_folder_exchange(const char *one, const char *other) {
    return syscall(SYS_renameat2, AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE) == 0;
}

#else

bool perch_folder_mirror(const char *from, const char *to, int most) {
    return false;
}

bool perch_folder_exchange(const char *one, const char *other) {
    return false;
}

#endif
