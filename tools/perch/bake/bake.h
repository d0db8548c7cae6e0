// Baking: maps, pictures and fonts as a build with no libraries needs them. Its jobs are split
// over:
//   bake.c    the `bake` command, and what it shares with the exports
//   map.c     writing a map in the format of baked/format.h
//   images.c  the pictures that a map refers to
//   fonts.c   writing a font in the format of codecs/fonts.h
#pragma once

#include "codecs/fonts.h"
#include "parcel.h"
#include "tool.h"

#define BAKE_LARGEST_FILE ((size_t)256 << 20)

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
// Rewrites a picture as plain PNG. On failure it stays as it is.
bool bake_picture(ParcelFile *file, PerchError *error);

typedef struct FontPlan {
    // A size keeps every character if their em squares have no more pixels than this.
    size_t room;
    const char *title, *credits; // Texts that may be in no file; or NULL.
    PerchSpan code;              // A compiler turns short strings into numbers.
    bool sizes[PERCH_LARGEST_FONT_SIZE + 1];
    // The other characters below this become late glyphs, and each block of them is handed over.
    uint32_t late_below;
    void (*take_block)(void *user, const char *name, PerchSpan block);
    void *user;
    PerchRegion region;
    // It is the fallback font, which keeps only what is used and the pixel font lacks, or with
    // `keeps_all` all of that. With `take_block`, those are late, and in one block.
    bool is_fallback, keeps_all;
    PerchWarner warner; // Optional. It hears of characters that are left out.
} FontPlan;

// Rewrites a font as ready glyphs: at least Latin-1, and whatever reads as a character in the
// parcel's maps, texts and program.
bool bake_font(const Parcel *parcel, ParcelFile *file, const FontPlan *plan, PerchError *error);

// Whether a property's text is a path that the reader has resolved.
static inline bool bake_is_path(const PerchProperty *property) {
    return property->type == PERCH_PROPERTY_FILE && perch_path_is_absolute(property->text);
}
