// Stands in for tiled_maps in a build without the Tiled readers, whose maps are baked.
#include "baked/format.h"
#include "level/levels.h"
#include "platform/files.h"

const struct PerchMapReader perch_tiled_maps = {perch_baked_read_map};

PerchMap *perch_map_load(const char *path, PerchWarner warner, PerchError *error) {
    return perch_baked_read_map(path, (PerchTiledOptions){&perch_disk, warner, warner}, error);
}
