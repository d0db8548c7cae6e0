// A run of one level for each core. A task must come to the same on any of them, so that the number
// of threads changes nothing but the time.
#pragma once

#include "bots/probe.h"

// What a bot may spend.
typedef struct PerchAllowance {
    size_t memory;
    int threads;
    // Calls `work` once for each index below `count`, side by side, and waits for all.
    void (*in_parallel)(int count, void (*work)(void *user, int index), void *user);
    // Called often, with what is being done and how far that has got. False ends the work.
    bool (*go_on)(void *user, const char *level, const char *doing, long long count);
    void *user;
} PerchAllowance;

typedef struct PerchWorker {
    PerchProbe probe;
    char *saved, *delta; // Room for two deltas.
    long long ticks;     // Stepped in this round of tasks.
} PerchWorker;

typedef struct PerchWorkers {
    const PerchAllowance *allowance;
    PerchWorker *items;
    char *base; // The snapshot that deltas are from.
    int tick_cost;
    // Effort is counted and not timed, so that every machine gives the same answer. A million takes
    // about a fortieth of a second.
    long long effort;
    long long last_effort; // Of one task, in the last round.
    bool stopped;          // By `go_on`.
} PerchWorkers;

typedef void PerchTask(void *user, PerchWorker *worker, int index);

// Each begins as a copy of the run, which must outlive them.
void perch_workers_open(PerchWorkers *workers, const PerchRun *run,
                        const PerchAllowance *allowance);
void perch_workers_close(PerchWorkers *workers);
// Does a task for each index below `count`.
void perch_workers_run(PerchWorkers *workers, int count, PerchTask *task, void *user);
// Asks the allowance. Once it has said no, this is always false.
bool perch_workers_go_on(PerchWorkers *workers, const char *doing, long long count);

// Writes the worker's state as a delta, and returns the size of that.
size_t perch_worker_pack(const PerchWorkers *workers, PerchWorker *worker, char *delta);
void perch_worker_unpack(const PerchWorkers *workers, PerchWorker *worker, const char *delta);
