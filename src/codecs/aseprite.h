// The JSON that Aseprite exports with a sprite sheet, as a hash or as an array.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/path.h"
#include "gfx/image.h"

#include <perch/sprites.h>

typedef struct PerchSheet {
    PerchArena arena;
    const PerchClip *clips; // One for each tag. With no tags there is one, "all".
    int clip_count;
} PerchSheet;

// Returns the frames that lie in `packed`, untrimmed and in even rows; or NULL. `file` is for the
// error. Free the sheet's arena either way.
PerchImage *perch_aseprite_read(PerchSpan json, const char *file, const PerchImage *packed,
                                PerchSheet *sheet, PerchError *error);
// The name of the picture that it was exported with, without its folder; or "".
PerchPath perch_aseprite_picture(PerchSpan json);
