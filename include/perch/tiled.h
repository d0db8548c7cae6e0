// Loading Tiled's maps, as XML or JSON. A program that uses this header links with perch::tiled.
// docs/maps.md says what is supported, what is forgiven and where the limits lie.
#ifndef PERCH_TILED_H
#define PERCH_TILED_H

#include <perch/map.h>

// Loads a map with its tilesets, templates and images, or returns NULL. `warner` hears of what is
// wrong but can be shown anyway, such as a missing image. Free it with perch_map_free.
PerchMap *perch_map_load(const char *path, PerchWarner warner, PerchError *error);

// For a game's descriptor, `.maps = &perch_tiled_maps`: its levels are Tiled's files.
extern const struct PerchMapReader perch_tiled_maps;

#endif
