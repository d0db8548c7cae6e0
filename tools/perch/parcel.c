#include "parcel.h"

#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_FOLDER = 24 };

static void free_file(ParcelFile *file) {
    free(file->name);
    perch_bytes_free(&file->data);
}

// Where a file of this name is, or would go.
static size_t place_of(const Parcel *parcel, const char *name) {
    size_t at = 0;
    while (at < parcel->count && strcmp(parcel->files[at].name, name) < 0) {
        at++;
    }
    return at;
}

bool parcel_has(const Parcel *parcel, const char *name) {
    size_t at = place_of(parcel, name);
    return at < parcel->count && strcmp(parcel->files[at].name, name) == 0;
}

// Takes over `data`.
static ParcelFile *insert(Parcel *parcel, const char *name, PerchBytes data, PerchError *error) {
    PerchBytes copy = {0};
    ParcelFile *files = realloc(parcel->files, (parcel->count + 1) * sizeof *files);
    parcel->files = files ? files : parcel->files;
    if (!files || !data.data || !perch_bytes_append(&copy, name, strlen(name))) {
        perch_bytes_free(&data);
        perch_error_set(error, perch_place_of(name), "not enough memory for this file");
        return NULL;
    }
    size_t at = place_of(parcel, name);
    if (parcel_has(parcel, name)) {
        free_file(&files[at]);
    } else {
        memmove(files + at + 1, files + at, (parcel->count++ - at) * sizeof *files);
    }
    files[at] = (ParcelFile){copy.data, data};
    return &files[at];
}

ParcelFile *parcel_add(Parcel *parcel, const char *name, PerchSpan data, PerchError *error) {
    PerchBytes copy = {0};
    perch_bytes_append(&copy, data.start, data.length);
    return insert(parcel, name, copy, error);
}

ParcelFile *parcel_add_file(Parcel *parcel, const char *name, const char *path, PerchError *error) {
    PerchBytes data;
    return perch_file_read(path, (size_t)1 << 30, &data, error) ? insert(parcel, name, data, error)
                                                                : NULL;
}

typedef struct Walk {
    Parcel *parcel;
    const char *name, *path;
    int depth;
    bool failed;
    PerchError *error;
} Walk;

static bool is_litter(const char *name) {
    PerchSpan whole = perch_span_of(name);
    return name[0] == '.' || name[whole.length - 1] == '~' || perch_span_is(whole, "Thumbs.db") ||
           perch_span_is(whole, "desktop.ini") ||
           strcmp(perch_path_extension(name), ".tiled-session") == 0;
}

static bool walk_folder(Walk walk);

static void visit(void *user, const char *entry) {
    Walk *walk = user;
    if (walk->failed || is_litter(entry)) {
        return;
    }
    PerchPath name = perch_path_format("%s%s%s", walk->name, walk->name[0] ? "/" : "", entry);
    PerchPath path = perch_path_join(walk->path, entry);
    PerchPathKind kind = perch_path_kind(path.text);
    if (kind == PERCH_PATH_FOLDER) {
        walk->failed = !walk_folder(
            (Walk){walk->parcel, name.text, path.text, walk->depth + 1, .error = walk->error});
    } else if (kind != PERCH_PATH_OTHER) {
        walk->failed = !parcel_add_file(walk->parcel, name.text, path.text, walk->error);
    }
}

static bool walk_folder(Walk walk) {
    if (walk.depth > DEEPEST_FOLDER) {
        return PERCH_FAIL(walk.error, perch_place_of(walk.path),
                          "the folders nest too deep; does a link lead in a circle?");
    }
    return perch_folder_each(walk.path, visit, &walk, walk.error) && !walk.failed;
}

bool parcel_add_folder(Parcel *parcel, const char *name, const char *path, PerchError *error) {
    return walk_folder((Walk){parcel, name, path, .error = error});
}

void parcel_drop(Parcel *parcel, const char *prefix) {
    size_t kept = 0;
    for (size_t i = 0; i < parcel->count; i++) {
        if (strncmp(parcel->files[i].name, prefix, strlen(prefix)) == 0) {
            free_file(&parcel->files[i]);
        } else {
            parcel->files[kept++] = parcel->files[i];
        }
    }
    parcel->count = kept;
}

void parcel_free(Parcel *parcel) {
    parcel_drop(parcel, "");
    free(parcel->files);
    *parcel = (Parcel){0};
}
