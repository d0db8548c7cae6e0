#include "web/web.h"

#include "platform/files.h"
#include "platform/programs.h"

#include <stdio.h>
#include <string.h>

static bool has_program(const char *name) {
    return perch_program_find(name).text[0];
}

// The script that the build itself goes by says what is missing. `report` stays empty without
// CMake.
static bool ask_what_is_missing(const Call *call, const Project *project, PerchBytes *report,
                                PerchError *error) {
    PerchPath log = perch_path_format("%s/build/export.log", project->folder.text);
    PerchPath script = kit_path(call, "cmake/PerchFindWasi.cmake");
    const char *arguments[] = {"cmake", "-P", script.text, NULL};
    int code = has_program("cmake") ? run_program(arguments, log.text, report, error) : 0;
    PerchSpan text = perch_bytes_span(*report);
    if (code > 0) {
        perch_error_set(error, PERCH_NOWHERE, "%s", take_line(&text).text);
    }
    return code == 0;
}

static bool check_toolchain(const Project *project, const char *report, PerchError *error) {
    bool guess = !has_program("cmake");
    const struct {
        const char *package;
        bool is_there;
    } PARTS[] = {
        {"cmake", !guess},
        {"make", has_program("make") || has_program("ninja")},
        {"clang", !guess || has_program("clang")},
        {"lld", !guess || has_program("wasm-ld")},
        {"wasi-libc", !guess || perch_path_kind("/usr/include/wasm32-wasi") ||
                          perch_path_kind("/usr/include/wasm32-wasip1")},
        {"libclang-rt-dev-wasm32", !guess || has_program("clang")},
        {"libstb-dev", perch_path_kind("/usr/include/stb/stb_image.h") ||
                           perch_path_kind("/usr/include/stb_image.h")},
    };
    char missing[256] = "";
    for (size_t i = 0; i < sizeof PARTS / sizeof PARTS[0]; i++) {
        char line[64];
        size_t used = strlen(missing);
        snprintf(line, sizeof line, "missing: %s", PARTS[i].package);
        if (!PARTS[i].is_there || strstr(report, line)) {
            snprintf(missing + used, sizeof missing - used, " %s", PARTS[i].package);
        }
    }
    return !missing[0] ||
           PERCH_FAIL(
               error, PERCH_NOWHERE,
               "%s needs the toolchain for WebAssembly; on Debian or Ubuntu, install what is "
               "missing with: sudo apt-get install%s",
               project->has_code ? "a project with C"
                                 : "this Perch was installed without its web runtime, so it",
               missing);
}

static bool compile(const Call *call, Project *project, PerchError *error) {
    PerchPath folder = kit_path(call, "cmake/web");
    PerchPath toolchain = perch_path_join(folder.text, "toolchain.cmake");
    char package[sizeof folder.text + 16];
    snprintf(package, sizeof package, "-Dperch_DIR=%s", folder.text);
    const char *options[] = {"--toolchain", toolchain.text, package, NULL};
    if (!project_configure(call, project, "web", options, error)) {
        return false;
    }
    project->program = perch_path_format("%s.wasm", project->program.text);
    return project_build(call, project, error);
}

// As a project of its own, inside the build folder of the one that it is for.
static bool compile_runtime(const Call *call, Project *project, PerchError *error) {
    Project runtime = {perch_path_format("%s/build/runtime", project->folder.text),
                       .has_code = true};
    PerchBytes list = {0};
    bool done = perch_file_read(kit_path(call, "cmake/web/runtime/CMakeLists.txt").text,
                                BAKE_LARGEST_FILE, &list, error) &&
                perch_folder_make(runtime.folder.text, error) &&
                perch_file_replace(perch_path_join(runtime.folder.text, "CMakeLists.txt").text,
                                   list.data, list.size, error) &&
                compile(call, &runtime, error);
    perch_bytes_free(&list);
    project->program = runtime.program;
    return done;
}

bool web_build(const Call *call, Project *project, PerchError *error) {
    PerchPath installed = kit_path(call, "runtime/burrow.wasm");
    if (!project->has_code && perch_path_kind(installed.text)) {
        project->program = installed;
        return true;
    }
    PerchBytes report = {0};
    bool ready = ask_what_is_missing(call, project, &report, error) &&
                 check_toolchain(project, perch_bytes_span(report).start, error);
    perch_bytes_free(&report);
    return ready && (project->has_code ? compile : compile_runtime)(call, project, error);
}
