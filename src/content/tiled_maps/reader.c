// Joins the map readers to the platform's disk, for a game's levels and for its own code.
#include "baked/format.h"
#include "level/levels.h"
#include "platform/files.h"

#include <string.h>

// An exported game's maps are baked, and its players can still give it Tiled's.
static PerchMap *read_map(const char *path, PerchTiledOptions options, PerchError *error) {
    char start[sizeof PERCH_BAKED_MAGIC] = {0};
    size_t size = sizeof start;
    bool is_baked = perch_path_kind(path) == PERCH_PATH_FILE &&
                    perch_file_read_start(path, start, &size, error) &&
                    memcmp(start, PERCH_BAKED_MAGIC, sizeof start) == 0;
    return (is_baked ? perch_baked_read_map : perch_tiled_read_map)(path, options, error);
}

const struct PerchMapReader perch_tiled_maps = {read_map};

PerchMap *perch_map_load(const char *path, PerchWarner warner, PerchError *error) {
    return read_map(path, (PerchTiledOptions){&perch_disk, warner, warner}, error);
}
