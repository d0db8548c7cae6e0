#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier): or macOS hides its count of cores.

#include "platform/threads.h"

#ifdef __wasi__

#include <stddef.h>

int perch_threads_available(void) {
    return 1;
}

void perch_threads_run(int count, void (*work)(void *user, int index), void *user) {
    for (int i = 0; i < count; i++) {
        work(user, i);
    }
}

PerchBackground *perch_background_start(void (*work)(void *user), void *user) {
    return NULL;
}

PerchBackgroundState perch_background_wait(PerchBackground *background, int patience_ms) {
    return PERCH_BACKGROUND_ENDED;
}

bool perch_background_any_left(void) {
    return false;
}

void perch_background_contain_crash(void) {
}

#else

#include "base/memory.h"
#include "platform/system.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { STACK_SIZE = 8 << 20, SPARE_STACK_SIZE = 1 << 16, NICER_BY = 5 };

struct PerchBackground {
    void (*work)(void *user);
    void *user;
    pthread_t thread;
    _Atomic PerchBackgroundState state;
};

static _Thread_local PerchBackground *own_background; // That this thread is a part of, if any.
PERCH_GLOBAL static atomic_int backgrounds_left;

typedef struct Worker {
    void (*work)(void *user, int index);
    void *user;
    PerchBackground *background;
    pthread_t thread;
    int index;
    bool started;
} Worker;

int perch_threads_available(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > PERCH_MOST_THREADS ? PERCH_MOST_THREADS : (int)count;
}

// Endless recursion leaves no room on the ordinary stack for the handler of the crash.
static void work_in_background(const Worker *worker) {
    char spare_stack[SPARE_STACK_SIZE];
    stack_t before;
    bool lacks_one = sigaltstack(NULL, &before) == 0 && before.ss_flags & SS_DISABLE;
    if (lacks_one) {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }
    own_background = worker->background;
    worker->work(worker->user, worker->index);
    if (lacks_one) {
        sigaltstack(&(stack_t){.ss_flags = SS_DISABLE, .ss_size = sizeof spare_stack}, NULL);
    }
}

static void *start(void *argument) {
    const Worker *worker = argument;
    if (worker->background) {
        work_in_background(worker);
    } else {
        worker->work(worker->user, worker->index);
    }
    return NULL;
}

void perch_threads_run(int count, void (*work)(void *user, int index), void *user) {
    Worker workers[PERCH_MOST_THREADS];
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){work, user, own_background, .index = i};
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

// The threads that this one starts inherit it.
static void lower_priority(void) {
#if defined __linux__ // Elsewhere this would reach the whole process.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICER_BY);
#elif defined __APPLE__
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#endif
}

static void lead_background(void *user, int index) {
    PerchBackground *background = user;
    background->work(background->user);
}

static void *start_background(void *argument) {
    PerchBackground *background = argument;
    lower_priority();
    work_in_background(&(Worker){lead_background, background, background});
    backgrounds_left--;
    background->state = PERCH_BACKGROUND_ENDED;
    return NULL;
}

PerchBackground *perch_background_start(void (*work)(void *user), void *user) {
    PerchBackground *background = perch_allocate(1, sizeof *background);
    pthread_attr_t attributes;
    background->work = work;
    background->user = user;
    backgrounds_left++;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    if (pthread_create(&background->thread, &attributes, start_background, background) != 0) {
        backgrounds_left--;
        free(background);
        background = NULL;
    }
    pthread_attr_destroy(&attributes);
    return background;
}

static long long now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

// It polls, since POSIX has no join with a time limit, and a signal's handler can wake nobody.
PerchBackgroundState perch_background_wait(PerchBackground *background, int patience_ms) {
    long long end_ms = now_ms() + patience_ms;
    while (background->state == PERCH_BACKGROUND_RUNNING && now_ms() < end_ms) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    PerchBackgroundState state = background->state;
    if (state == PERCH_BACKGROUND_ENDED) {
        pthread_detach(background->thread); // A join could wait long for its last turn on a core.
        free(background);
    }
    return state;
}

bool perch_background_any_left(void) {
    return backgrounds_left;
}

void perch_background_contain_crash(void) {
    while (own_background) {
        own_background->state = PERCH_BACKGROUND_CRASHED;
        pause();
    }
}

#endif
