#include "project.h"

#include "content/home.h"
#include "platform/files.h"

#include <string.h>

PerchPath kit_path(const Call *call, const char *name) {
    PerchPath kit = perch_home_follow(perch_path_join(call->prefix.text, "share/perch-kit").text);
    return perch_path_join(kit.text, name);
}

PerchPath kit_assets(const Call *call, const char *game) {
    return perch_home_follow(perch_path_format("%s/share/perch/%s", call->prefix.text, game).text);
}

static PerchPath if_there(const Project *project, const char *name) {
    PerchPath path = perch_path_join(project->folder.text, name);
    return perch_path_kind(path.text) ? path : (PerchPath){{0}};
}

bool project_open(const Call *call, Project *project, PerchError *error) {
    const char *folder = call->file_count ? call->files[0] : ".";
    *project = (Project){perch_path_real(folder)};
    if (perch_path_kind(folder) != PERCH_PATH_FOLDER) {
        return PERCH_FAIL(error, perch_place_of(folder), "there is no such folder");
    }
    project->has_code = if_there(project, "CMakeLists.txt").text[0];
    project->ini_file = if_there(project, "game.ini");
    if (project->ini_file.text[0] &&
        !perch_game_ini_read(project->ini_file.text, call->warner, &project->ini, error)) {
        return false;
    }
    if (project->has_code) {
        return true;
    }
    project->name = project->ini.save_name;
    project->program = perch_path_join(call->prefix.text, "bin/burrow" PERCH_PROGRAM_SUFFIX);
    project->assets = if_there(project, "assets");
    return project->ini_file.text[0] ||
           PERCH_FAIL(error, perch_place_of(project->folder.text),
                      "this is no project: it has no CMakeLists.txt and no game.ini; \"perch new "
                      "DIR\" makes one");
}

// Whether a path, which need not be there yet, lies in a folder.
static bool lies_in(const char *path, const char *folder) {
    PerchPath there = perch_path_clean(path);
    while (!perch_path_kind(there.text) &&
           strcmp(perch_path_folder(there.text).text, there.text) != 0) {
        there = perch_path_folder(there.text);
    }
    PerchPath inner = perch_path_join(perch_path_real(there.text).text, "");
    return perch_path_below(perch_path_real(folder).text, inner.text);
}

bool project_export_path(const Call *call, const Project *project, const char *system,
                         const char *extension, PerchPath *path, PerchError *error) {
    const char *out = call->out_path;
    PerchPath name = perch_path_format("%s-%s%s", project->name.text, system, extension);
    if (!out) {
        *path = perch_path_beside(
            perch_path_join(call->file_count ? call->files[0] : ".", "export/").text, name.text);
    } else if (extension[0] &&
               (perch_path_kind(out) == PERCH_PATH_FOLDER || !*perch_path_name(out))) {
        *path = perch_path_clean(perch_path_join(out, name.text).text);
    } else {
        *path = perch_path_of(out);
    }
    if (strcmp(path->text, "-") == 0) {
        return PERCH_FAIL(error, perch_place_of("--out"), "needs a path, not standard output");
    }
    return !lies_in(path->text, project->assets.text) ||
           PERCH_FAIL(error, perch_place_of(path->text),
                      "this is among the game's assets, so each export would hold the one before");
}
