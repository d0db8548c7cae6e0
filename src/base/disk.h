// What code below the platform may know of files: a table of functions that is passed in.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/path.h"

typedef enum PerchPathKind {
    PERCH_PATH_MISSING,
    PERCH_PATH_FILE,
    PERCH_PATH_FOLDER,
    PERCH_PATH_OTHER, // A pipe or a device, which may never end.
} PerchPathKind;

// platform/files.h and text.h describe each.
typedef struct PerchDisk {
    PerchPathKind (*kind)(const char *path);
    PerchPath (*real)(const char *path);
    bool (*read)(const char *path, size_t limit, PerchBytes *bytes, PerchError *error);
    bool (*each)(const char *path, void (*visit)(void *user, const char *name), void *user,
                 PerchError *error);
    bool (*decode)(PerchBytes *text, const char *file, PerchError *error);
    bool (*read_late)(const char *path, size_t at, void *buffer, size_t size); // Optional.
} PerchDisk;

typedef enum PerchPathLookup {
    PERCH_FOUND_NOTHING,
    PERCH_FOUND_AS_NAMED,
    PERCH_FOUND_IN_OTHER_CASE,
    PERCH_FOUND_BESIDE, // The path is of someone else's machine, but its file has come along.
} PerchPathLookup;

// Looks for the file that `reference` names in the file `holder`, forgiving what a move between
// machines does to paths. `home` is a second file to look beside, or NULL. `*path` is set either
// way.
PerchPathLookup perch_disk_find(const PerchDisk *disk, const char *holder, const char *home,
                                const char *reference, PerchPath *path);
// The same beside `holder`, and then in each folder above it.
PerchPathLookup perch_disk_find_upward(const PerchDisk *disk, const char *holder,
                                       const char *reference, PerchPath *path);
// Tells the user of a file that was found, but not as it was named.
void perch_finding_warn(PerchWarner warner, PerchPlace place, PerchPathLookup finding,
                        const char *reference, const char *path);
