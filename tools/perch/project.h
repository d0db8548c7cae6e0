// A user's project, and the files of Perch's own that it is made and built from.
#pragma once

#include "content/game_ini.h"
#include "parcel.h"
#include "platform/programs.h"
#include "tool.h"

typedef struct Project {
    PerchPath folder; // From the root.
    bool has_code;    // It has a CMakeLists.txt. Otherwise it has only levels, and Burrow plays it.
    PerchPath ini_file; // Empty if there is none. With code, it gives only title and credits.
    PerchGameIni ini;   // Its `title` is the game's, from wherever that came.

    // With code, these and the title are known once it is configured.
    PerchName name;
    PerchPath program;
    PerchPath assets;       // Empty if it has none.
    PerchPath build_folder; // With code.
} Project;

// Opens the project that the call names, or the one in the working folder.
bool project_open(const Call *call, Project *project, PerchError *error);

// Both work in FOLDER/build/FLAVOUR, print CMake's output only if it fails, and do nothing for a
// project without code. `options` go to CMake after Perch's own, end with NULL, and may be NULL.
bool project_configure(const Call *call, Project *project, const char *flavour,
                       const char *const *options, PerchError *error);
// As an export for this machine is built: with no path of the author's in it.
bool project_configure_for_desktop(const Call *call, Project *project, PerchError *error);
bool project_build(const Call *call, const Project *project, PerchError *error);

// Where an export goes: --out, else FOLDER/export/NAME-SYSTEM. `extension` is "" for a folder. A
// file whose --out is a folder goes into it.
bool project_export_path(const Call *call, const Project *project, const char *system,
                         const char *extension, PerchPath *path, PerchError *error);

// Calls `visit` with each .c and .h file, named from its folder, in the order of the alphabet.
void project_each_source(const Project *project, void (*visit)(void *user, const char *name),
                         void *user);
// Appends the lines of those that may have a string. Comments would only swell a font.
void project_read_strings(const Project *project, PerchBytes *lines);
// Whether its code lets the player type, and so may show any character.
bool project_takes_text(const Project *project);

// A file of share/perch-kit, which is laid out as the checkout is: "templates/minimal".
PerchPath kit_path(const Call *call, const char *name);
// The assets of a game that comes with Perch.
PerchPath kit_assets(const Call *call, const char *game);

// running.c

// Runs a program to its end, with all that it prints going through the file `log` into `printed`,
// which the caller frees. Returns its exit code, or -1 with an error if it could not be started.
// Ctrl-C ends it and then this program, so call it before anything of the user's is written.
int run_program(const char *const *arguments, const char *log, PerchBytes *printed,
                PerchError *error);
// The same for a build, of which `progress` hears every two seconds how far it is.
int run_build(const char *const *arguments, const char *log, PerchWriter *progress,
              PerchBytes *printed, PerchError *error);
