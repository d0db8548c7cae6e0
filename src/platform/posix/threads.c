#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier): or macOS hides its count of cores.

#include "platform/threads.h"

#ifdef __wasi__

int perch_threads_available(void) {
    return 1;
}

void perch_threads_run(int count, void (*work)(void *user, int index), void *user) {
    for (int i = 0; i < count; i++) {
        work(user, i);
    }
}

#else

#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

typedef struct Worker {
    void (*work)(void *user, int index);
    void *user;
    pthread_t thread;
    int index;
    bool started;
} Worker;

int perch_threads_available(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > PERCH_MOST_THREADS ? PERCH_MOST_THREADS : (int)count;
}

static void *start(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->user, worker->index);
    return NULL;
}

void perch_threads_run(int count, void (*work)(void *user, int index), void *user) {
    Worker workers[PERCH_MOST_THREADS];
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){work, user, .index = i};
        workers[i].started =
            i > 0 && pthread_create(&workers[i].thread, NULL, start, &workers[i]) == 0;
    }
    for (int i = 0; i < count; i++) {
        if (workers[i].started) {
            pthread_join(workers[i].thread, NULL);
        } else {
            work(user, i);
        }
    }
}

#endif
