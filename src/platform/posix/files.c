// Descriptors rather than stdio, which would allocate a buffer for each save.
#include "platform/files.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(PerchError *error, const char *path, const char *deed, int code) {
    return PERCH_FAIL(error, perch_place_of(path), "cannot %s: %s", deed, strerror(code));
}

PerchPathKind perch_path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return PERCH_PATH_MISSING;
    }
    if (S_ISREG(status.st_mode)) {
        return PERCH_PATH_FILE;
    }
    return S_ISDIR(status.st_mode) ? PERCH_PATH_FOLDER : PERCH_PATH_OTHER;
}

PerchPath perch_path_real(const char *path) {
#ifndef __wasi__
    PerchPath real;
    if (realpath(path, real.text)) {
        return real;
    }
#endif
    return perch_path_of(path);
}

uint64_t perch_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
#ifdef __APPLE__
    uint64_t nanoseconds = (uint64_t)status.st_mtimensec;
#else
    uint64_t nanoseconds = (uint64_t)status.st_mtim.tv_nsec;
#endif
    uint64_t time = (uint64_t)status.st_mtime * 1000000000 + nanoseconds;
    return ((time * 1000003 + (uint64_t)status.st_size) * 1000003 + (uint64_t)status.st_ino) * 2 +
           1;
}

static uint64_t identity_of(const struct stat *status) {
    return (uint64_t)status->st_dev * 0x100000001b3u << 20 ^ (uint64_t)status->st_ino;
}

uint64_t perch_file_identity(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? identity_of(&status) : 0;
}

// Fills the buffer as far as the file goes. Returns the count, or -1.
static ptrdiff_t read_fully(int handle, char *buffer, size_t size) {
    size_t filled = 0;
    while (filled < size) {
        ssize_t count = read(handle, buffer + filled, size - filled);
        if (count == 0) {
            break;
        }
        if (count < 0 && errno != EINTR) {
            return -1;
        }
        filled += count > 0 ? (size_t)count : 0;
    }
    return (ptrdiff_t)filled;
}

static bool read_all(int handle, const char *path, size_t limit, PerchBytes *bytes,
                     PerchError *error) {
    struct stat status;
    bool sized = fstat(handle, &status) == 0 && S_ISREG(status.st_mode);
    uint64_t expected = sized ? (uint64_t)status.st_size : 0;
    perch_file_note_read(sized ? identity_of(&status) : 0);
    for (size_t piece = (size_t)expected + 1; expected <= limit; piece = 1 << 16) {
        perch_bytes_reserve(bytes, piece);
        ptrdiff_t count = read_fully(handle, bytes->data + bytes->size, piece);
        if (count < 0) {
            return fail(error, path, "read it", errno);
        }
        bytes->size += (size_t)count;
        bytes->data[bytes->size] = '\0';
        if ((size_t)count < piece && bytes->size <= limit) {
            return true;
        }
        expected = bytes->size;
    }
    return PERCH_FAIL(error, perch_place_of(path), "the file is larger than the limit of %zu MiB",
                      limit >> 20);
}

bool perch_file_read(const char *path, size_t limit, PerchBytes *bytes, PerchError *error) {
    bool standard = strcmp(path, "-") == 0;
    int handle = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    *bytes = (PerchBytes){0};
    if (handle < 0) {
        return fail(error, path, "read it", errno);
    }
    bool done = read_all(handle, path, limit, bytes, error);
    if (!standard) {
        close(handle);
    }
    if (!done) {
        perch_bytes_free(bytes);
    }
    return done;
}

bool perch_file_read_start(const char *path, void *buffer, size_t *size, PerchError *error) {
    int handle = open(path, O_RDONLY | O_CLOEXEC);
    ptrdiff_t count = handle < 0 ? -1 : read_fully(handle, buffer, *size);
    int code = errno;
    if (handle >= 0) {
        close(handle);
    }
    *size = count < 0 ? 0 : (size_t)count;
    return count >= 0 || fail(error, path, "read it", code);
}

bool perch_file_create(const char *path, PerchFile *file, PerchError *error) {
    *file = (PerchFile){STDOUT_FILENO, 0};
    if (strcmp(path, "-") != 0) {
        file->handle = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    }
    return file->handle >= 0 || fail(error, path, "write it", errno);
}

