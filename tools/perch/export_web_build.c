#include "export_web.h"

#include "platform/files.h"
#include "platform/programs.h"

static bool has_program(const char *name) {
    return perch_program_find(name).text[0];
}

static bool has_runtime(const char *log) {
    const char *arguments[] = {"clang", "--target=wasm32-wasi", "-print-libgcc-file-name", NULL};
    PerchBytes printed = {0};
    PerchError unused;
    bool answered = has_program("clang") && run_program(arguments, log, &printed, &unused) == 0;
    PerchSpan text = perch_bytes_span(printed);
    bool found = answered && perch_path_kind(take_line(&text).text);
    perch_bytes_free(&printed);
    return found;
}

static bool check_toolchain(const Project *project, PerchError *error) {
    PerchPath log = perch_path_format("%s/build/export.log", project->folder.text);
    const struct {
        const char *package;
        bool is_there;
    } PARTS[] = {
        {"cmake", has_program("cmake")},
        {"make", has_program("make") || has_program("ninja")},
        {"clang", has_program("clang")},
        {"lld", has_program("wasm-ld")},
        {"wasi-libc", perch_path_kind("/usr/include/wasm32-wasi")},
        {"libclang-rt-dev-wasm32", has_runtime(log.text)},
        {"libstb-dev", perch_path_kind("/usr/include/stb/stb_image.h") ||
                           perch_path_kind("/usr/include/stb_image.h")},
    };
    PerchPath missing = {{0}};
    for (size_t i = 0; i < sizeof PARTS / sizeof PARTS[0]; i++) {
        if (!PARTS[i].is_there) {
            missing = perch_path_format("%s %s", missing.text, PARTS[i].package);
        }
    }
    return !missing.text[0] ||
           PERCH_FAIL(
               error, PERCH_NOWHERE,
               "%s needs the toolchain for WebAssembly; on Debian or Ubuntu, install what is "
               "missing with: sudo apt-get install%s",
               project->has_code ? "a project with C"
                                 : "this Perch was installed without its web player, so it",
               missing.text);
}

static bool compile(const Call *call, Project *project, PerchError *error) {
    PerchPath folder = kit_path(call, "cmake/web");
    PerchPath toolchain =
        perch_path_format("-DCMAKE_TOOLCHAIN_FILE=%s/toolchain.cmake", folder.text);
    PerchPath package = perch_path_format("-Dperch_DIR=%s", folder.text);
    const char *options[] = {toolchain.text, package.text, NULL};
    if (!project_configure(call, project, "web", options, error)) {
        return false;
    }
    project->program = perch_path_format("%s.wasm", project->program.text);
    return project_build(call, project, error);
}

// As a project of its own, inside the build folder of the one that it is for.
static bool compile_player(const Call *call, Project *project, PerchError *error) {
    Project player = {perch_path_format("%s/build/player", project->folder.text), .has_code = true};
    PerchBytes list = {0};
    bool done = perch_file_read(kit_path(call, "cmake/web/player/CMakeLists.txt").text,
                                BAKE_LARGEST_FILE, &list, error) &&
                perch_folder_make(player.folder.text, error) &&
                perch_file_replace(perch_path_join(player.folder.text, "CMakeLists.txt").text,
                                   list.data, list.size, error) &&
                compile(call, &player, error);
    perch_bytes_free(&list);
    project->program = player.program;
    return done;
}

bool web_build(const Call *call, Project *project, PerchError *error) {
    PerchPath installed = kit_path(call, "player/burrow.wasm");
    if (!project->has_code && perch_path_kind(installed.text)) {
        project->program = installed;
        return true;
    }
    return check_toolchain(project, error) &&
           (project->has_code ? compile : compile_player)(call, project, error);
}
