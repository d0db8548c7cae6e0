// All that a game keeps for its player, and when that is written. store.h has the files that the
// settings and the save lie in, and last_run.h the replay for bug reports.
#pragma once

#include "saves/save.h"
#include "saves/settings.h"

typedef struct PerchProfile {
    PerchStore store;
    PerchSettings settings, filed_settings;
    bool settings_unwritten;
    PerchSave save; // Closed while the run neither reads nor writes one.
    void *carry;    // That the next run begins with.
    int64_t next_write_ns, next_poll_ns;
    int64_t waited_ns; // For the disk. The game must not make up for it, so its clock takes this.
} PerchProfile;

// Without `reads_file`, they are the defaults.
void perch_profile_load_settings(PerchProfile *profile, const PerchGame *game, bool reads_file);
// In place of any other. `tuning_name` is used only if the game saves per tuning.
void perch_profile_open_save(PerchProfile *profile, const PerchGame *game, const char *tuning_name);
void perch_profile_close(PerchProfile *profile);

// Writes whatever has changed.
void perch_profile_write(PerchProfile *profile, const PerchGame *game);
// After each tick: takes what the game asks to save.
void perch_profile_follow(PerchProfile *profile, const PerchRun *run);
// Often: writes what is due. True if it has taken in what another copy of the game has written.
bool perch_profile_poll(PerchProfile *profile);