PerchFile perch_file_standard_error(void) {
    return (PerchFile){STDERR_FILENO, 0};
}

bool perch_file_write(void *file, const void *data, size_t size) {
    PerchFile *target = file;
    for (const char *rest = data; size && !target->fault;) {
        ssize_t count = write(target->handle, rest, size);
        if (count > 0) {
            rest += count;
            size -= (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            target->fault = count ? errno : EIO;
        }
    }
    return !target->fault;
}

bool perch_file_cut(PerchFile *file, uint64_t size) {
    return ftruncate(file->handle, (off_t)size) == 0 &&
           (lseek)(file->handle, (off_t)size, SEEK_SET) >= 0;
}

bool perch_file_close(PerchFile *file, const char *path, PerchError *error) {
    if (file->handle > STDERR_FILENO && close(file->handle) != 0 && !file->fault) {
        file->fault = errno;
    }
    file->handle = -1;
    // A reader that has seen enough, as `head` does, is no failure.
    return !file->fault || file->fault == EPIPE || fail(error, path, "write it", file->fault);
}

bool perch_file_commit(PerchFile *file, const char *draft, const char *target, PerchError *error) {
#ifndef __wasi__
    struct stat status;
    if (stat(target, &status) == 0) {
        fchmod(file->handle, status.st_mode & 0777);
        // Renaming would replace even a file that its owner has made read-only.
        file->fault = file->fault || access(target, W_OK) == 0 ? file->fault : errno;
    }
#endif
    if (!file->fault && fsync(file->handle) != 0 && errno != EINVAL) {
        file->fault = errno;
    }
    bool done = perch_file_close(file, target, error) &&
                (rename(draft, target) == 0 || fail(error, target, "replace it", errno));
    if (!done) {
        unlink(draft);
    }
    return done;
}

// The draft lies beside the file that `path` finally names, under a name that another running copy
// of the game will not pick.
bool perch_file_replace(const char *path, const void *data, size_t size, PerchError *error) {
    PerchPath target = perch_path_real(path);
#ifdef __wasi__
    PerchPath draft = perch_path_format("%s.new", target.text);
#else
    PerchPath draft = perch_path_format("%s.%ld.new", target.text, (long)getpid());
#endif
    PerchFile file;
    if (perch_path_kind(path) == PERCH_PATH_OTHER) { // Or root would lose its /dev/null.
        return PERCH_FAIL(error, perch_place_of(path),
                          "cannot replace it: it is a device or a pipe");
    }
    if (!perch_file_create(draft.text, &file, error)) {
        return fail(error, path, "write it", errno);
    }
    perch_file_write(&file, data, size);
    return perch_file_commit(&file, draft.text, target.text, error);
}

bool perch_file_rename(const char *from, const char *to, PerchError *error) {
    return rename(from, to) == 0 || fail(error, from, "rename it", errno);
}

bool perch_file_remove(const char *path) {
    return remove(path) == 0;
}

#ifndef __wasi__
bool perch_file_is_writable(const char *path) {
    return access(path, W_OK) == 0;
}

bool perch_file_make_runnable(const char *path, PerchError *error) {
    struct stat status; // Whoever may read it may run it.
    return (stat(path, &status) == 0 &&
            chmod(path, (status.st_mode & 0777) | (status.st_mode & 0444) >> 2) == 0) ||
           fail(error, path, "make it runnable", errno);
}
#endif

bool perch_folder_make(const char *path, PerchError *error) {
    PerchPath part = perch_path_join(path, "");
    for (char *slash = strchr(part.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int code = mkdir(part.text, 0777) == 0 ? 0 : errno;
        if (code && perch_path_kind(part.text) != PERCH_PATH_FOLDER) {
            return fail(error, path, "make this folder", code == EEXIST ? ENOTDIR : code);
        }
        *slash = '/';
    }
    return true;
}

bool perch_folder_each(const char *path, void (*visit)(void *user, const char *name), void *user,
                       PerchError *error) {
    DIR *folder = opendir(path);
    if (!folder) {
        return fail(error, path, "open this folder", errno);
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(user, entry->d_name);
        }
    }
    closedir(folder);
    return true;
}
