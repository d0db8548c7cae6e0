// Apart from load_map.c, so that only a program that reads worlds needs PCRE2.
#include "platform/files.h"
#include "tiled/tiled.h"

PerchWorldFile *perch_world_file_load(const char *path, PerchWarner warner, PerchError *error) {
    return perch_tiled_read_world(path, (PerchTiledOptions){&perch_disk, warner, warner}, error);
}
