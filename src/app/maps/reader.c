// What a game's descriptor names to have its levels read from Tiled's files.
#include "baked/format.h"
#include "platform/files.h"
#include "run/levels.h"

#include <string.h>

// Its players can still give it maps of their own.
static PerchMap *read_exported(const char *path, PerchTiledOptions options, PerchError *error) {
    char start[sizeof PERCH_BAKED_MAGIC] = {0};
    size_t size = sizeof start;
    bool is_baked = perch_path_kind(path) == PERCH_PATH_FILE &&
                    perch_file_read_start(path, start, &size, error) &&
                    memcmp(start, PERCH_BAKED_MAGIC, sizeof start) == 0;
    return (is_baked ? perch_baked_read_map : perch_tiled_read_map)(path, options, error);
}

const struct PerchMapReader perch_tiled_maps = {perch_tiled_read_map, read_exported};
