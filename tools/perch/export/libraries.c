// On Linux the program is NAME.bin, and a script of the game's name starts it. The script has the
// loader look among the machine's own libraries first, because its graphics and sound drivers were
// built against those, and only then in lib/.
#include "export/libraries.h"

#include "export/strip.h"
#include "platform/programs.h"

#include <stdio.h>

static const char LAUNCHER[] =
    "#!/bin/sh\n"
    "# Starts the game, with the libraries in lib/ standing in for any that this machine lacks.\n"
    "self=$0\n"
    "if [ -L \"$self\" ]; then self=$(readlink -f \"$self\"); fi\n"
    "case $self in */*) here=${self%%/*} ;; *) here=. ;; esac\n"
    "own=%s:/usr/lib64:/usr/lib\n"
    "LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$own:$here/lib \\\n"
    "    exec \"$here/%s.bin\" \"$@\"\n";

static bool add_runnable(ParcelFile *file) {
    if (file) {
        file->runnable = true;
        strip_elf(&file->data);
    }
    return file;
}

static bool add_for_linux(const Project *project, const char *log, Parcel *parcel,
                          PerchError *error) {
    const char *name = project->name.text;
    PerchPath system;
    if (!libraries_add_for_linux(project->program.text, log, parcel, &system, error) ||
        !libraries_add_licences(log, parcel, error)) {
        return false;
    }
    char launcher[2 * sizeof(PerchPath)];
    snprintf(launcher, sizeof launcher, LAUNCHER, system.text, name);
    return add_runnable(parcel_add(parcel, name, perch_span_of(launcher))) &&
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
                     "there is no ldd here to list its libraries, so players need them installed");
    return add_runnable(parcel_add_file(parcel, project->name.text, project->program.text, error));
}
