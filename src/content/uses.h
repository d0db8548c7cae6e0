// The one list of the files that a game uses. `check`, both exports and the warnings about a skin
// work from it, and the workbench reloads by the part of it that each level holds.
//
// A map's entry is followed up by loading it, which adds what it names. So the list grows until no
// map is left, or until whoever asks has found what it was looking for.
#pragma once

#include "content/assets.h"
#include "level/levels.h"

typedef struct PerchUsed {
    PerchUse use;
    const char *real; // With links followed.
    // Where an export puts it: "assets/images/a.png". A file from outside the assets goes below
    // PERCH_OUTSIDE, in a folder whose name tells nothing of the author's disk.
    const char *name;
    bool is_left_out;
    const char *why; // It is left out, or is in the list though nothing leads to it; or NULL.
} PerchUsed;

// It must stay where it was opened.
typedef struct PerchUses {
    const PerchContent *content;
    PerchAssets assets;
    PerchLevels levels;
    bool follows_exits;
    bool wants_every_map; // Of its own folder, after those that exits lead to.
    bool is_past_exits;   // It has come to those.
    PerchArena arena;
    PerchBytes list; // Of PerchUsed.
    int count;
    int maps_before; // The maps before this entry have been handed out.
} PerchUses;

// An empty list. Its levels speak to the content's warner.
void perch_uses_open(PerchUses *uses, const PerchContent *content);
void perch_uses_close(PerchUses *uses);

void perch_uses_add(PerchUses *uses, PerchUseKind kind, const char *path);
// Loads the descriptor's assets, and adds them with its tunings and `files`.
bool perch_uses_add_declared(PerchUses *uses, PerchError *error);
// Adds the maps that play can begin in without an exit: the first, the successors of renamed ones
// and the demos', with those demos. Code can name any map, so with code it adds them all.
void perch_uses_add_starts(PerchUses *uses);
void perch_uses_add_maps_in(PerchUses *uses, const char *folder);

// Keeps one use of a file out of exports. `why` must outlive the list.
void perch_uses_leave_out(PerchUses *uses, PerchUseKind kind, const char *path, const char *why);

// The next map that has not been loaded, or NULL.
const char *perch_uses_next_map(PerchUses *uses);
// Loads a map, and adds what it uses.
bool perch_uses_load(PerchUses *uses, const char *path, PerchError *error);

static inline const PerchUsed *perch_uses_at(const PerchUses *uses, int index) {
    return (const PerchUsed *)(const void *)uses->list.data + index;
}

// Whether a file is in the list, or for a link to a folder any that is named through it.
bool perch_uses_has(const PerchUses *uses, const char *path);
// The folder whose files are the author's own.
const char *perch_uses_own_folder(const PerchContent *content);
// Writes the list, and then the files of that folder that are not in it. docs/commands.md has the
// format.
void perch_uses_write(PerchUses *uses, PerchWriter *out);
