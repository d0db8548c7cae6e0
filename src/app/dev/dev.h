// A player with the workbench around it. Its jobs are split over these files:
//   frame.c           opening it, and each frame
//   signals.c         where each key and click goes
//   news.c            what it has to say
//   time.c            ticks, seeks and branches, with the recordings kept true to them
//   tuning.c          the tuning file
//   reload.c          noticing saved files, and taking in images and sounds
//   reload_levels.c   taking in maps
//   code.c            building and loading the game's code, under `perch dev`
//   change_game.c     going over to that code
//   relaunch.c        putting a new run in the place of the present one
#ifndef PERCH_APP_DEV_DEV_H
#define PERCH_APP_DEV_DEV_H

#include "app/player.h"
#include "platform/programs.h"
#include "workbench/bench.h"
#include "workbench/watch.h"

// What `perch dev` has left beside the program, and how far the latest edit has come.
typedef struct PerchCode {
    PerchPath cmake, source, build; // All empty without `perch dev`.
    PerchProcess *builder;
    uint64_t sources;      // Their stamps' sum, when it began.
    bool edited;           // Since the last build began.
    bool built;            // And not yet taken in.
    uint64_t stamp;        // Of the build that is running.
    PerchLibrary *library; // NULL for the first build, which stays loaded.
    PerchPath copy;        // That it was loaded from.
} PerchCode;

enum { PERCH_MOST_BROKEN_ASSETS = 4 }; // That are shown at once.

typedef struct PerchBrokenAsset {
    int asset;
    PerchError error;
} PerchBrokenAsset;

typedef struct PerchDev {
    PerchPlayer *player;
    PerchBench bench;
    int preset; // That the dials are for.
    bool paused_for_focus;
    int64_t frame_began_ns, news_until_ns;
    double rewound_ns, rewound_ticks; // In this press of the key.

    PerchWatch watch;
    PerchPath new_image; // A map's image that has changed, until the level has taken it in.
    int64_t next_round_ns, next_retry_ns;
    PerchBrokenAsset broken[PERCH_MOST_BROKEN_ASSETS];
    int broken_count;
    PerchCode code;
} PerchDev;

// signals.c: the handler of the window's signals.
void perch_dev_handle(void *dev, PerchSignal signal);

// news.c
// Shows a line of news for a few seconds.
void perch_dev_tell(PerchDev *dev, const char *format, ...) PERCH_PRINTF(2, 3);
// A message as it is shown: without the folder of its file.
PerchBenchText perch_dev_text_of(const PerchError *error);
void perch_dev_report(const PerchDev *dev, const PerchError *error);
// Shows an error until it is called with NULL, and prints it if it is new.
void perch_dev_trouble(PerchDev *dev, PerchTrouble kind, const PerchError *error);

// time.c
// Forgets the run that was. Call it when the player has another, or the same at tick 0.
void perch_dev_forget(PerchDev *dev);
// For perch_player_advance. In the past it follows a replay, and otherwise branches.
void perch_dev_tick(PerchPlayer *player);
// Does what the bench wishes.
void perch_dev_grant(PerchDev *dev);
void perch_dev_seek(PerchDev *dev, int tick);
// Runs a replay to just before its end, so that all of it can be scrubbed, and goes to `tick`.
void perch_dev_scout(PerchDev *dev, int tick);
// With the run at tick 0 again: gives it the history's inputs, records them anew, and goes to
// `tick`.
void perch_dev_rerun(PerchDev *dev, int tick);

// tuning.c
// The files that the tuning comes from, the one to save to last. Returns how many there are.
int perch_dev_tuning_files(const PerchDev *dev, PerchPath files[3]);
// What a fresh start would read.
bool perch_dev_read_tuning(const PerchDev *dev, PerchValues *values, PerchError *error);
void perch_dev_reload_tuning(PerchDev *dev);
void perch_dev_save_tuning(PerchDev *dev);

// reload.c: takes in whatever has been saved. Call it each frame.
void perch_dev_reload(PerchDev *dev);

// Loads the levels again if one of their files has changed, or `anyway`.
void perch_dev_follow_levels(PerchDev *dev, bool anyway);

// On failure these two leave the present run as it is.
// Starts again on the same seed: as this run began, or else at the present level's own start.
bool perch_dev_restart(PerchDev *dev, bool this_level, PerchError *error);
bool perch_dev_change_game(PerchDev *dev, const PerchGame *game, PerchError *error);

// code.c
void perch_code_open(PerchCode *code);
// Call it once in each round of the watch.
void perch_dev_follow_code(PerchDev *dev, bool retrying);
// Call it after all that points into the code has gone.
void perch_code_close(PerchCode *code);
// The `main` of the program that `perch dev` builds. It loads the game's code and runs it.
int perch_dev_host(int argument_count, char **arguments);

#endif
