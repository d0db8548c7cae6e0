// Baking: a map as a build without the Tiled readers needs it. Its jobs are split over:
//   bake.c    the `bake` command, and what it shares with the exports
//   map.c     writing a map in the format of baked/format.h
//   images.c  the pictures that a map refers to
#ifndef PERCH_TOOL_BAKE_BAKE_H
#define PERCH_TOOL_BAKE_BAKE_H

#include "parcel.h"
#include "tool.h"

#define BAKE_LARGEST_FILE ((size_t)256 << 20)
// Pixels or cells. More would take a noticeable time to read back.
#define BAKE_MOST_SQUEEZED (2048 * 1024)

// A map, and how it is to refer to other files.
typedef struct MapPlan {
    const char *source; // From the root, with its folder's links followed.
    PerchWarner warner;
    // The way from the baked map's folder to a file; empty if it is not to be named.
    PerchPath (*way_to)(void *user, const char *path);
    // Whether a picture's file comes along. If not, its pixels go into the map.
    bool (*take_image)(void *user, const char *path);
    // Other text for a property, which must outlive the baking; or NULL.
    const char *(*reword)(void *user, const PerchProperty *property);
    void *user;
    // Optional: whether a hidden layer's picture comes along.
    bool (*keeps_hidden)(void *user, const PerchLayer *layer);
    bool go_on; // Without a tileset that is missing.
} MapPlan;

bool bake_map(MapPlan plan, PerchBytes *out, PerchError *error);
bool bake_add_map(Parcel *parcel, const char *name, MapPlan plan, PerchError *error);
// Gives each picture a smaller form that loses nothing, where that saves a good deal.
void bake_squeeze_images(Parcel *parcel);

// Whether a property's text is a path that the reader has resolved.
static inline bool bake_is_path(const PerchProperty *property) {
    return property->type == PERCH_PROPERTY_FILE && perch_path_is_absolute(property->text);
}

#endif
