// Files are the page's: those of the export, those in local storage and those of this visit. A
// folder is there if a file lies in it.
#include "platform/files.h"
#include "platform/text.h"

#include "platform/web/page.h"

#include <string.h>

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };

static PerchPath rooted(const char *path) {
    return perch_path_beside("/", path);
}

static bool fail(PerchError *error, const char *path, const char *deed) {
    return PERCH_FAIL(error, perch_place_of(path), "cannot %s: the page has no such file", deed);
}

PerchPathKind perch_path_kind(const char *path) {
    return path[0] ? (PerchPathKind)page_file_kind(rooted(path).text) : PERCH_PATH_MISSING;
}

PerchPath perch_path_real(const char *path) {
    return perch_path_kind(path) ? rooted(path) : perch_path_of(path);
}

bool perch_file_fetch(const char *path) {
    return page_file_fetch(rooted(path).text);
}

bool perch_file_read_late(const char *path, size_t at, void *buffer, size_t size) {
    return page_file_read_late(rooted(path).text, at, buffer, size);
}

bool perch_file_read(const char *path, size_t limit, PerchBytes *bytes, PerchError *error) {
    int size = page_file_read(rooted(path).text, NULL, 0);
    *bytes = (PerchBytes){0};
    if (size < 0) {
        return fail(error, path, "read it");
    }
    if ((size_t)size > limit) {
        return PERCH_FAIL(error, perch_place_of(path), "the file is too large");
    }
    perch_bytes_reserve(bytes, (size_t)size);
    bytes->size = (size_t)size;
    bytes->data[size] = '\0';
    page_file_read(rooted(path).text, bytes->data, bytes->size);
    return true;
}

bool perch_file_read_start(const char *path, void *buffer, size_t *size, PerchError *error) {
    int whole = page_file_read(rooted(path).text, buffer, *size);
    *size = whole < 0 ? 0 : (size_t)whole < *size ? (size_t)whole : *size;
    return whole >= 0 || fail(error, path, "read it");
}

bool perch_file_create(const char *path, PerchFile *file, PerchError *error) {
    *file =
        (PerchFile){strcmp(path, "-") == 0 ? STANDARD_OUTPUT : page_file_create(rooted(path).text)};
    return true;
}

PerchFile perch_file_standard_error(void) {
    return (PerchFile){STANDARD_ERROR};
}

bool perch_file_write(void *file, const void *data, size_t size) {
    page_file_write(((const PerchFile *)file)->handle, data, size);
    return true;
}

bool perch_file_cut(PerchFile *file, uint64_t size) {
    if (file->handle > STANDARD_ERROR) {
        page_file_cut(file->handle, (size_t)size);
    }
    return file->handle > STANDARD_ERROR;
}

bool perch_file_close(PerchFile *file, const char *path, PerchError *error) {
    file->handle = -1;
    return true;
}

bool perch_file_replace(const char *path, const void *data, size_t size, PerchError *error) {
    page_file_store(rooted(path).text, data, size);
    return true;
}

bool perch_file_rename(const char *from, const char *to, PerchError *error) {
    return page_file_rename(rooted(from).text, rooted(to).text) || fail(error, from, "rename it");
}

bool perch_file_remove(const char *path) {
    return page_file_remove(rooted(path).text);
}

bool perch_folder_make(const char *path, PerchError *error) {
    return true;
}

// A page cannot wait. A write that another tab overtakes is made again instead.
PerchFile perch_folder_lock(const char *path, int milliseconds) {
    return (PerchFile){-1};
}

void perch_folder_unlock(PerchFile *lock) {
}

bool perch_folder_each(const char *path, void (*visit)(void *user, const char *name), void *user,
                       PerchError *error) {
    PerchPath name;
    for (int i = 0; page_folder_entry(rooted(path).text, i, name.text, sizeof name.text); i++) {
        visit(user, name.text);
    }
    return perch_path_kind(path) == PERCH_PATH_FOLDER || fail(error, path, "open this folder");
}

// An export writes its own texts as UTF-8, and the page's script decodes what a player brings.
bool perch_utf16_to_utf8(PerchSpan text, PerchBytes *out) {
    return false;
}
