// Joins the map reader to the platform's disk.
#include "platform/files.h"
#include "tiled/tiled.h"

PerchMap *perch_map_load(const char *path, PerchWarner warner, PerchError *error) {
    return perch_tiled_read_map(path, (PerchTiledOptions){&perch_disk, warner, warner}, error);
}
