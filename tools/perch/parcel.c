#include "parcel.h"

#include "base/memory.h"
#include "content/folders.h"
#include "platform/files.h"

#include <string.h>

static void free_file(ParcelFile *file) {
    free(file->name); // And its source.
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

ParcelFile *parcel_take(Parcel *parcel, const char *name, const char *source, PerchBytes data) {
    PerchBytes copy = {0};
    ParcelFile *files = perch_reallocate(parcel->files, (parcel->count + 1) * sizeof *files);
    parcel->files = files;
    perch_bytes_append(&data, "", 0);
    perch_bytes_append(&copy, name, strlen(name) + 1);
    perch_bytes_append(&copy, source, strlen(source));
    size_t at = place_of(parcel, name);
    if (parcel_has(parcel, name)) {
        free_file(&files[at]);
    } else {
        memmove(files + at + 1, files + at, (parcel->count++ - at) * sizeof *files);
    }
    files[at] = (ParcelFile){copy.data, copy.data + strlen(name) + 1, data};
    return &files[at];
}

ParcelFile *parcel_add(Parcel *parcel, const char *name, PerchSpan data) {
    PerchBytes copy = {0};
    perch_bytes_append(&copy, data.start, data.length);
    return parcel_take(parcel, name, "", copy);
}

ParcelFile *parcel_add_file(Parcel *parcel, const char *name, const char *path, PerchError *error) {
    PerchBytes data;
    return perch_file_read(path, (size_t)1 << 30, &data, error)
               ? parcel_take(parcel, name, path, data)
               : NULL;
}

bool parcel_add_folder(Parcel *parcel, const char *name, const char *path, PerchError *error) {
    PerchArena arena = {0};
    PerchListing files = perch_folder_list(&arena, path);
    bool done = files.count || PERCH_FAIL(error, perch_place_of(path), "cannot read this folder");
    for (int i = 0; done && i < files.count; i++) {
        done = parcel_add_file(
            parcel, perch_path_format("%s%s%s", name, name[0] ? "/" : "", files.names[i]).text,
            perch_path_join(path, files.names[i]).text, error);
    }
    perch_arena_free(&arena);
    return done;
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
