// map/ is the model of a map, whichever file it came from, and drawing it.
//
// Maps from the inside, for whatever fills one in.
#pragma once

#include "base/box_tree.h"
#include "map/cells.h"

#include <perch/map.h>

typedef struct PerchLayerIndex {
    PerchCells cells;
    bool file_order;           // Its objects are drawn as they come, and not sorted by y.
    const PerchObject **drawn; // The visible objects, from the back to the front.
    PerchBoxTree drawn_boxes;  // Theirs, before the layer's offset.
} PerchLayerIndex;

// A file that a map was made from, or that it has had to do without.
typedef struct PerchMapSource {
    const char *real_path;
    const struct PerchMapSource *next;
} PerchMapSource;

typedef struct PerchMapIndex {
    PerchArena arena; // Holds the map itself and all that it points to.
    const PerchImage *placeholder;
    PerchBounds reach;      // How far any tile can stick out from its cell's bottom left corner.
    int diagonal_shifts[2]; // In pixels, for the even and the odd diagonals of an isometric map.
    const PerchObject **by_id;
    int object_count;
    const PerchMapSource *sources;
    uint32_t checksum; // Its source's, if baking has changed what goes into that; else 0.
} PerchMapIndex;

// An empty map, or NULL. `budget` limits what its arena hands out.
PerchMap *perch_map_new(size_t budget);
// Makes the map the owner of an image. On failure the image is freed.
void perch_map_adopt_image(PerchMap *map, PerchImage *image);
// Works out the bounds and indexes of a map whose contents are complete. False beyond its budget.
bool perch_map_finish(PerchMap *map);

// The index of the tileset whose range holds a gid, or -1.
int perch_map_tileset_of(const PerchMap *map, uint32_t gid);
const char *perch_orientation_name(PerchOrientation orientation);
