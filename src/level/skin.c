// Laying the --assets folder over the pictures of the levels that ship with a game.
#include "base/nearest.h"
#include "codecs/codecs.h"
#include "level/levels.h"

PerchImage *perch_level_reskin(const void *user, const char *path, int width, int height) {
    const PerchLevels *levels = user;
    PerchPath name = perch_levels_name_in(levels, 1, path);
    if (!levels->folders[0] || !name.text[0]) {
        return NULL;
    }
    // One of the game's own assets has been replaced and fitted already, frame by frame.
    int asset = PERCH_FIND_IN(levels->game->assets, perch_span_of(name.text), NULL);
    if (asset >= 0 && levels->art && levels->art[asset].image) {
        return perch_image_fit(levels->art[asset].image, width, height, 1);
    }
    PerchPath own = perch_path_join(levels->folders[0], name.text);
    PerchError trouble;
    bool is_there = levels->disk->kind(own.text) == PERCH_PATH_FILE;
    PerchImage *image = is_there ? perch_image_load(levels->disk, own.text, &trouble) : NULL;
    if (is_there && !image) {
        perch_warner_say(levels->warner, perch_place_of(own.text), "it is left out: %s",
                         trouble.cause);
    }
    PerchImage *fitted = image ? perch_image_fit(image, width, height, 1) : NULL;
    perch_image_free(image);
    return fitted;
}
