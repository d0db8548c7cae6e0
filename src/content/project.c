#include "content/project.h"

#include "content/sessions.h"
#include "output/messages.h"
#include "platform/files.h"
#include "tuning/tuning.h"

#include <string.h>

// A level is named by its path among the assets, so that saves and replays find it on any machine.
static bool find_level(const PerchProject *project, const PerchContent *content, const char *typed,
                       int line, PerchPath *found, PerchError *error) {
    PerchLevels levels = perch_content_levels(content);
    PerchPlace place = {project->file.text, line};
    PerchPath name = perch_path_clean(typed);
    PerchPath beside = perch_path_join(perch_path_folder(place.file).text, "assets/");
    PerchSpan rest = perch_span_of(name.text);
    PerchPath path;
    perch_span_skip(&rest, "assets/");
    if (!perch_levels_find(&levels, rest.start, beside.text, place, &path, error)) {
        return false;
    }
    *found = perch_levels_name_in(&levels, 0, path.text);
    if (!found->text[0]) {
        *found = perch_levels_name_in(&levels, 1, path.text);
    }
    return found->text[0] ||
           PERCH_FAIL(error, place, "the map \"%s\" must lie in the project's folder assets",
                      path.text);
}

// A project with levels of its own does not get the game's level select.
static bool find_levels(PerchProject *project, const PerchContent *content, PerchError *error) {
    const PerchGameIni *ini = &project->ini;
    PerchGame *game = &project->game;
    if (ini->first_level[0]) {
        game->first_level = project->first_level.text;
        game->level_select = NULL;
    }
    game->level_select = ini->level_select[0] ? project->level_select.text : game->level_select;
    return (!ini->first_level[0] ||
            find_level(project, content, ini->first_level, ini->first_level_line,
                       &project->first_level, error)) &&
           (!ini->level_select[0] ||
            find_level(project, content, ini->level_select, ini->level_select_line,
                       &project->level_select, error));
}

// They become the defaults of the tunable values.
static bool take_sizes(PerchProject *project, PerchError *error) {
    PerchFields *tunables = &project->game.tunables;
    for (int i = 0; i < tunables->count; i++) {
        project->tunables[i] = tunables->items[i];
    }
    tunables->items = project->tunables;
    for (const PerchIniSize *size = project->ini.sizes; size < project->ini.sizes + PERCH_INI_SIZES;
         size++) {
        PerchChanges read = {0};
        int index = size->line ? perch_tuning_set(&project->game, perch_span_of(size->name),
                                                  perch_span_of(size->value),
                                                  (PerchPlace){project->file.text, size->line},
                                                  &read, error)
                               : -1;
        if (index >= 0) {
            project->tunables[index].value = read.values.of[index];
        } else if (size->line) {
            return false;
        }
    }
    return true;
}

// A path from the project's folder, as first_level may be, counts from its assets.
static const char *among_assets(char *path) {
    PerchSpan rest = perch_span_of(path);
    for (char *slash = path; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    perch_span_skip(&rest, "assets/");
    return rest.start;
}

static void take_saves(PerchProject *project) {
    PerchGameIni *ini = &project->ini;
    project->game.save_folder = ini->save_folder.text[0] ? ini->save_folder.text : NULL;
    for (int i = 0; i < ini->renamed_count; i++) {
        project->renamed[i] =
            (PerchRename){among_assets(ini->renamed[i].from), among_assets(ini->renamed[i].to)};
    }
    project->game.renamed.items = project->renamed;
    project->game.renamed.count = ini->renamed_count;
}

bool perch_project_open(PerchProject *project, const char *path, PerchContent *content,
                        PerchError *error) {
    *project = (PerchProject){*content->game};
    project->file = perch_path_clean(
        perch_path_kind(path) == PERCH_PATH_FILE ? path : perch_path_join(path, "game.ini").text);
    if (perch_path_kind(project->file.text) == PERCH_PATH_MISSING) {
        return PERCH_FAIL(error, perch_place_of(project->file.text),
                          "there is no such file; \"perch new DIR --from levels\" makes a project");
    }
    if (!perch_game_ini_read(project->file.text, content->warner, &project->ini, error)) {
        return false;
    }
    content->is_project = true;
    project->game.name = project->ini.save_name.text;
    project->game.title = project->ini.title;
    project->game.credits = project->ini.credits;
    project->game.address = project->ini.address;
    project->assets = perch_path_beside(project->file.text, "assets");
    content->skin = perch_path_kind(project->assets.text) ? project->assets.text : NULL;
    content->game = &project->game;
    content->warner = perch_report_warner(project->game.name);
    take_saves(project);
    perch_project_add_scenes(project);
    content->words = &project->ini.words;
    return take_sizes(project, error) &&
           perch_words_check(content->words, project->game.world, project->file.text, error) &&
           find_levels(project, content, error);
}
