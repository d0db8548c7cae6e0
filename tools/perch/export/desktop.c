// `perch export desktop`: the program, its assets and the libraries that it needs.
#include "export/contents.h"
#include "export/libraries.h"
#include "platform/files.h"

#if defined(_WIN32)
static const char SYSTEM[] = "windows";
#elif defined(__APPLE__)
static const char SYSTEM[] = "macos";
#else
static const char SYSTEM[] = "linux";
#endif

// The zip for Windows brings those of the libraries that are linked into its programs.
static bool add_licences(const Call *call, Parcel *parcel, PerchError *error) {
    PerchPath others = kit_path(call, "licences");
    PerchPath font = contents_fallback_licence(call);
    return (!font.text[0] ||
            parcel_add_file(parcel, "licences/fallback-font.txt", font.text, error)) &&
           parcel_add_file(parcel, "licences/perch.txt", kit_path(call, "LICENSE").text, error) &&
           (!perch_path_kind(others.text) ||
            parcel_add_folder(parcel, "licences", others.text, error));
}

PerchExit export_desktop(const Call *call) {
    PerchError error;
    Project project;
    PerchPath out;
    if (!project_open(call, &project, &error) ||
        !project_configure_for_desktop(call, &project, &error) ||
        !project_export_path(call, &project, SYSTEM, call->zip ? ".zip" : "", &out, &error) ||
        !project_build(call, &project, &error)) {
        return tool_fail(call, &error);
    }
    PerchPath log = perch_path_format("%s/build/export.log", project.folder.text);
    Contents contents = {call, &project, "desktop"};
    Parcel *parcel = &contents.parcel;
    bool done = contents_gather(&contents, &error) &&
                contents_add_fallback(&contents, NULL, NULL, &error) &&
                contents_prove(&contents, &error) && add_licences(call, parcel, &error) &&
                libraries_add_program(call, &project, log.text, parcel, &error) &&
                (call->zip ? parcel_write_zip(parcel, out.text, project.name.text, &error)
                           : parcel_write_folder(parcel, out.text, &error));
    if (done) {
        contents_describe(&contents);
        perch_write_harmless(call->out, out.text);
        perch_write_format(call->out, ": start it with %s" PERCH_PROGRAM_SUFFIX "\n",
                           project.name.text);
    }
    contents_free(&contents);
    return done ? PERCH_EXIT_DONE : contents_fail(&contents, &error);
}
