// The workbench, which --dev opens around a game's window.
//   hooks.c     its part in the shell's frame loop: start reading here
//   events.c    where each key and click goes
//   time.c      ticks, seeks and branches, with the recordings kept true to them
//   tuning.c    the tuning file
//   news.c      what it has to say
//   faults.c    crashes, and what else the selfcheck finds
//   ui/         what the user sees and works
//   history/    the run so far, and what a change of tuning would have made of it
//   reload/     taking in saved files and rebuilt code
//   survey/     looking for what is wrong with the level, in the background
#pragma once

#include "platform/programs.h"
#include "selfcheck/selfcheck.h"
#include "shell/shell.h"
#include "workbench/reload/watch.h"
#include "workbench/survey/job.h"
#include "workbench/ui/ui.h"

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
    PerchSelfcheck *check; // Of that library.
} PerchCode;

enum { PERCH_MOST_BROKEN_ASSETS = 4 }; // That are shown at once.

typedef struct PerchBrokenAsset {
    int asset;
    PerchError error;
} PerchBrokenAsset;

// Which survey there is, and what it holds for. The findings are the user interface's.
typedef struct PerchSurveyor {
    PerchSubject subject;
    bool has_subject;
    bool is_due;         // It begins once the job before has ended.
    PerchSurveyJob *job; // Or NULL. It is of the subject unless it has been stopped.
    int64_t stopped_ns;  // When that was.
    int64_t next_look_ns;
    const PerchLevel *compared; // With the subject; NULL once the run's levels may be others.
    bool is_same_map;
} PerchSurveyor;

typedef struct PerchHeldCrash {
    bool is_shown;
    bool held_play;  // Which goes on once the crash is gone.
    int tick_before; // That the run was at before it was put at the crash.
} PerchHeldCrash;

struct PerchDevTools {
    PerchShell *shell;
    PerchDevUi ui;
    int preset; // That the tweaks are for.
    bool paused_for_focus;
    bool took_key; // The latest was the workbench's, so it types nothing.
    int64_t frame_began_ns;
    PerchNotice news;
    PerchFrameTimes times;            // Of this frame.
    double rewound_ns, rewound_ticks; // In this press of the key.

    PerchWatch watch;
    PerchPath new_image; // A map's image that has changed, until the level has taken it in.
    int64_t next_round_ns, next_retry_ns;
    PerchBrokenAsset broken[PERCH_MOST_BROKEN_ASSETS];
    int broken_count;
    PerchCode code;
    PerchSurveyor surveyor;
    PerchHeldCrash crash;
};

// events.c: the handler of the window's events.
void perch_dev_handle(void *dev, PerchWindowEvent event);

// news.c
// A message as it is shown: without the folder of its file.
PerchDevText perch_dev_text_of(const PerchError *error);
void perch_dev_report(const PerchDevTools *dev, const PerchError *error);
// Shows an error until it is called with NULL, and prints it if it is new.
void perch_dev_trouble(PerchDevTools *dev, PerchBrokenKind kind, const PerchError *error);

// faults.c
// Call it after any of the game's code may have run.
void perch_dev_follow_faults(PerchDevTools *dev);
// Shows one, and prints it, or with NULL takes it away. Returns whether that is a change.
bool perch_dev_show_fault(PerchDevTools *dev, PerchBrokenKind kind, const PerchFault *fault,
                          const char *outlook);
// Before each tick of a stretch that ends at `last`, and after the stretch.
void perch_dev_check_next_tick(PerchDevTools *dev, int last);
// Before another run takes over the inputs. Returns the tick at which that is to go on.
int perch_dev_leave_crash(PerchDevTools *dev);

// time.c
// Forgets the run that was. Call it when the shell has another, or the same at tick 0.
void perch_dev_forget(PerchDevTools *dev);
// In the past it follows a replay or a route, and otherwise branches.
void perch_dev_tick(PerchDevTools *dev);
// One tick on, through the past as it was.
void perch_dev_step(PerchDevTools *dev);
void perch_dev_seek(PerchDevTools *dev, int tick);
// Runs a replay to just before its end, so that all of it can be scrubbed, and goes to `tick`.
void perch_dev_scout(PerchDevTools *dev, int tick);
// Ends the run, and begins one of the same levels whose timeline already holds a route. Play then
// follows that to its end.
void perch_dev_lead(PerchDevTools *dev, const PerchSetup *setup, const PerchRoute *route);
// Stops following a replay or a route, and plays on.
void perch_dev_hand_over(PerchDevTools *dev);
// Tries the history's inputs on a fresh run of new code, and puts that back at tick 0. Nothing is
// written, so even the program's death leaves the files whole. False if it fails before the last
// input.
bool perch_dev_rehearse(PerchDevTools *dev, PerchSession *fresh);
// With the run at tick 0 again: gives it the history's inputs, records them anew, and goes to
// `tick`.
void perch_dev_rerun(PerchDevTools *dev, int tick);

// tuning.c
// The files that the tuning comes from, the one to save to last. Returns how many there are.
int perch_dev_tuning_files(const PerchDevTools *dev, PerchPath files[3]);
// What a fresh start would read.
bool perch_dev_read_tuning(const PerchDevTools *dev, PerchValues *values, PerchError *error);
void perch_dev_reload_tuning(PerchDevTools *dev);
void perch_dev_save_tuning(PerchDevTools *dev);

// reload/: takes in whatever has been saved. Call it each frame.
void perch_dev_reload(PerchDevTools *dev);

// Loads the levels again if one of their files has changed, or `anyway`.
void perch_dev_follow_levels(PerchDevTools *dev, bool anyway);

// On failure these two leave the present run as it is.
// Starts again on the same seed: as this run began, or else at the present level's own start.
bool perch_dev_restart(PerchDevTools *dev, bool this_level, PerchError *error);
bool perch_dev_change_game(PerchDevTools *dev, PerchSelfcheck *check, PerchError *error);

// survey/surveyor.c
// Forgets the findings, and has the present level surveyed.
void perch_dev_survey(PerchDevTools *dev);
// Starts, stops and takes in surveys, and never waits. Call it whenever the level or the tuning may
// have changed.
void perch_dev_follow_survey(PerchDevTools *dev);
void perch_dev_play_finding(PerchDevTools *dev, int index);
// Before the game's code goes: waits for the survey to stop, and gives up one that hangs.
void perch_dev_halt_survey(PerchDevTools *dev);

// reload/code.c
void perch_code_open(PerchCode *code);
// Call it once in each round of the watch.
void perch_dev_follow_code(PerchDevTools *dev, bool retrying);
// Call it after all that points into the code has gone.
void perch_code_close(PerchCode *code);
// Loads the first build, from the folder of the program that `perch dev` has built. NULL on
// failure.
const PerchGame *perch_code_load_first(PerchCode *code, const char *folder, PerchError *error);
