// From a game's files to a run at tick 0: read a PerchSetup, and open a session with it.
#pragma once

#include "content/tunings.h"
#include "level/levels.h"
#include "replay/session.h"

// On failure there is nothing to free.
bool perch_replay_load(const PerchGame *game, const char *file, PerchReplay *replay,
                       PerchError *error);
// Later wins among the defaults, the replay's header and the overrides. `replay` may be NULL, and
// holds the setup's carry.
bool perch_setup_read(const PerchContent *content, const PerchReplay *replay,
                      const PerchOverrides *overrides, PerchSetup *setup, PerchError *error);

// The session has levels of its own, and nothing is written down yet. It takes over `replay`, which
// may be NULL, even on failure.
PerchSession *perch_session_open(const PerchContent *content, const PerchSetup *setup,
                                 PerchReplay *replay, PerchError *error);
// All three steps. `replay_file` may be a link, or NULL.
PerchSession *perch_session_load(const PerchContent *content, const char *replay_file,
                                 const PerchOverrides *overrides, PerchError *error);
// NULL is fine.
void perch_session_close(PerchSession *session);
// They are empty in a game without levels.
PerchLevels *perch_session_levels(PerchSession *session);
// False while a page is still fetching the level that the next tick enters.
bool perch_session_is_ready(const PerchSession *session);

// The game's levels, with none loaded yet.
PerchLevels perch_content_levels(const PerchContent *content);
// Finds a map as a person names it, or for NULL the game's first level.
bool perch_content_find_level(const PerchContent *content, const char *name, PerchPath *path,
                              PerchError *error);
// How a recording in the file `record` is to name the level that its run begins in.
PerchPath perch_content_map_line(const PerchContent *content, const PerchRun *run,
                                 const char *record);
