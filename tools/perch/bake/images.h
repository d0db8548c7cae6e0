// The pictures that a map refers to, as it is baked.
#pragma once

#include "bake/bake.h"
#include "base/arena.h"

typedef struct Links {
    MapPlan plan;
    PerchArena arena;
    const struct ImageFile *images;
} Links;

// Loads the plan's map, noting which file each image comes from. Free the links either way.
PerchMap *links_load_map(Links *links, MapPlan plan, PerchError *error);
void links_free(Links *links);

// The file that holds exactly this image, if the plan takes it along; else NULL.
const char *links_image_file(const Links *links, const PerchImage *image);
