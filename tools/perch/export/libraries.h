// Packing a program with the shared libraries that another machine may lack.
#pragma once

#include "project.h"

// After this, the file of the project's name starts the game. `log` is a file to scribble in.
bool libraries_add_program(const Call *call, const Project *project, const char *log,
                           Parcel *parcel, PerchError *error);
// The same for a Windows program, in libraries_windows.c.
bool libraries_add_for_windows(const Project *project, Parcel *parcel, PerchError *error);

// libraries_linux.c: adds to lib/ each library that a program links or opens. `*system` becomes the
// C library's folder.
bool libraries_add_for_linux(const char *program, const char *log, Parcel *parcel,
                             PerchPath *system, PerchError *error);

// licences.c: adds the licence of each file in lib/, where the system knows it.
bool libraries_add_licences(const char *log, Parcel *parcel, PerchError *error);
