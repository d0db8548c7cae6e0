// A set of files that is gathered in memory, and then written as a folder or a zip. Nothing is
// written until all of it is known to harm no file of the user's.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct ParcelFile {
    char *name;   // From the parcel's top, with forward slashes.
    char *source; // The file that it was made from, or "".
    PerchBytes data;
    bool runnable;
} ParcelFile;

// It starts as all zeros. Files are kept in the order of their names.
typedef struct Parcel {
    ParcelFile *files;
    size_t count;
} Parcel;

// Each takes the place of a file of the same name. The result is good until the next change;
// NULL if a file cannot be read.
ParcelFile *parcel_add(Parcel *parcel, const char *name, PerchSpan data);
ParcelFile *parcel_add_file(Parcel *parcel, const char *name, const char *path, PerchError *error);
// This one takes over `data`.
ParcelFile *parcel_take(Parcel *parcel, const char *name, const char *source, PerchBytes data);
// Adds all below `path` as `name/...`, or at the top for "", but for hidden files and litter.
bool parcel_add_folder(Parcel *parcel, const char *name, const char *path, PerchError *error);
bool parcel_has(const Parcel *parcel, const char *name);
// Takes out every file whose name begins with `prefix`.
void parcel_drop(Parcel *parcel, const char *prefix);
void parcel_free(Parcel *parcel);

// parcel_write.c

// Fails if any of the files is there already.
bool parcel_write_new(const Parcel *parcel, const char *folder, PerchError *error);
// Replaces the files of an earlier export to this folder, which .perch-export lists, and no others.
// If anything fails, that export stays as it was.
bool parcel_write_folder(const Parcel *parcel, const char *folder, PerchError *error);
// Removes a folder of the tool's own, with all that it holds.
void parcel_remove_folder(const char *folder);
// Replaces only a zip that it made. `top` is a folder for the files to lie in, or "".
bool parcel_write_zip(const Parcel *parcel, const char *path, const char *top, PerchError *error);
