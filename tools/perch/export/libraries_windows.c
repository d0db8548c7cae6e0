// A game that was built in MSYS2 needs DLLs that only MSYS2 has. They are found by looking for
// their names in its bytes, which also catches those that are loaded while it runs.
#include "export/libraries.h"

#include "platform/files.h"
#include "platform/programs.h"

#include <string.h>

// The names of MinGW's libraries begin so, and those of Windows' own do not.
static bool names_a_library(PerchSpan text) {
    return !strpbrk(text.start, "/\\") &&
           perch_span_is(perch_span_of(perch_path_extension(text.start)), ".dll") &&
           (perch_span_skip(&text, "lib") || perch_span_skip(&text, "SDL") ||
            perch_span_skip(&text, "zlib"));
}

static bool holds(const Parcel *parcel, PerchSpan name) {
    for (size_t i = 0; i < parcel->count; i++) {
        if (perch_span_is(name, parcel->files[i].name)) {
            return true;
        }
    }
    return false;
}

// Adds a file as `name`, and each library in `folder` that it names, and so on.
static bool add_with_needs(const char *name, const char *path, const char *folder, Parcel *parcel,
                           PerchError *error) {
    ParcelFile *file = parcel_add_file(parcel, name, path, error);
    if (!file) {
        return false;
    }
    file->runnable = true;
    PerchSpan bytes = perch_bytes_span(file->data); // These stay where they are, unlike `file`.
    for (size_t at = 0; at < bytes.length; at++) {
        PerchSpan text = perch_span_of(bytes.start + at);
        at += text.length;
        if (!names_a_library(text) || holds(parcel, text)) {
            continue;
        }
        PerchPath library = perch_path_join(folder, text.start);
        if (perch_path_kind(library.text) == PERCH_PATH_FILE &&
            !add_with_needs(text.start, library.text, folder, parcel, error)) {
            return false;
        }
    }
    return true;
}

bool libraries_add_for_windows(const Project *project, Parcel *parcel, PerchError *error) {
    PerchPath compiler = perch_program_find("cc");
    PerchPath folder = compiler.text[0] ? perch_path_folder(compiler.text) : compiler;
    return add_with_needs(perch_path_format("%s.exe", project->name.text).text,
                          project->program.text, folder.text, parcel, error);
}
