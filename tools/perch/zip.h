// Writing a zip archive in memory. The same files give the same bytes.
#ifndef PERCH_TOOL_ZIP_H
#define PERCH_TOOL_ZIP_H

#include "base/bytes.h"
#include "base/error.h"

// It starts as all zeros.
typedef struct Zip {
    PerchBytes bytes; // After zip_finish, the archive.
    PerchBytes directory;
    size_t count;
} Zip;

// `name` is UTF-8 with forward slashes.
bool zip_add(Zip *zip, const char *name, PerchSpan data, bool runnable, PerchError *error);
// `comment` becomes the last bytes of the archive.
bool zip_finish(Zip *zip, const char *comment, PerchError *error);
void zip_free(Zip *zip);

#endif
