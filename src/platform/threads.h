// Doing one job on several cores. Where there are no threads, it is done on one.
#pragma once

enum { PERCH_MOST_THREADS = 256 };

int perch_threads_available(void);
// Calls `work` once for each index below `count`, side by side, and waits for all. Index 0 is on
// the calling thread.
void perch_threads_run(int count, void (*work)(void *user, int index), void *user);
