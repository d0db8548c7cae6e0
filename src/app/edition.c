#include "app/edition.h"

#include "app/launch.h"
#include "app/report.h"
#include "platform/files.h"

#include <string.h>

// A level is named by its path among the assets, so that saves and replays find it on any machine.
static bool find_first_level(PerchEdition *edition, const PerchApp *app, PerchError *error) {
    const PerchGameIni *ini = &edition->ini;
    PerchLevels levels = perch_launch_levels(app);
    PerchPlace place = {edition->file.text, ini->first_level_line};
    PerchPath name = perch_path_clean(ini->first_level);
    PerchPath beside = perch_path_format("%s/assets/", perch_path_folder(place.file).text);
    PerchSpan rest = perch_span_of(name.text);
    PerchPath path;
    perch_span_skip(&rest, "assets/");
    if (!perch_levels_find(&levels, rest.start, beside.text, place, &path, error)) {
        return false;
    }
    edition->first_level = perch_levels_name_in(&levels, 0, path.text);
    if (!edition->first_level.text[0]) {
        edition->first_level = perch_levels_name_in(&levels, 1, path.text);
    }
    edition->game.first_level = edition->first_level.text;
    return edition->first_level.text[0] ||
           PERCH_FAIL(error, place, "the map \"%s\" must lie in the project's folder assets",
                      path.text);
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

static void take_saves(PerchEdition *edition) {
    PerchGameIni *ini = &edition->ini;
    edition->game.save_folder = ini->save_folder.text[0] ? ini->save_folder.text : NULL;
    for (int i = 0; i < ini->renamed_count; i++) {
        edition->renamed[i] =
            (PerchRename){among_assets(ini->renamed[i].from), among_assets(ini->renamed[i].to)};
    }
    edition->game.renamed.items = edition->renamed;
    edition->game.renamed.count = ini->renamed_count;
}

static bool find_file(PerchEdition *edition, const PerchApp *app, PerchError *error) {
    const char *project = app->options.project;
    PerchPlace option = perch_place_of("--project");
    if (!app->game->maps) {
        return PERCH_FAIL(error, option, "%s has no maps; use burrow", app->game->name);
    }
    if (app->options.assets) {
        return PERCH_FAIL(error, perch_place_of("--assets"),
                          "does not go with a game.ini; put the files in its folder assets");
    }
    edition->file = perch_path_clean(perch_path_kind(project) == PERCH_PATH_FILE
                                         ? project
                                         : perch_path_format("%s/game.ini", project).text);
    return perch_path_kind(edition->file.text) != PERCH_PATH_MISSING ||
           PERCH_FAIL(error, perch_place_of(edition->file.text),
                      "there is no such file; \"perch new DIR --from levels\" makes a project");
}

bool perch_edition_apply(PerchEdition *edition, const PerchHome *home, PerchApp *app,
                         PerchError *error) {
    PerchOptions *options = &app->options;
    if (!options->project && app->game->maps &&
        perch_path_kind(perch_path_format("%s/game.ini", home->folder.text).text)) {
        options->project = home->folder.text;
    }
    if (!options->project) {
        // A designer who forgets the option would be told that another game's levels are fine.
        if (app->game->maps && !options->assets && !options->file_count && !options->version &&
            perch_path_kind("game.ini") && !perch_path_kind("CMakeLists.txt")) {
            perch_warner_say(app->warner, perch_place_of("game.ini"),
                             "this is %s with its own levels; add \"--project .\" for these",
                             app->game->name);
        }
        return true;
    }
    *edition = (PerchEdition){*app->game};
    if (!find_file(edition, app, error) ||
        !perch_game_ini_read(edition->file.text, app->warner, &edition->ini, error)) {
        return false;
    }
    edition->game.name = edition->ini.save_name.text;
    edition->game.title = edition->ini.title;
    edition->assets = perch_path_beside(edition->file.text, "assets");
    options->assets = perch_path_kind(edition->assets.text) ? edition->assets.text : NULL;
    app->game = &edition->game;
    app->warner = perch_report_warner(edition->game.name);
    take_saves(edition);
    perch_edition_add_scenes(edition);
    return !edition->ini.first_level[0] || find_first_level(edition, app, error);
}
