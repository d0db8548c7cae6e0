// Having CMake configure and build a project.
#include "project.h"

#include "base/number.h"
#include "parcel.h"
#include "platform/files.h"
#include "platform/programs.h"
#include "platform/threads.h"

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ARGUMENTS = 64 };

static bool run_cmake(const Project *project, const char *const *arguments, bool quiet,
                      PerchWriter *progress, PerchError *error) {
    PerchPath log = perch_path_join(project->build_folder.text, "cmake.log");
    PerchBytes printed;
    int code = run_build(arguments, log.text, progress, &printed, error);
    if (code > 0 && !quiet) {
        PerchFile errors = perch_file_standard_error();
        for (PerchSpan rest = perch_bytes_span(printed); rest.length;) {
            PerchSpan line = perch_span_take_until(&rest, "\n");
            line.length += perch_span_skip(&rest, "\n");
            // An error in the game must not be lost among the lines that count the engine's files.
            perch_file_write(&errors, line.start, line.start[0] == '[' ? 0 : line.length);
        }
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

// Of the parts of Perch that a build depends on. A part that is not installed adds nothing.
static uint32_t kit_checksum(const Call *call) {
    static const char *const FOLDERS[] = {"cmake", "include", "src"};
    Parcel kit = {0};
    PerchError unused;
    parcel_add_file(&kit, "CMakeLists.txt", kit_path(call, "CMakeLists.txt").text, &unused);
    for (size_t i = 0; i < sizeof FOLDERS / sizeof FOLDERS[0]; i++) {
        parcel_add_folder(&kit, FOLDERS[i], kit_path(call, FOLDERS[i]).text, &unused);
    }
    uint32_t checksum = 0;
    for (size_t i = 0; i < kit.count; i++) {
        const ParcelFile *file = &kit.files[i];
        checksum = perch_hash_text(checksum, file->name) ^
                   libdeflate_crc32(0, file->data.data, file->data.size);
    }
    parcel_free(&kit);
    return checksum;
}

// Only CMake's cache and objects go, since the user may have exported into the folder.
static void remove_cmake_files(void *folder, const char *name) {
    PerchPath path = perch_path_join(folder, name);
    bool is_link = strcmp(perch_path_real(path.text).text, path.text) != 0;
    if (strcmp(name, "CMakeFiles") == 0 || strcmp(name, "CMakeCache.txt") == 0) {
        parcel_remove_folder(path.text);
    } else if (perch_path_kind(path.text) == PERCH_PATH_FOLDER && !is_link) {
        perch_folder_each(path.text, remove_cmake_files, path.text, &(PerchError){0});
    }
}

// Installed files keep their dates, so after an upgrade make would take old objects for current,
// and CMake would go on with the flags that it has cached.
static bool forget_other_kit(const Call *call, const char *build, PerchError *error) {
    PerchPath stamp = perch_path_join(build, "perch-kit.txt");
    char kit[16];
    snprintf(kit, sizeof kit, "%08x\n", kit_checksum(call));
    char noted[16] = {0};
    size_t size = sizeof noted - 1;
    if (perch_file_read_start(stamp.text, noted, &size, &(PerchError){0}) &&
        strcmp(noted, kit) == 0) {
        return true;
    }
    PerchPath real = perch_path_real(build);
    perch_folder_each(real.text, remove_cmake_files, real.text, &(PerchError){0});
    return perch_folder_make(build, error) &&
           perch_file_replace(stamp.text, kit, strlen(kit), error);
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
    if (!forget_other_kit(call, build, error)) {
        return false;
    }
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
    PerchPath description = perch_path_join(build, "perch-game.txt");
    PerchPath cache = perch_path_join(build, "CMakeCache.txt");
    bool cached = perch_path_kind(cache.text) != PERCH_PATH_MISSING;
    perch_file_remove(description.text);
    // CMake refuses a cache that was made while the project or its compiler lay somewhere else.
    if (!cached || !run_cmake(project, arguments, true, NULL, error)) {
        perch_file_remove(cache.text);
        if (!run_cmake(project, arguments, false, NULL, error)) {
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
    PerchNumberText cores = perch_number_whole_text(perch_threads_available());
    const char *arguments[] = {"cmake",      "--build",  project->build_folder.text,
                               "--parallel", cores.text, NULL};
    perch_write_format(call->out, "Building %s in build/%s...\n", project->name.text,
                       perch_path_name(project->build_folder.text));
    perch_writer_flush(call->out);
    return run_cmake(project, arguments, false, call->out, error);
}
