#include "bots/workers.h"

#include "base/memory.h"
#include "run/delta.h"
#include "run/snapshot.h"

#include <stdatomic.h>
#include <string.h>

// A tick costs something, and more for each entity. Beyond the usual number of them the count
// stops, so that a long level is looked at as closely as a short one.
enum { TICK_COST = 20, MOST_COUNTED_ENTITIES = 150, WORTH_A_THREAD = 8000 };

void perch_workers_open(PerchWorkers *workers, const PerchRun *run,
                        const PerchAllowance *allowance) {
    size_t size = perch_snapshot_size(run);
    int entities = run->level ? run->world.head->end : 0;
    *workers = (PerchWorkers){
        allowance, perch_allocate((size_t)allowance->threads, sizeof(PerchWorker)),
        perch_allocate(1, size), TICK_COST + perch_int_min(entities, MOST_COUNTED_ENTITIES)};
    char *start = perch_allocate(1, size);
    perch_snapshot_take(run, start);
    for (int i = 0; i < allowance->threads; i++) {
        PerchWorker *worker = &workers->items[i];
        worker->probe.run = perch_run_allocate(run->game, &run->setup);
        worker->saved = perch_allocate(1, perch_delta_bound(run));
        worker->delta = perch_allocate(1, perch_delta_bound(run));
        perch_snapshot_restore(worker->probe.run, start);
    }
    // A first tick sets much that then stays as it is, and shows where the camera lies.
    PerchRun *first = workers->items[0].probe.run;
    perch_probe_step(first, 0, 0);
    perch_snapshot_take(first, workers->base);
    perch_snapshot_restore(first, start);
    for (int i = 0; i < allowance->threads; i++) {
        workers->items[i].probe.run->camera_end = first->camera_end;
    }
    free(start);
}

void perch_workers_close(PerchWorkers *workers) {
    for (int i = 0; i < workers->allowance->threads; i++) {
        perch_run_free(workers->items[i].probe.run);
        free(workers->items[i].saved);
        free(workers->items[i].delta);
    }
    free(workers->items);
    free(workers->base);
}

typedef struct Round {
    PerchWorker *workers;
    PerchTask *task;
    void *user;
    int count;
    atomic_int next;
} Round;

static void do_some(void *user, int worker) {
    Round *round = user;
    for (int index; (index = atomic_fetch_add(&round->next, 1)) < round->count;) {
        round->task(round->user, &round->workers[worker], index);
    }
}

void perch_workers_run(PerchWorkers *workers, int count, PerchTask *task, void *user) {
    Round round = {workers->items, task, user, count, 0};
    int threads = perch_int_min(workers->allowance->threads, count);
    while (threads > 1 && workers->last_effort * count < (long long)threads * WORTH_A_THREAD) {
        threads--;
    }
    if (threads > 1) {
        workers->allowance->in_parallel(threads, do_some, &round);
    } else {
        do_some(&round, 0);
    }
    long long effort = 0;
    for (int i = 0; i < threads; i++) {
        effort += workers->items[i].ticks * workers->tick_cost;
        workers->items[i].ticks = 0;
    }
    workers->effort += effort;
    workers->last_effort = count ? effort / count : workers->last_effort;
}

bool perch_workers_go_on(PerchWorkers *workers, const char *doing, long long count) {
    const PerchAllowance *allowance = workers->allowance;
    const PerchRun *run = workers->items[0].probe.run;
    const char *name = run->level && run->level->name[0] ? run->level->name : run->game->name;
    workers->stopped = workers->stopped ||
                       (allowance->go_on && !allowance->go_on(allowance->user, name, doing, count));
    return !workers->stopped;
}

size_t perch_worker_pack(const PerchWorkers *workers, PerchWorker *worker, char *delta) {
    return perch_delta_take(workers->base, worker->probe.run, delta);
}

void perch_worker_unpack(const PerchWorkers *workers, PerchWorker *worker, const char *delta) {
    perch_delta_restore(workers->base, worker->probe.run, delta);
}
