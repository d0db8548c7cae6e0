#include "platform/linux/linux.h"
#include "platform/system.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

// A call that waits, as for scanf, gets this many times as long as one that works.
enum { WAITING_FACTOR = 4 };
static const int64_t LOOK_NS = 50000000, PRESSING_NS = 1000000, STOPPED_NS = 500000000;

PERCH_GLOBAL static pthread_t watched;
// The patience in the low half, and in the high a number that tells one call from the next.
PERCH_GLOBAL static _Atomic uint64_t setting;

typedef void (*Errand)(const void *user);

// This thread has never allocated, so it will get an arena of its own.
PERCH_GLOBAL static _Atomic Errand errand;
PERCH_GLOBAL static const void *errand_user;

static int64_t time_on(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static int64_t time_worked(void) {
    clockid_t clock;
    return pthread_getcpuclockid(watched, &clock) == 0 ? time_on(clock) : 0;
}

static void nap(int64_t duration_ns) {
    nanosleep(&(struct timespec){.tv_nsec = duration_ns}, NULL);
}

static void *watch(void *unused) {
    uint64_t seen = 0;
    int64_t worked_before = 0;
    int64_t began = 0;
    for (int64_t last = 0;; nap(LOOK_NS)) {
        int64_t now = time_on(CLOCK_MONOTONIC);
        int64_t patience_ns = (int64_t)(uint32_t)seen * 1000000;
        if (setting != seen || now - last > STOPPED_NS) { // As by a debugger, or by Ctrl-Z.
            seen = setting;
            worked_before = time_worked();
            began = now;
        } else if (patience_ns && (time_worked() - worked_before > patience_ns ||
                                   now - began > WAITING_FACTOR * patience_ns)) {
            for (; setting == seen; nap(PRESSING_NS)) {
                pthread_kill(watched, SIGURG);
            }
        }
        if (errand) {
            errand(errand_user);
            errand = (Errand)NULL;
        }
        last = now;
    }
    return NULL;
}

static void start(void) {
    pthread_t thread;
    sigset_t all;
    sigset_t before;
    watched = pthread_self();
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&thread, NULL, watch, NULL) == 0) {
        pthread_detach(thread);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void perch_watchdog_set(int patience_ms) {
    if (!setting) {
        start();
    }
    setting = ((setting >> 32) + 1) << 32 | (uint32_t)patience_ms;
}

void perch_trap_call_elsewhere(void (*work)(const void *user), const void *user) {
    if (!setting) {
        work(user);
        return;
    }
    perch_watchdog_set(0);
    errand_user = user;
    for (errand = work; errand;) {
        nap(PRESSING_NS);
    }
}
