// Doing one job on several cores, or one in the background. Where there are no threads, the first
// is done on one core and the second not at all.
#pragma once

#include <stdbool.h>

enum { PERCH_MOST_THREADS = 256 };

int perch_threads_available(void);
// Calls `work` once for each index below `count`, side by side, and waits for all. Index 0 is on
// the calling thread.
void perch_threads_run(int count, void (*work)(void *user, int index), void *user);

// A thread of low priority, together with those that it starts through perch_threads_run. While
// perch_system_on_crash is in force, a crash stops the thread for good and the program goes on.
typedef struct PerchBackground PerchBackground;

typedef enum PerchBackgroundState {
    PERCH_BACKGROUND_RUNNING,
    PERCH_BACKGROUND_ENDED,
    PERCH_BACKGROUND_CRASHED,
} PerchBackgroundState;

// NULL if no thread can be had.
PerchBackground *perch_background_start(void (*work)(void *user), void *user);
// Waits about so long at most. It is freed once this has said that it has ended, and never else.
PerchBackgroundState perch_background_wait(PerchBackground *background, int patience_ms);
// Whether the work of any has yet to return.
bool perch_background_any_left(void);
// For the handlers of crashes. On a thread of the background it never returns.
void perch_background_contain_crash(void);
