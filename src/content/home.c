#include "content/home.h"

#include "platform/files.h"
#include "platform/system.h"

PerchPath perch_home_follow(const char *path) {
    PerchPath target = {{0}};
    size_t size = sizeof target.text - 1;
    PerchError unused;
    return perch_path_kind(path) == PERCH_PATH_FILE &&
                   perch_file_read_start(path, target.text, &size, &unused)
               ? target
               : perch_path_of(path);
}

PerchPath perch_home_data_folder(const PerchGame *game) {
    return perch_path_join(perch_path_join(perch_system_data_folder().text, "perch").text,
                           game->save_folder ? game->save_folder : game->name);
}

static PerchPath shared_by(const PerchHome *home, PerchSpan name) {
    return perch_home_follow(
        perch_path_format("%s/../share/perch/%.*s", home->folder.text, PERCH_SHOW(name)).text);
}

PerchHome perch_home_find(const PerchGame *game, const char *invoked_as) {
    PerchHome home = {perch_system_program_folder(invoked_as)};
    PerchPath beside = perch_path_join(home.folder.text, "assets");
    home.is_export =
        PERCH_IN_PAGE || perch_path_kind(perch_path_join(home.folder.text, PERCH_EXPORT_MARK).text);
    const PerchPath tried[] = {
        perch_path_join(home.folder.text, PERCH_BASE_ASSETS),
        home.is_export ? beside : shared_by(&home, perch_span_of(game->name)),
        beside,
        // perch_add_game knows only the program's name, and the descriptor may have another.
        shared_by(&home, perch_path_stem(invoked_as)),
    };
    size_t found = 0;
    while (found < sizeof tried / sizeof tried[0] &&
           perch_path_kind(tried[found].text) != PERCH_PATH_FOLDER) {
        found++;
    }
    home.assets = tried[found < sizeof tried / sizeof tried[0] ? found : 1];
    return home;
}
