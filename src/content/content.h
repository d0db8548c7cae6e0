// Which files make a game: its assets, a skin or a levels project over them, tunings and demos.
// sessions.h opens a run from them, and uses.h lists them.
#pragma once

#include "base/error.h"
#include "base/path.h"

#include <perch/game.h>

typedef struct PerchContent {
    const PerchGame *game;
    const char *assets; // The game's own folder.
    const char *skin;   // A folder that is laid over it, or NULL.
    bool is_project;    // A game.ini describes the game, and the skin is that project's.
    const struct PerchWords *words; // Those of that file, or NULL.
    const char *export_folder;      // Where the game lies, if an export made it; else NULL.
    PerchWarner warner;             // For whoever makes the game.
    struct PerchMonitor *monitor;   // For its sessions, which must then share a thread; or NULL.
    struct PerchLanguage *language; // See languages.h. It may be NULL.
} PerchContent;

static inline PerchContent perch_content_quiet(const PerchContent *content) {
    PerchContent quiet = *content;
    quiet.warner = (PerchWarner){0};
    return quiet;
}
