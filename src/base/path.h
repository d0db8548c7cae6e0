// Paths as text. Nothing here looks at a disk.
#pragma once

#include "base/span.h"

#include <perch/error.h>

typedef struct PerchPath {
    char text[4096];
} PerchPath;

// A path that does not fit comes out empty, so it opens nothing.
PerchPath perch_path_of(const char *text);
PerchPath perch_path_of_span(PerchSpan text);
// For a file name with a number or a word in it. Text that is no path wants snprintf.
PerchPath perch_path_format(const char *format, ...) PERCH_PRINTF(1, 2);
// The folder that holds `path`: "." if it names none.
PerchPath perch_path_folder(const char *path);
// A name inside a folder, which may be a root. Empty if the folder is.
PerchPath perch_path_join(const char *folder, const char *name);
// The last part of a path: "a/b.png" gives "b.png".
const char *perch_path_name(const char *path);
// The extension with its dot, or the empty end of the path.
const char *perch_path_extension(const char *path);
// The last part without its extension.
PerchSpan perch_path_stem(const char *path);
// Whether it starts at a root, on any system: "/a", "C:/a" or "//server/a".
bool perch_path_is_absolute(const char *path);
// The same path with forward slashes, and with each "." and each "name/.." folded away.
PerchPath perch_path_clean(const char *path);
// The clean path of `reference` as it is written in the file `holder`.
PerchPath perch_path_beside(const char *holder, const char *reference);
// The way from one folder to a path, both from the root and clean. On another drive it is the path.
PerchPath perch_path_from(const char *folder, const char *path);
// What follows a folder in a path, both from the root and clean; NULL if it lies elsewhere.
const char *perch_path_below(const char *folder, const char *path);
// Whether one folder below the root holds both, which are from the root and clean.
bool perch_paths_share_a_folder(const char *folder, const char *path);
