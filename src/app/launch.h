// Getting from the command line and a replay file to a run at tick 0.
#ifndef PERCH_APP_LAUNCH_H
#define PERCH_APP_LAUNCH_H

#include "app/assets.h"
#include "run/session.h"

// It must stay where it was opened.
typedef struct PerchLaunch {
    PerchRun *run;
    bool has_replay;
    PerchBytes text; // The replay's.
    PerchReplay replay;
    PerchPlayback playback;
    PerchLevels levels;
    PerchPath level;          // The path of the one that the run begins in.
    PerchPath map_line;       // For a recording.
    PerchPath whole_map_line; // For one that could lie anywhere.
    PerchAssets assets;       // Only for maps that are made from them, or reskinned with them.
} PerchLaunch;

// Later wins among the defaults, the replay's header, --tuning and --set. `replay_file` may be
// NULL. On failure there is nothing to close.
bool perch_launch_open(const PerchApp *app, const char *replay_file, PerchLaunch *launch,
                       PerchError *error);
void perch_launch_close(PerchLaunch *launch);
// Checks the names in the replay's expectations against what the game observes.
bool perch_launch_check_expectations(PerchLaunch *launch, PerchError *error);
// Goes back to tick 0. It allocates only for a level that is new to it, and then it can fail.
void perch_launch_rewind(PerchLaunch *launch);
// A session of the run and its replay, with no outputs yet.
PerchSession perch_launch_session(const PerchApp *app, PerchLaunch *launch);

// The setup that the command line gives without a replay. It has no levels yet.
bool perch_launch_setup(const PerchApp *app, PerchSetup *setup, PerchError *error);
// An empty set of the game's levels.
PerchLevels perch_launch_levels(const PerchApp *app);
// Finds a map as the command line names it, or for NULL the game's first level.
bool perch_launch_find_level(const PerchApp *app, const PerchLevels *levels, const char *name,
                             PerchPath *path, PerchError *error);

#endif
