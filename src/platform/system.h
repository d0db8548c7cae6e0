// platform/ is all that touches the machine, behind these headers. posix/, windows/ or web/system/
// has files, time and threads; sdl/, web/ or headless/ the window and sound.
//
// The process and its surroundings.
#pragma once

#include "base/path.h"
#include "platform/trap.h"

#include <stdint.h>

// Whether the program runs in a web page, where it has no command line and cannot quit.
#ifndef PERCH_IN_PAGE
#define PERCH_IN_PAGE 0
#endif

// Marks each of the engine's own global variables, so that none is taken for one of the game's.
#ifdef __linux__
#define PERCH_GLOBAL __attribute__((section("perch_globals")))
#else
#define PERCH_GLOBAL
#endif

// The first call of a program. Makes its arguments UTF-8 and readies its standard streams, on
// systems where they are not so already.
void perch_system_start(int *argument_count, char ***arguments);

// The folder that holds the running program. `invoked_as` is its first argument.
PerchPath perch_system_program_folder(const char *invoked_as);
// The folder where this user's programs keep their data; empty if there is none.
PerchPath perch_system_data_folder(void);
// Whether a person is watching standard error.
bool perch_system_errors_reach_a_terminal(void);
// The languages that the user reads, the best first, with commas or colons between.
PerchPath perch_system_languages(void);
// How many days have passed since 1970 began, in UTC.
int perch_system_today(void);
// A different number at each call.
uint64_t perch_system_fresh_seed(void);

// From now on, Ctrl-C, a request to terminate or a closed pipe sets a flag, so that files can be
// finished. A second request ends the program as a crash does.
void perch_system_catch_stop(void);
bool perch_system_stop_requested(void);
// Has `finish` called if a library ends the process, as Xlib does when the display or the window is
// taken away. NULL cancels it.
void perch_system_on_exit(void (*finish)(void *user), void *user);
// Has `finish` called if the program crashes or fails an assertion, after which it dies as it would
// have. `finish` may write files but must not allocate. NULL cancels it.
void perch_system_on_crash(void (*finish)(void *user), void *user);

// Has `tell` called after that. While it is set, a program that does not notice a request to stop
// counts as hanging, and ends in the same way. NULL cancels it.
typedef void PerchCrashTeller(const void *user, const PerchCrash *crash);
void perch_system_explain_crashes(PerchCrashTeller *tell, const void *user);
