#include "support/scratch.h"

#include "base/path.h"
#include "platform/files.h"
#include "support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static PerchPath folder;
static PerchBytes texts[256];
static int text_count;

int scratch_enter(void **unused) {
    folder = perch_path_format("%s/tests/scratch-XXXXXX", BINARY_FOLDER);
    return !mkdtemp(folder.text) || chdir(folder.text) || setenv("XDG_DATA_HOME", folder.text, 1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

int scratch_leave(void **unused) {
    while (text_count) {
        perch_bytes_free(&texts[--text_count]);
    }
    return chdir(BINARY_FOLDER) || nftw(folder.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void scratch_write(const char *path, const char *text) {
    PerchError error;
    assert_true(perch_folder_make(perch_path_folder(path).text, &error));
    assert_true(perch_file_replace(path, text, strlen(text), &error));
}

void write_text(const char *path, const char *text) {
    char *copy = strdup(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    scratch_write(path, copy);
    free(copy);
}

const char *scratch_read(const char *path) {
    PerchError error;
    assert_true(text_count < COUNT(texts));
    if (!perch_file_read(path, 1 << 26, &texts[text_count], &error)) {
        fail_msg("%s: %s", path, error.cause);
    }
    return texts[text_count++].data;
}

bool scratch_has(const char *path) {
    return perch_path_kind(path) != PERCH_PATH_MISSING;
}
