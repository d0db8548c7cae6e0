// selfcheck/ finds why a game's code would not repeat exactly, and outlives its crashes. It is a
// monitor: put it into a PerchContent, and it makes every call of the game's code.
//   monitor.c    one call, and what can be told from it: start reading here
//   fences.c     giving a call copies of the game's blocks, whose ends are watched
//   repeat.c     making the call again with other surroundings, to see what it depends on
//   statics.c    the game's global and static variables
//   sharing.c    what a bot's search has done to those
//   fault.c      what is said of each kind of fault
//   tester.c     playing a game with no player, and shrink.c cutting such play down
#pragma once

#include "base/bytes.h"
#include "run/run.h"
#include "selfcheck/fault.h"
#include "selfcheck/fences.h"
#include "selfcheck/statics.h"

// All that a call can change but the static variables.
typedef struct PerchRunCopy {
    PerchRun run;
    PerchBytes state, cosmetics;
} PerchRunCopy;

typedef struct PerchSelfcheck {
    PerchMonitor monitor; // First, so that the two have one address.
    const PerchGame *game;
    // Leaves out what costs more than the tick itself, in ticks that have been checked before.
    bool is_hasty;
    // For a bot: leaves out all that it can and still see what static variables do.
    bool is_searching;
    int patience_ms;  // For a call in play. One that starts or loads gets some times as long.
    PerchFault fault; // The first. After it only crashes are looked for.
    PerchFault crash; // The latest.

    PerchModule *module;
    PerchStatics statics;
    PerchFences fences, other_fences;
    PerchRunCopy before, after;
    PerchRun twin;       // The context of a call that is made again.
    PerchCanvas *canvas; // Likewise, its canvas, its world and that one's work memory.
    PerchBytes world, work;
    PerchBytes tuning; // Of the last start.
    unsigned called_phases;
    unsigned draw_count;
    bool is_calling, is_shared, has_other_seed;
} PerchSelfcheck;

// Make it before any of the game's code has run.
PerchSelfcheck *perch_selfcheck_new(const PerchGame *game);
// NULL is fine.
void perch_selfcheck_free(PerchSelfcheck *check);
// Forgets its faults, and puts the game's static variables back as they were when it was made. No
// run from before can go on after that.
void perch_selfcheck_reset(PerchSelfcheck *check);

// NULL for NULL.
static inline PerchSelfcheck *perch_selfcheck_of(PerchMonitor *monitor) {
    return (PerchSelfcheck *)monitor;
}

// What it has to report first, or NULL.
static inline const PerchFault *perch_selfcheck_finding(const PerchSelfcheck *check) {
    return check->fault.kind ? &check->fault : check->crash.kind ? &check->crash : NULL;
}

// Whether code that a search runs has written a static variable, even harmlessly. If so, two runs
// cannot go on at the same time.
bool perch_selfcheck_needs_one_thread(const PerchSelfcheck *check);
// While it is shared, the game's code also runs with no monitor, perhaps on other threads. No call
// is then made again, since that puts static variables back.
void perch_selfcheck_share(PerchSelfcheck *check, bool is_shared);
// Whether that code has done what was not seen with the monitor: called a clock or the like, or
// written another static variable. If so, `why` has the words for the workbench.
bool perch_selfcheck_find_stray(PerchSelfcheck *check, PerchError *why);
// For a new start after that, with the monitor throughout.
void perch_selfcheck_reset_for_one_thread(PerchSelfcheck *check);

// repeat.c
void perch_run_copy_take(PerchRunCopy *copy, const PerchRun *run);
// Follows a call, with `before` and the statics' BEFORE taken. Leaves the run as it finds it.
void perch_selfcheck_repeat(PerchSelfcheck *check, PerchRun *run, const PerchCall *call);
