// What a game's descriptor names to have its levels read from Tiled's files.
#include "run/levels.h"

const struct PerchMapReader perch_tiled_maps = {perch_tiled_read_map};
