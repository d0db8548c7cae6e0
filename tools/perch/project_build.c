// Having CMake configure and build a project.
#include "project.h"

#include "platform/files.h"
#include "platform/programs.h"
#include "platform/threads.h"

#include <string.h>

enum { MOST_ARGUMENTS = 64 };

static bool run_cmake(const Project *project, const char *const *arguments, bool quiet,
                      PerchError *error) {
    PerchPath log = perch_path_format("%s/cmake.log", project->build_folder.text);
    PerchBytes printed;
    int code = run_program(arguments, log.text, &printed, error);
    if (code > 0 && !quiet) {
        PerchFile errors = perch_file_standard_error();
        perch_file_write(&errors, printed.data, printed.size);
        perch_error_set(error, perch_place_of(project->folder.text),
                        "it does not build; the reason is above");
    }
    perch_bytes_free(&printed);
    return code == 0;
}

// perch_describe_game, in PerchTargets.cmake, writes it.
static bool read_description(Project *project, const char *path, PerchError *error) {
    PerchBytes bytes;
    if (!perch_file_read(path, (size_t)1 << 20, &bytes, error)) {
        return PERCH_FAIL(error, perch_place_of(project->folder.text),
                          "its CMakeLists.txt makes no game with perch_add_game");
    }
    PerchSpan text = perch_bytes_span(bytes);
    perch_span_copy(perch_span_of(take_line(&text).text), project->name.text,
                    sizeof project->name.text);
    project->program = perch_path_beside(path, take_line(&text).text);
    project->assets = take_line(&text);
    PerchPath title = take_line(&text);
    if (!project->ini_file.text[0]) {
        perch_span_copy(perch_span_of(title.text[0] ? title.text : project->name.text),
                        project->ini.title, sizeof project->ini.title);
    }
    perch_bytes_free(&bytes);
    return true;
}

// On Windows, CMake would pick Microsoft's compiler, which cannot build Perch's games.
static const char *generator(void) {
    if (!PERCH_PROGRAM_SUFFIX[0]) {
        return NULL;
    }
    return perch_program_find("ninja").text[0] ? "-GNinja" : "-GMinGW Makefiles";
}

bool project_configure(const Call *call, Project *project, const char *flavour,
                       const char *const *options, PerchError *error) {
    if (!project->has_code) {
        return true;
    }
    if (!perch_program_find("cmake").text[0]) {
        return PERCH_FAIL(error, PERCH_NOWHERE,
                          "a project with C needs CMake and a compiler; on Debian: apt-get install "
                          "cmake make gcc");
    }
    project->build_folder = perch_path_format("%s/build/%s", project->folder.text, flavour);
    const char *build = project->build_folder.text;
    PerchPath package = perch_path_format("-Dperch_DIR=%s/lib/cmake/perch", call->prefix.text);
    const char *arguments[MOST_ARGUMENTS] = {
        "cmake", "-S",         project->folder.text,        "-B",
        build,   package.text, "-DCMAKE_BUILD_TYPE=Release"};
    int count = 7;
    arguments[count] = generator();
    count += arguments[count] != NULL;
    for (; options && *options && count < MOST_ARGUMENTS - 1; options++) {
        arguments[count++] = *options;
    }
    PerchPath description = perch_path_format("%s/perch-game.txt", build);
    PerchPath cache = perch_path_format("%s/CMakeCache.txt", build);
    bool cached = perch_path_kind(cache.text) != PERCH_PATH_MISSING;
    perch_file_remove(description.text);
    // CMake refuses a cache that was made while the project or its compiler lay somewhere else.
    if (!cached || !run_cmake(project, arguments, true, error)) {
        perch_file_remove(cache.text);
        if (!run_cmake(project, arguments, false, error)) {
            return false;
        }
    }
    return read_description(project, description.text, error);
}

bool project_configure_for_desktop(const Call *call, Project *project, PerchError *error) {
    PerchPath paths = perch_path_format("-DCMAKE_PROJECT_INCLUDE=%s",
                                        kit_path(call, "cmake/PerchPaths.cmake").text);
    return project_configure(call, project, "desktop", (const char *[]){paths.text, NULL}, error);
}

bool project_build(const Call *call, const Project *project, PerchError *error) {
    if (!project->has_code) {
        return true;
    }
    PerchPath cores = perch_path_format("%d", perch_threads_available());
    const char *arguments[] = {"cmake",      "--build",  project->build_folder.text,
                               "--parallel", cores.text, NULL};
    perch_write_format(call->out, "Building %s...\n", project->name.text);
    perch_writer_flush(call->out);
    return run_cmake(project, arguments, false, error);
}
