// On Linux the program is NAME.bin, and a script of the game's name starts it. The script has the
// loader look among the machine's own libraries first, because its graphics and sound drivers were
// built against those, and only then in lib/.
#include "libraries.h"

#include "platform/files.h"
#include "platform/programs.h"

#include <string.h>

static const char LAUNCHER[] =
    "#!/bin/sh\n"
    "# Starts the game, with the libraries in lib/ standing in for any that this machine lacks.\n"
    "self=$0\n"
    "if [ -L \"$self\" ]; then self=$(readlink -f \"$self\"); fi\n"
    "case $self in */*) here=${self%%/*} ;; *) here=. ;; esac\n"
    "own=%s:/usr/lib64:/usr/lib\n"
    "LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$own:$here/lib \\\n"
    "    exec \"$here/%s.bin\" \"$@\"\n";

// The parts of the C library work only with the loader that they came with.
static bool is_of_the_c_library(PerchSpan name) {
    static const char *const PARTS[] = {"libc.so",   "libm.so",      "libmvec.so", "libpthread.so",
                                        "libdl.so",  "libresolv.so", "librt.so",   "libutil.so",
                                        "libanl.so", "ld-"};
    for (size_t i = 0; i < sizeof PARTS / sizeof PARTS[0]; i++) {
        if (perch_span_skip(&name, PARTS[i])) {
            return true;
        }
    }
    return false;
}

// Takes a line such as "libz.so.1 => /lib/libz.so.1 (0x7f00)". `*system` becomes the C library's
// folder.
static bool add_listed(const char *line, PerchPath *system, Parcel *parcel, PerchError *error) {
    PerchSpan rest = perch_span_of(line);
    PerchSpan name = perch_span_take_word(&rest);
    const char *end = strrchr(line, '(');
    if (!perch_span_skip(&rest, " => ") && !perch_span_skip(&rest, "=> ")) {
        return true;
    }
    if (!end || end <= rest.start) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "the game needs %.*s, which this machine lacks",
                          PERCH_SHOW(name));
    }
    PerchPath path = perch_path_format("%.*s", (int)(end - 1 - rest.start), rest.start);
    if (is_of_the_c_library(name)) {
        *system = perch_path_real(perch_path_folder(path.text).text);
        return true;
    }
    return parcel_add_file(parcel, perch_path_format("lib/%.*s", PERCH_SHOW(name)).text, path.text,
                           error);
}

static bool add_runnable(ParcelFile *file) {
    if (file) {
        file->runnable = true;
    }
    return file;
}

static bool add_for_linux(const Project *project, const char *log, Parcel *parcel,
                          PerchError *error) {
    const char *name = project->name.text;
    const char *arguments[] = {"ldd", project->program.text, NULL};
    PerchBytes listing;
    PerchPath system = {"/lib"};
    bool done = run_program(arguments, log, &listing, error) >= 0; // A static program gives 1.
    for (PerchSpan rest = perch_bytes_span(listing); done && rest.length;) {
        done = add_listed(take_line(&rest).text, &system, parcel, error);
    }
    perch_bytes_free(&listing);
    PerchPath launcher = perch_path_format(LAUNCHER, system.text, name);
    return done && libraries_add_licences(log, parcel, error) &&
           add_runnable(parcel_add(parcel, name, perch_span_of(launcher.text), error)) &&
           add_runnable(parcel_add_file(parcel, perch_path_format("%s.bin", name).text,
                                        project->program.text, error));
}

bool libraries_add_program(const Call *call, const Project *project, const char *log,
                           Parcel *parcel, PerchError *error) {
    if (PERCH_PROGRAM_SUFFIX[0]) {
        return libraries_add_for_windows(project, parcel, error);
    }
    if (perch_program_find("ldd").text[0]) {
        return add_for_linux(project, log, parcel, error);
    }
    perch_warner_say(call->warner, PERCH_NOWHERE,
                     "there is no ldd here to list its libraries, so players need SDL2 and "
                     "SDL2_mixer installed");
    return add_runnable(parcel_add_file(parcel, project->name.text, project->program.text, error));
}
