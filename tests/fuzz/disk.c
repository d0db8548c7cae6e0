// A disk in memory, so that an input can name any path and reach no real file.
#include "fuzz/harness.h"
#include "platform/files.h"
#include "platform/text.h"

#include <string.h>

enum { MOST_FILES = 64 };

typedef struct File {
    char name[64];
    PerchSpan bytes;
} File;

static const char FOLDER[] = "/maps";
static const char FIXTURES[] = SOURCE_FOLDER "/tests/burrow/maps";
static File files[MOST_FILES];
static int file_count, fixture_count;

static void add_file(PerchSpan name, PerchSpan bytes) {
    if (file_count < MOST_FILES) {
        perch_span_copy(name, files[file_count].name, sizeof files[0].name);
        files[file_count++].bytes = bytes;
    }
}

static void add_fixture(void *user, const char *name) {
    PerchBytes bytes;
    PerchError error;
    REQUIRE(file_count < MOST_FILES / 4 * 3);
    REQUIRE(perch_file_read(perch_path_join(FIXTURES, name).text, 1 << 20, &bytes, &error));
    add_file(perch_span_of(name), perch_bytes_span(bytes));
}

void fuzz_mount(PerchSpan input) {
    static const char MARK[] = "\n=== ";
    PerchError error;
    if (!fixture_count) {
        REQUIRE(perch_folder_each(FIXTURES, add_fixture, NULL, &error));
        fixture_count = file_count;
    }
    file_count = fixture_count;
    PerchSpan name = perch_span_of(perch_path_name(FUZZ_INPUT));
    for (const char *mark; (mark = memmem(input.start, input.length, MARK, strlen(MARK)));) {
        size_t length = (size_t)(mark - input.start);
        add_file(name, (PerchSpan){input.start, length});
        input = (PerchSpan){mark + strlen(MARK), input.length - length - strlen(MARK)};
        name = perch_span_take_until(&input, "\n");
        perch_span_skip(&input, "\n");
    }
    add_file(name, input);
}

// The input's files hide the fixtures.
static const File *find(const char *path) {
    size_t length = strlen(FOLDER);
    bool inside = strncmp(path, FOLDER, length) == 0 && path[length] == '/';
    for (int i = file_count - 1; inside && i >= 0; i--) {
        if (strcmp(files[i].name, path + length + 1) == 0) {
            return &files[i];
        }
    }
    return NULL;
}

static PerchPathKind kind_of(const char *path) {
    if (strcmp(path, "/") == 0 || strcmp(path, FOLDER) == 0) {
        return PERCH_PATH_FOLDER;
    }
    return find(path) ? PERCH_PATH_FILE : PERCH_PATH_MISSING;
}

static bool read_file(const char *path, size_t limit, PerchBytes *bytes, PerchError *error) {
    const File *file = find(path);
    *bytes = (PerchBytes){0};
    if (file) {
        perch_bytes_append(bytes, file->bytes.start, file->bytes.length);
    }
    return file || PERCH_FAIL(error, perch_place_of(path), "there is no such file");
}

static bool list_folder(const char *path, void (*visit)(void *user, const char *name), void *user,
                        PerchError *error) {
    if (strcmp(path, FOLDER) != 0) {
        return PERCH_FAIL(error, perch_place_of(path), "there is no such folder");
    }
    for (int i = 0; i < file_count; i++) {
        visit(user, files[i].name);
    }
    return true;
}

const PerchDisk FUZZ_DISK = {kind_of, perch_path_clean, read_file, list_folder, perch_text_decode};
