// What goes into an export, for the desktop and the web alike: the files that the game itself lists
// as used, with its maps baked, so that none of them leads to anything on the author's disk.
#pragma once

#include "base/arena.h"
#include "project.h"

// A file that has to be there when a map is opened, both by their names in the export. A map needs
// itself, but not the maps that its exits lead to.
typedef struct Need {
    const char *map, *file;
    const struct Need *next;
} Need;

// It starts as all zeros but for the first three.
typedef struct Contents {
    const Call *call;
    const Project *project; // Built for this machine, since it is the game that is asked.
    const char *target;     // "desktop" or "web".
    Parcel parcel;
    bool has_faults; // That is why it has failed, and they have been printed.

    PerchArena arena;
    PerchBytes entries; // Of Entry.
    int count;
    const Need *needs;
    PerchBytes notes; // Lines about what baking has left out.
} Contents;

// A line of the list that `GAME check --list` writes. What it lacks is "".
typedef struct Entry {
    const char *kind, *name, *path, *holder, *property, *typed, *why, *size, *role;
    const char *real; // The path with links followed.
} Entry;

static inline const Entry *contents_entry(const Contents *contents, int index) {
    return (const Entry *)(const void *)contents->entries.data + index;
}

// Has the game check itself, and fills the parcel.
bool contents_gather(Contents *contents, PerchError *error);
// Has the game check itself again, with nothing but the parcel as it now is.
bool contents_prove(Contents *contents, PerchError *error);
// Says what was left out, and what was taken from outside the assets.
void contents_describe(const Contents *contents);
// Prints the error of a failed export, and returns its exit code.
PerchExit contents_fail(const Contents *contents, const PerchError *error);
void contents_free(Contents *contents);

// The entry of a file, or NULL.
const Entry *contents_find(const Contents *contents, const char *path);
// Whether a name that was typed tells of folders beyond the one that it is looked for in.
bool contents_leads_away(const char *typed);

// Packs only its pixels, under the name that it has. A page reads nothing but PNG.
bool contents_add_picture(Contents *contents, const Entry *picture, PerchError *error);

// contents_texts.c: these are packed without comments, and name levels as the export does.
bool contents_is_script(const Entry *entry); // A tuning or a demo.
bool contents_add_script(Contents *contents, const Entry *script, PerchError *error);
bool contents_add_ini(Contents *contents, PerchError *error);

// contents_words.c
// Adds a .po file, without what this export never shows.
bool contents_add_words(Contents *contents, const Entry *words, PerchError *error);
// Adds the glyphs of the fallback font that the parcel needs, so call it last. With `take_block`
// they are late, as in a FontPlan.
bool contents_add_fallback(Contents *contents,
                           void (*take_block)(void *user, const char *name, PerchSpan block),
                           void *user, PerchError *error);
// Empty if there is no such font.
PerchPath contents_fallback_licence(const Call *call);

// contents_maps.c: adds a map, and the pictures that it needs.
bool contents_add_map(Contents *contents, const Entry *map, PerchError *error);
