// The files that a map refers to, as it is baked.
#ifndef PERCH_TOOL_BAKE_LINKS_H
#define PERCH_TOOL_BAKE_LINKS_H

#include "bake.h"

typedef struct Links {
    MapPlan plan;
    PerchPath map; // From the root.
    PerchArena arena;
    const struct ImageFile *images;
} Links;

// Loads the plan's map, noting which file each image comes from. Free the links either way.
PerchMap *links_load_map(Links *links, MapPlan plan, PerchError *error);
void links_free(Links *links);

// The way from the map's folder to a file.
PerchPath links_way_to(const Links *links, const char *path);
// The file that holds exactly this image, which the plan then hears of; else NULL.
const char *links_image_file(const Links *links, const PerchImage *image);
// Whether a property's text is a path that the reader has resolved.
bool links_is_path(const PerchProperty *property);
// Tells the plan of the files that a property names.
void links_follow(const Links *links, const PerchProperty *property);

#endif
