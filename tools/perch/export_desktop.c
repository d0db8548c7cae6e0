// `perch export desktop`: the program, its assets and the libraries that it needs.
#include "app/home.h"
#include "libraries.h"
#include "platform/files.h"

#include <string.h>

#if defined(_WIN32)
static const char SYSTEM[] = "windows";
#elif defined(__APPLE__)
static const char SYSTEM[] = "macos";
#else
static const char SYSTEM[] = "linux";
#endif

static bool add_assets(const Project *project, Parcel *parcel, PerchError *error) {
    if (project->assets.text[0] &&
        !parcel_add_folder(parcel, "assets", project->assets.text, error)) {
        return false;
    }
    if (project->has_code) {
        return true;
    }
    bool done = parcel_add_file(parcel, "game.ini", project->ini_file.text, error) &&
                parcel_add_folder(parcel, PERCH_BASE_ASSETS, project->base_assets.text, error);
    parcel_drop(parcel, PERCH_BASE_ASSETS "/demos/");
    return done;
}

// The zip for Windows brings those of the libraries that are linked into its programs.
static bool add_licences(const Call *call, Parcel *parcel, PerchError *error) {
    PerchPath others = kit_path(call, "licences");
    return parcel_add_file(parcel, "licences/perch.txt", kit_path(call, "LICENSE").text, error) &&
           (!perch_path_kind(others.text) ||
            parcel_add_folder(parcel, "licences", others.text, error));
}

PerchExit export_desktop(const Call *call) {
    PerchError error;
    Project project;
    PerchPath out;
    PerchPath paths = perch_path_format("-DCMAKE_PROJECT_INCLUDE=%s",
                                        kit_path(call, "cmake/PerchPaths.cmake").text);
    if (!project_open(call, &project, &error) ||
        !project_configure(call, &project, "desktop", (const char *[]){paths.text, NULL}, &error) ||
        !project_export_path(call, &project, SYSTEM, call->zip ? ".zip" : "", &out, &error) ||
        !project_build(call, &project, &error)) {
        return tool_fail(call, &error);
    }
    PerchPath log = perch_path_format("%s/build/export.log", project.folder.text);
    Parcel parcel = {0};
    bool faulty = false;
    bool done = (!project.has_maps || project_check_levels(&project, log.text, &faulty, &error)) &&
                add_assets(&project, &parcel, &error) && add_licences(call, &parcel, &error) &&
                libraries_add_program(call, &project, log.text, &parcel, &error) &&
                (call->zip ? parcel_write_zip(&parcel, out.text, project.name.text, &error)
                           : parcel_write_folder(&parcel, out.text, &error));
    if (done && project.has_maps) {
        project_mention_strays(call, &project, &parcel);
    }
    parcel_free(&parcel);
    if (!done) {
        return tool_fail(call, &error);
    }
    perch_write_harmless(call->out, out.text);
    perch_write_format(call->out, ": start it with %s" PERCH_PROGRAM_SUFFIX "\n",
                       project.name.text);
    if (faulty) {
        perch_writer_flush(call->out);
        perch_warner_say(call->warner, PERCH_NOWHERE,
                         "its levels have the faults above; mend them before you hand it on");
    }
    return PERCH_EXIT_DONE;
}
