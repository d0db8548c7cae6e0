// `perch dev`: builds a project and plays it with the workbench, which does the reloading.
#include "platform/files.h"
#include "platform/programs.h"
#include "project.h"

// News of it goes to standard error, since the game may be told to write to standard output.
static bool build(Call call, Project *project, PerchError *error) {
    PerchFile errors = perch_file_standard_error();
    PerchWriter news;
    perch_writer_start(&news, perch_file_write, &errors);
    call.out = &news;
    bool done =
        project_open(&call, project, error) &&
        project_configure(&call, project, "dev", (const char *[]){"-DPERCH_DEV=ON", NULL}, error) &&
        project_build(&call, project, error);
    perch_writer_flush(&news);
    return done;
}

PerchExit dev(const Call *call) {
    Project project;
    PerchError error;
    if (!build(*call, &project, &error)) {
        return tool_fail(call, &error);
    }
    const char **arguments = perch_allocate((size_t)call->passed_count + 5, sizeof *arguments);
    int count = 0;
    arguments[count++] = project.program.text;
    arguments[count++] = "--dev";
    if (!project.has_code) {
        arguments[count++] = "--project";
        arguments[count++] = project.folder.text;
    }
    for (int i = 0; i < call->passed_count; i++) {
        arguments[count++] = call->passed[i];
    }
    int code = perch_process_become(arguments, &error);
    free(arguments);
    return code >= 0 ? (PerchExit)code : tool_fail(call, &error);
}
